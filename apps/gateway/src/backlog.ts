import type { Runtime } from "@ptc/core";
import { Problem } from "./problems.ts";

/** What other gateways queue goes unseen for this long. */
const TRUSTED_MS = 1000;

/** Refuses new runs while too many are queued, without a count for each request. */
class Backlog {
  /** The last count, and all that this gateway has let in since. */
  private estimate = 0;
  private storing = 0;
  private countedAt = Number.NEGATIVE_INFINITY;
  private counting: Promise<void> | undefined;
  private readonly runtime: Runtime;
  private readonly limit: number;
  private readonly tenant: string | undefined;

  constructor(runtime: Runtime, limit: number, tenant: string | undefined) {
    this.runtime = runtime;
    this.limit = limit;
    this.tenant = tenant;
  }

  private get isStale(): boolean {
    return performance.now() - this.countedAt > TRUSTED_MS;
  }

  async admit<T>(store: () => Promise<T>): Promise<T> {
    if (this.isStale || this.estimate >= this.limit) {
      this.counting ??= this.count().finally(() => {
        this.counting = undefined;
      });
      await this.counting;
    }
    if (this.estimate >= this.limit) {
      const detail = `${this.limit} runs are waiting for a worker. Try again soon, add workers, or raise --max-backlog.`;
      throw new Problem("backlog_full", detail);
    }
    this.estimate++;
    this.storing++;
    return store().finally(() => this.storing--);
  }

  private async count(): Promise<void> {
    // The count may miss the runs that are on their way to the store.
    const unseen = this.storing;
    this.estimate = unseen + (await this.runtime.count({ status: "queued", tenant: this.tenant, limit: this.limit }));
    this.countedAt = performance.now();
  }
}

const REMEMBERED_TENANTS = 1000;

/** One for each tenant, so that none can fill another's. */
export function backlogs(runtime: Runtime, limit: number): (tenant: string | undefined) => Backlog {
  const known = new Map<string | undefined, Backlog>();
  return (tenant) => {
    const backlog = known.get(tenant) ?? new Backlog(runtime, limit, tenant);
    if (!known.has(tenant) && known.size >= REMEMBERED_TENANTS) known.clear();
    known.set(tenant, backlog);
    return backlog;
  };
}
