import { Queue } from "./queue.ts";

/** Tenants take turns, and each one's items come first in, first out. */
export class FairQueue<T> {
  private readonly byTenant = new Map<string | undefined, Queue<T>>();
  private readonly turns = new Queue<string | undefined>();

  push(item: T, tenant: string | undefined): void {
    let items = this.byTenant.get(tenant);
    if (!items) {
      items = new Queue();
      this.byTenant.set(tenant, items);
      this.turns.push(tenant);
    }
    items.push(item);
  }

  shift(): T | undefined {
    if (this.turns.size === 0) return undefined;
    const tenant = this.turns.shift();
    const items = this.byTenant.get(tenant) as Queue<T>;
    if (items.size > 1) this.turns.push(tenant);
    else this.byTenant.delete(tenant);
    return items.shift();
  }
}
