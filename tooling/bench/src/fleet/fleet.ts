import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime, type Runtime } from "@ptc/core";
import { postgresStore } from "@ptc/store-postgres";
import { sum } from "simple-statistics";
import { machineCpuMs } from "../machine.ts";
import { STEPS } from "../postgres/tally.ts";
import { chain, config } from "./program.ts";
import { type Reading, WorkerProcess } from "./worker-process.ts";

const TOP_UP_MS = 100;
/** With no run ending for this long, one has been lost. */
const PATIENCE_MS = 45_000;

export interface Size {
  workers: number;
  concurrency: number;
}

export interface Snapshot {
  at: number;
  machineCpuMs: number;
  readings: Reading[];
}

/** Worker processes on one database, and a client that keeps their queue from running dry. */
export class Fleet {
  readonly client: Runtime;
  /** Chooses the workflow of each run, by its number. */
  workflowOf: (run: number) => typeof chain = () => chain;
  private started = 0;
  private progress = { succeeded: 0, at: performance.now() };
  private readonly workers: WorkerProcess[];
  private readonly slots: number;

  /** Stops the workers when `use` is done. */
  static async with<T>(url: string, size: Size, use: (fleet: Fleet) => Promise<T>): Promise<T> {
    const fleet = new Fleet(createRuntime({ ...config, store: await postgresStore({ url }) }), url, size);
    try {
      await fleet.untilAllWork();
      return await use(fleet);
    } finally {
      await Promise.all([fleet.client.close(), ...fleet.workers.map((worker) => worker.stop())]);
    }
  }

  private constructor(client: Runtime, url: string, { workers, concurrency }: Size) {
    this.client = client;
    this.workers = Array.from({ length: workers }, () => new WorkerProcess(url, concurrency));
    this.slots = workers * concurrency;
  }

  /** Keeps twice as many runs unfinished as the workers have room for. */
  async feedFor(ms: number): Promise<void> {
    const endsAt = performance.now() + ms;
    do {
      const wanted = 2 * this.slots - (await this.unfinished());
      await Promise.all(Array.from({ length: wanted }, () => this.startRun()));
      await sleep(Math.max(0, Math.min(TOP_UP_MS, endsAt - performance.now())));
    } while (performance.now() < endsAt);
  }

  async snapshot({ collects = false } = {}): Promise<Snapshot> {
    const readings = await Promise.all(this.workers.map((worker) => worker.read({ collects })));
    return { at: performance.now(), machineCpuMs: machineCpuMs(), readings };
  }

  /** Lets every run end, and holds the tools' own count and the database to the number of runs that were started. */
  async finish(pruned: () => Promise<number> = async () => 0): Promise<number> {
    while ((await this.unfinished()) > 0) await sleep(TOP_UP_MS);
    const { started } = this;
    const writes = total(await this.snapshot(), "writes");
    assert.equal(writes, started * STEPS, `${started} runs of ${STEPS} writes made ${writes}.`);
    const stored = (await pruned()) + (await this.client.count({ status: "succeeded" }));
    assert.equal(stored, started, `Of ${started} runs, the database had ${stored} as succeeded.`);
    return started;
  }

  private async untilAllWork(): Promise<void> {
    while ((await this.snapshot()).readings.some(({ writes }) => writes === 0)) await this.feedFor(TOP_UP_MS);
  }

  private startRun(): Promise<unknown> {
    const n = this.started++;
    return this.client.start(this.workflowOf(n), { n });
  }

  private async unfinished(): Promise<number> {
    const snapshot = await this.snapshot();
    const succeeded = total(snapshot, "succeeded");
    if (succeeded > this.progress.succeeded) this.progress = { succeeded, at: snapshot.at };
    const left = this.started - succeeded;
    assert(snapshot.at - this.progress.at < PATIENCE_MS, `None of ${left} runs ended in ${PATIENCE_MS} ms.`);
    return left;
  }
}

function total({ readings }: Snapshot, field: "writes" | "succeeded" | "cpuMs"): number {
  return sum(readings.map((reading) => reading[field]));
}

/** What the fleet did between two snapshots. Memory is that of the largest worker, at the second. */
export function between(from: Snapshot, to: Snapshot) {
  const ms = to.at - from.at;
  const writes = total(to, "writes") - total(from, "writes");
  const largestMb = (field: "heapBytes" | "residentBytes") =>
    Math.max(...to.readings.map((reading) => reading[field])) / 1e6;
  return {
    writesPerSecond: (writes * 1000) / ms,
    cpuUsPerWrite: ((total(to, "cpuMs") - total(from, "cpuMs")) * 1000) / writes,
    busyCores: (to.machineCpuMs - from.machineCpuMs) / ms,
    heapMb: largestMb("heapBytes"),
    residentMb: largestMb("residentBytes"),
  };
}

export type Period = ReturnType<typeof between>;
