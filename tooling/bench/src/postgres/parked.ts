import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "simple-statistics";
import type { Setting } from "../case.ts";
import type { Value } from "../engine.ts";
import { inspect } from "./database.ts";
import { type DurableEngine, PAGE_SIZE, PARKED_WORKFLOWS, type PageFilter, type Parking } from "./engine.ts";
import { forEachIndex } from "./lanes.ts";
import { withQueue } from "./queues.ts";

const PARKED_AT_ONCE = 256;
const QUERY_REPEATS = 15;

export interface Listing extends PageFilter {
  /** Counted from 0. */
  page?: number;
}

/** Ten tenants have a tenth each, and one workflow each. "rare" has one run in 2,000. */
function parkedRun(index: number) {
  return {
    workflow: PARKED_WORKFLOWS[index % 2] as string,
    tenant: index % 2000 === 1999 ? "rare" : `tenant-${index % 10}`,
    status: "waiting",
  };
}

async function withParking<T>(
  engine: DurableEngine,
  url: string,
  use: (parking: Parking, calls: () => number) => Promise<T>,
) {
  assert(engine.parking, `${engine.name} cannot park runs.`);
  let calls = 0;
  const step = async ({ n }: Value) => {
    calls++;
    return { n: n + 1 };
  };
  const parking = await engine.parking({ url, kind: "write", nodes: 1, step });
  try {
    return await use(parking, () => calls);
  } finally {
    await parking.close();
  }
}

export async function parkRuns(engine: DurableEngine, { url, parkedRuns }: Setting): Promise<void> {
  await withParking(engine, url, async (parking, calls) => {
    await forEachIndex(parkedRuns, PARKED_AT_ONCE, (n) => parking.park(parkedRun(n), { n }));
    assert.equal(calls(), parkedRuns, `${engine.name} made ${calls()} calls in ${parkedRuns} runs of one.`);
  });
  // Otherwise autovacuum would do it during some other sample.
  await inspect(url, (sql) => sql`vacuum analyze`);
}

/** Gives the median milliseconds of the slowest listing. */
export function slowestPage(kind: "runsPage" | "approvalsPage", listings: Listing[]) {
  return (engine: DurableEngine, { url, parkedRuns }: Setting): Promise<number> =>
    withParking(engine, url, async (parking) => {
      const medians: number[] = [];
      for (const { page = 0, ...filter } of listings) {
        const expected = Math.min(PAGE_SIZE, Math.max(0, countMatches(filter, parkedRuns) - page * PAGE_SIZE));
        if (page > 0 && expected === 0) continue;
        const query = await parking[kind](filter, page);
        const name = JSON.stringify({ ...filter, page });
        const times: number[] = [];
        while (times.length < QUERY_REPEATS) {
          const startedAt = performance.now();
          const count = await query();
          times.push(performance.now() - startedAt);
          assert.equal(count, expected, `${engine.name} listed ${count} entries for ${name}, and not ${expected}.`);
        }
        medians.push(median(times));
        console.error(`  ${name}: ${median(times).toFixed(1)} ms`);
      }
      return Math.max(...medians);
    });
}

function countMatches(filter: PageFilter, parkedRuns: number): number {
  const wanted = Object.entries(filter) as [keyof PageFilter, string][];
  const runs = Array.from({ length: parkedRuns }, (_, index) => parkedRun(index));
  return runs.filter((run) => wanted.every(([field, value]) => run[field] === value)).length;
}

/** Gives the megabytes that a worker holds after a run, which shows that it works, and a time of idling. */
export function workerMemory(engine: DurableEngine, { url, warmUpMs }: Setting): Promise<number> {
  return withQueue(engine, url, async ({ run, confirm }) => {
    await confirm([await run()]);
    await sleep(warmUpMs);
    assert(globalThis.gc, "Measuring memory takes Node's --expose-gc.");
    // The second collection sees the buffers that the first set free.
    await globalThis.gc({ execution: "async" });
    await globalThis.gc({ execution: "async" });
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  });
}
