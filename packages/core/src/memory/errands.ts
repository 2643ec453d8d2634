import type { Errand, StoreSession, TakenErrand } from "../ports/store.ts";

interface Kept extends Required<Errand> {
  takes: number;
}

export class MemoryErrands {
  private readonly queues = new Map<string, Map<string, Kept>>();

  add({ queue, id, body, dueAt = 0 }: Errand): void {
    const errands = this.queues.get(queue) ?? new Map<string, Kept>();
    if (!errands.has(id)) this.queues.set(queue, errands.set(id, { queue, id, body, dueAt, takes: 0 }));
  }

  take(queues: string[], { limit, holdMs }: Parameters<StoreSession["takeErrands"]>[1], now: number): TakenErrand[] {
    const taken: TakenErrand[] = [];
    for (const queue of queues) {
      for (const errand of this.queues.get(queue)?.values() ?? []) {
        if (taken.length === limit) return taken;
        if (errand.dueAt > now) continue;
        errand.dueAt = now + holdMs;
        taken.push({ queue, id: errand.id, body: errand.body, takes: ++errand.takes, takenAt: now });
      }
    }
    return taken;
  }

  settle({ queue, id, takes }: TakenErrand, next: Parameters<StoreSession["settleErrand"]>[1]): void {
    const errands = this.queues.get(queue);
    const errand = errands?.get(id);
    if (errand?.takes !== takes) return;
    if (next) Object.assign(errand, next);
    else errands?.delete(id);
  }
}
