import { readdirSync, readFileSync } from "node:fs";
import * as core from "@ptc/core";
import { expect, test } from "vitest";
import { generateCase } from "../src/cases/case.ts";
import { simulate } from "../src/harness/simulate.ts";
import { report } from "../src/report.ts";
import { runSimulation } from "./command.ts";

const CASES = 4000;

const each = (prefix, names) => names.split(" ").map((name) => prefix + name);
/** A generator that stopped reaching one of these would pass without testing it. */
const MUST_REACH = [
  ...each("kind ", "read write llm decision step workflow routine spawn if match try map loop approval receive sleep"),
  ...each("fault ", "refused busy reset hang late landed-reset landed-hang garbage nonsense"),
  ...each("restart ", "dropped unacknowledged killed closed"),
  ...each("error ", "timeout interrupted in_doubt undo_failed policy_denied budget_exceeded crash_loop"),
  ...each("run.", "succeeded failed cancelled waiting blocked retried released"),
  ...each("node.", "undone rewound gated"),
  ...["settled by operator", "settled by reconcile", "settled by late result", "approval.withdrawn", "message.refused"],
];

test(`${CASES} cases agree with the reference and keep the guarantees`, { timeout: 300_000 }, () => {
  const { status, stdout, stderr } = runSimulation("--cases", String(CASES));
  if (status !== 0) expect.fail(stderr || "The simulation did not end.");
  const { cases, determined, reached } = JSON.parse(stdout);
  expect(cases).toBe(CASES);
  expect(determined).toBeGreaterThan(CASES / 4);
  expect(MUST_REACH.filter((name) => !reached[name])).toEqual([]);
});

test("a seed plays out the same every time", async () => {
  for (let seed = 1; seed <= 100; seed++) {
    const first = await simulate(core, generateCase(seed));
    expect(report(await simulate(core, generateCase(seed)))).toBe(report(first));
  }
});

const regressions = new URL("regressions/", import.meta.url);

test.for(readdirSync(regressions))("%s", async (name) => {
  const result = await simulate(core, JSON.parse(readFileSync(new URL(name, regressions), "utf8")));
  if (result.ledger.violations.length > 0) expect.fail(report(result));
});

test("a flag that is no number is refused", () => {
  expect(runSimulation("--cases", "many")).toMatchObject({ status: 2, stderr: expect.stringContaining("--cases") });
});
