import type { Clock } from "../ports/clock.ts";
import type { Claim, WorkOptions } from "../ports/store.ts";
import { soon } from "../support/async.ts";
import { FairQueue } from "../support/fair-queue.ts";
import { Queue } from "../support/queue.ts";
import type { MemoryDatabase, Row } from "./database.ts";

/** One call of `work`: it claims due runs as its slots come free. */
export class MemoryWorker {
  private readonly due = new Set<Row>();
  /** These two give the order. A run in them that is no longer among `due` is passed over. */
  private readonly orphans = new Queue<Row>();
  private readonly line = new FairQueue<Row>();
  private readonly timers = new Map<Row, () => void>();
  private readonly driving = new Set<Promise<void>>();
  private readonly workflows: Set<string>;
  private readonly options: WorkOptions;
  private readonly clock: Clock;
  private readonly claim: (row: Row) => Claim | undefined;

  constructor(options: WorkOptions, clock: Clock, claim: MemoryWorker["claim"]) {
    this.options = options;
    this.workflows = new Set(options.workflows);
    this.clock = clock;
    this.claim = claim;
  }

  async work(database: MemoryDatabase, closed: Promise<void>): Promise<void> {
    const { signal } = this.options;
    if (signal.aborted) return;
    database.workers.add(this);
    for (const row of database.rows.values()) this.consider(row);
    await Promise.race([closed, new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }))]);
    database.workers.delete(this);
    this.due.clear();
    for (const cancel of this.timers.values()) cancel();
    await Promise.all(this.driving);
  }

  /** Called whenever a run changes. */
  consider(row: Row): void {
    this.timers.get(row)?.();
    this.timers.delete(row);
    this.due.delete(row);
    if (row.owner || !this.workflows.has(row.run.workflow)) return;
    if (row.run.status === "queued") this.offer(row);
    else if (row.wakeAt !== undefined) {
      this.timers.set(
        row,
        this.clock.setTimer(row.wakeAt - this.clock.now(), () => this.offer(row)),
      );
    }
  }

  private offer(row: Row): void {
    this.due.add(row);
    if (row.crashes > 0) this.orphans.push(row);
    else this.line.push(row, row.run.tenant);
    soon(() => this.fill());
  }

  private fill(): void {
    const { concurrency, signal, drive } = this.options;
    while (this.driving.size < concurrency && !signal.aborted) {
      const row = this.orphans.shift() ?? this.line.shift();
      if (!row) return;
      const claim = this.due.delete(row) && this.claim(row);
      if (!claim) continue;
      const driven: Promise<void> = drive(claim).then(() => {
        this.driving.delete(driven);
        this.fill();
      });
      this.driving.add(driven);
    }
  }
}
