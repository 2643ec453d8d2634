import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type Outcome, runCampaign } from "../src/campaign/campaign.ts";
import { judge } from "../src/campaign/judge.ts";
import { describeBlow, describeOutcome } from "../src/campaign/report.ts";
import { Child } from "../src/rig/child.ts";
import { hasPostgres } from "./support/world.ts";

const PATIENCE_MS = 600_000;

describe.skipIf(!hasPostgres)("2,000 runs under kill -9, SIGSTOP and restarts", () => {
  let outcome: Outcome;
  let sabotaged: Child;
  beforeAll(async () => {
    // It mostly waits for leases to run out, so it costs little beside the other.
    const args = [join(import.meta.dirname, "../src/main.ts"), "--seed", "1", "--runs", "200", "--sabotage"];
    sabotaged = new Child("chaos", args, { PATH: process.env.PATH });
    outcome = await runCampaign({ seed: 1, runs: 2000, rounds: 1 });
    console.log([...outcome.blows.map(describeBlow), describeOutcome(outcome)].join("\n"));
  }, PATIENCE_MS);

  test("none is lost, no write is doubled, and each ends or is blocked for a true doubt", () => {
    const { findings, evidence } = outcome;
    expect(findings).toEqual([]);
    expect(evidence.orders.size).toBe(2000);
    expect([evidence.hits.length, evidence.outages.length]).toEqual([3, 2]);
    const statuses = new Set([...evidence.runs.values()].map(({ status }) => status));
    expect(statuses).toEqual(new Set(["succeeded", "failed", "blocked"]));
  });

  test("the command fails if a write really is made twice", { timeout: PATIENCE_MS }, async () => {
    expect(await sabotaged.exited, sabotaged.output).toBe(1);
    expect(sabotaged.output).toMatch(/doubled: order-\d+: "notify" took effect more than once/);
  });

  const entryOf = ({ entries }, { id }, op, call) =>
    entries.find((entry) => entry.run === id && entry.op === op && entry.call === call && entry.tookEffect);

  /** Each changes the record of one run with the given status. */
  const forgeries = [
    ["a run that is gone", "succeeded", "lost", (evidence, run) => evidence.runs.delete(run.id)],
    ["a run that never ends", "succeeded", "stranded", (_, run) => Object.assign(run, { status: "waiting" })],
    ["a made-up result", "succeeded", "wrong outcome", (_, run) => run.output.reverse()],
    ["a failure told as success", "failed", "wrong outcome", (_, run) => Object.assign(run, { status: "succeeded" })],
    [
      "a second charge",
      "succeeded",
      "doubled",
      (evidence, run) => evidence.entries.push(entryOf(evidence, run, "write", "charge")),
    ],
    [
      "a missing undo",
      "failed",
      "wrong outcome",
      (evidence, run) => Object.assign(entryOf(evidence, run, "undo", "reserve"), { tookEffect: false }),
    ],
    [
      "a write with another input",
      "succeeded",
      "wrong input",
      (evidence, run) => Object.assign(entryOf(evidence, run, "write", "ship"), { input: "other" }),
    ],
    [
      "a block for another cause",
      "blocked",
      "false doubt",
      (_, run) => Object.assign(run.error, { code: "crash_loop" }),
    ],
    [
      "a doubt in a process that was not hit",
      "blocked",
      "false doubt",
      ({ entries }, { id }) => {
        for (const entry of entries) if (entry.run === id) entry.worker = "another";
      },
    ],
    [
      "a doubt about a write that ended long before the hit",
      "blocked",
      "false doubt",
      ({ entries }, { id }) => {
        for (const entry of entries) if (entry.run === id) entry.answeredAt = entry.at -= PATIENCE_MS;
      },
    ],
  ];

  test.for(forgeries)("the judge finds %s", ([, status, rule, forge]) => {
    const evidence = structuredClone(outcome.evidence);
    const run = [...evidence.runs.values()].find((some) => some.status === status);
    forge(evidence, run);
    expect(judge(evidence)).toMatchObject([{ rule, subject: run.id }]);
  });
});
