import { describe, expect, test } from "vitest";
import { findCases, findOwnEngines } from "../src/catalog.ts";
import { sampleInFreshProcess } from "../src/rounds.ts";
import { branches, chain, fanOut } from "../src/workloads.ts";

// One run of warm-up and one measured.
const ONCE = { warmUpMs: 0, measureMs: 0 };
const cases = await findCases();
const ptc = (await findOwnEngines()).find(({ id }) => id === "ptc");
const caseNamed = (name) => cases.find(({ id }) => id === name);

/** PTC, with the step that it is given or the output that it gives changed. */
function tampered({ step = (real) => real, output = (real) => real }) {
  const define = (shape) => async (work) => {
    const runner = await ptc[shape]({ ...work, step: step(work.step) });
    return { ...runner, run: async (input) => output(await runner.run(input)) };
  };
  return { ...ptc, chain: define("chain"), fanOut: define("fanOut"), branches: define("branches") };
}

test.each([
  ["chain-10", 10],
  ["chain-1000", 1000],
  ["fan-out-1000", 1000],
  ["fan-out-10000", 10_000],
  ["fan-out-branches", 1000],
])("PTC makes the counted calls of %s", async (id, nodes) => {
  let calls = 0;
  const step = (real) => (input) => {
    calls++;
    return real(input);
  };
  await caseNamed(id).measure(tampered({ step }), ONCE);
  expect(calls).toBe(2 * nodes);
});

test("PTC validates what one step hands to the next", async () => {
  const engine = tampered({ step: () => async () => ({ n: "one" }) });
  await expect(chain(2)(engine, ONCE)).rejects.toThrow(/The run is failed.*number/s);
});

describe.each(Object.entries({ chain, fanOut, branches }))("%s refuses an engine", (_, workload) => {
  test("that skips the step", async () => {
    const step =
      () =>
      async ({ n }) => ({ n: n + 1 });
    await expect(workload(3)(tampered({ step }), ONCE)).rejects.toThrow("made 0 calls in a run of 3 nodes");
  });

  test("that repeats the step", async () => {
    const step = (real) => (input) => real(input).then(() => real(input));
    await expect(workload(3)(tampered({ step }), ONCE)).rejects.toThrow("made 6 calls in a run of 3 nodes");
  });

  test("that answers with an earlier run's output", async () => {
    let first: unknown;
    const output = (real) => (first ??= real);
    await expect(workload(3)(tampered({ output }), ONCE)).rejects.toThrow("wrong output");
  });
});

test.each(["chain-10", "import"])("a fresh process gives a sample of %s", async (id) => {
  expect(await sampleInFreshProcess({ round: 1, benchCase: caseNamed(id), engine: ptc }, ONCE)).toBeGreaterThan(0);
});

test("a scaling target names a case in the same unit", () => {
  const scaling = cases.filter(({ target }) => target.kind === "scales");
  expect(scaling).not.toEqual([]);
  for (const { target, unit } of scaling) expect(caseNamed(target.from)?.unit).toBe(unit);
});
