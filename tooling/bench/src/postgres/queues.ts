import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "simple-statistics";
import type { Setting } from "../case.ts";
import type { Value } from "../engine.ts";
import { analyze } from "./database.ts";
import { type DurableEngine, RUNS_AT_ONCE } from "./engine.ts";
import { during, forEachIndex, inLanes } from "./lanes.ts";
import { STEPS, Tally } from "./tally.ts";

const IDLE_MS = 10;

interface QueuedRun {
  id: string;
  input: Value;
  startMs: number;
}

interface CheckedQueue {
  /** Adds a run and resolves at its last call, which spares every engine the cost of polling for the result. */
  run(): Promise<QueuedRun>;
  /** Waits until the database holds the right output of each. */
  confirm(runs: QueuedRun[]): Promise<void>;
}

export async function withQueue(engine: DurableEngine, url: string, use: (queue: CheckedQueue) => Promise<number>) {
  assert(engine.queue, `${engine.name} has no queue.`);
  const tally = new Tally(engine.name);
  const queue = await engine.queue({ url, kind: "write", nodes: STEPS, step: tally.step });

  const run = async () => {
    const lastCall = Promise.withResolvers<void>();
    const addedAt = performance.now();
    let startMs = 0;
    const onFirstCall = () => {
      startMs = performance.now() - addedAt;
    };
    const input = tally.begin({ onFirstCall, onLastCall: lastCall.resolve });
    const id = await queue.add(input);
    await lastCall.promise;
    return { id, input, startMs };
  };
  const confirm = (runs: QueuedRun[]) =>
    forEachIndex(runs.length, RUNS_AT_ONCE, async (index) => {
      const { id, input } = runs[index] as QueuedRun;
      let output = await queue.output(id);
      for (; output === undefined; output = await queue.output(id)) await sleep(1);
      tally.check(input, output);
    });
  try {
    return await use({ run, confirm });
  } finally {
    await queue.close();
  }
}

/** Gives microseconds a step, from adding the first run to the commit that ends the last. */
export function costPerQueuedStep(engine: DurableEngine, { url, warmUpMs, measureMs }: Setting): Promise<number> {
  return withQueue(engine, url, async ({ run, confirm }) => {
    const runFor = async (ms: number) => {
      const runs: QueuedRun[] = [];
      const startedAt = performance.now();
      await inLanes(RUNS_AT_ONCE, during(ms), async () => runs.push(await run()));
      await confirm(runs.slice(-1));
      const elapsedMs = performance.now() - startedAt;
      await confirm(runs);
      return (elapsedMs * 1000) / (runs.length * STEPS);
    };
    await runFor(warmUpMs);
    await analyze(url);
    return runFor(measureMs);
  });
}

/** Gives the median milliseconds from asking for a run to its first call, on an idle worker. */
export function timeToStart(engine: DurableEngine, { url, warmUpMs, measureMs }: Setting): Promise<number> {
  return withQueue(engine, url, async ({ run, confirm }) => {
    const runFor = async (ms: number) => {
      const times: number[] = [];
      await inLanes(1, during(ms), async () => {
        // An uneven pause, so that the runs do not fall into step with a poll.
        await sleep(IDLE_MS + (times.length % IDLE_MS));
        const queued = await run();
        await confirm([queued]);
        times.push(queued.startMs);
      });
      return median(times);
    };
    await runFor(warmUpMs);
    return runFor(measureMs);
  });
}
