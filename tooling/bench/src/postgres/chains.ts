import { median } from "simple-statistics";
import type { Setting } from "../case.ts";
import { analyze, compactedBytes, inspect, nextTransactionId } from "./database.ts";
import { type DurableEngine, type DurableWork, RUNS_AT_ONCE } from "./engine.ts";
import { during, forEachIndex, inLanes } from "./lanes.ts";
import { STEPS, Tally } from "./tally.ts";

const COUNTED_RUNS = 21;
const STORED_RUNS = 500;

/** Hands `use` a function that makes one checked run. */
async function withChain(
  engine: DurableEngine,
  { url, kind }: Pick<DurableWork, "url" | "kind">,
  use: (run: () => Promise<void>, tally: Tally) => Promise<number>,
): Promise<number> {
  const tally = new Tally(engine.name);
  const runner = await engine.chain({ url, kind, nodes: STEPS, step: tally.step });
  const run = async () => {
    const input = tally.begin();
    tally.check(input, await runner.run(input));
  };
  try {
    return await use(run, tally);
  } finally {
    await runner.close?.();
  }
}

/** Gives microseconds a step. */
export function costPerStep(kind: DurableWork["kind"], atOnce: number) {
  return (engine: DurableEngine, { url, warmUpMs, measureMs }: Setting) =>
    withChain(engine, { url, kind }, async (run, tally) => {
      await inLanes(atOnce, during(warmUpMs), run);
      await analyze(url);
      const [runsBefore, startedAt] = [tally.runs, performance.now()];
      await inLanes(atOnce, during(measureMs), run);
      return ((performance.now() - startedAt) * 1000) / ((tally.runs - runsBefore) * STEPS);
    });
}

/** The median leaves out the heartbeats that fall into a few of the runs. */
export function commitsPerRun(engine: DurableEngine, { url }: Setting): Promise<number> {
  return withChain(engine, { url, kind: "write" }, (run) =>
    inspect(url, async (sql) => {
      const counts: number[] = [];
      let before = await nextTransactionId(sql);
      while (counts.length < COUNTED_RUNS) {
        await run();
        const after = await nextTransactionId(sql);
        counts.push(after - before);
        before = after;
      }
      return median(counts);
    }),
  );
}

export function bytesPerRun(engine: DurableEngine, { url }: Setting): Promise<number> {
  return withChain(engine, { url, kind: "write" }, (run) =>
    inspect(url, async (sql) => {
      // These give each table and index its first pages, which are no cost of a run.
      await forEachIndex(RUNS_AT_ONCE, RUNS_AT_ONCE, run);
      const before = await compactedBytes(sql);
      await forEachIndex(STORED_RUNS, RUNS_AT_ONCE, run);
      return ((await compactedBytes(sql)) - before) / STORED_RUNS;
    }),
  );
}
