import { join } from "node:path";
import { isAvailable } from "@ptc/services";
import { beforeAll, describe, expect, test } from "vitest";
import { type Outcome, runCampaign } from "../src/campaign/campaign.ts";
import { judge } from "../src/campaign/judge.ts";
import { Poller } from "../src/campaign/poller.ts";
import { describeBlow, describeOutcome } from "../src/campaign/report.ts";
import { Child } from "../src/rig/child.ts";
import { hasPostgres } from "./support/world.ts";

const PATIENCE_MS = 600_000;
const hasLayers = await isAvailable("redis-server", "weed");

const shortCampaign = (...flags) =>
  new Child("chaos", [join(import.meta.dirname, "../src/main.ts"), "--runs", "200", ...flags], {
    PATH: process.env.PATH,
  });

describe.skipIf(!hasPostgres)("2,000 runs under kill -9, SIGSTOP and restarts", () => {
  let outcome: Outcome;
  let sabotaged: Child;
  let layered: Child;
  beforeAll(async () => {
    // They mostly wait for leases to run out, so they cost little beside the long one.
    sabotaged = shortCampaign("--seed", "1", "--sabotage");
    if (hasLayers) layered = shortCampaign("--seed", "2", "--redis", "--s3");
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

  test.runIf(hasLayers)(
    "a campaign passes with Redis and S3 on, and struck too",
    { timeout: PATIENCE_MS },
    async () => {
      expect(await layered.exited, layered.output).toBe(0);
      for (const blow of ["Redis killed", "Redis emptied", "Redis frozen", "S3 frozen", "S3 killed"])
        expect(layered.output).toContain(blow);
      expect(layered.output).toMatch(/S3 +[1-9]\d objects/);
    },
  );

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

test("the poller finds a run that goes back", () => {
  const poller = new Poller(undefined);
  const see = (id, toolCalls, endedAt?) => poller.see({ id, usage: { toolCalls }, endedAt });
  for (const calls of [0, 1, 1, 2]) see("onward", calls);
  for (const calls of [2, 1]) see("fewer calls", calls);
  for (const endedAt of [1, undefined]) see("revived", 3, endedAt);
  expect(poller.findings.map(({ subject }) => subject)).toEqual(["fewer calls", "revived"]);
});
