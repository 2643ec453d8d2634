import { randomUUID } from "node:crypto";
import { decision, rule } from "@ptc/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { flow, record, replayOn, summaries, write } from "./support.ts";

const DAY = 86_400_000;
const saving = (compute) => flow((g, input) => g.call("save", write("save"), g.step("work", input, compute)));

/** Records a run, and lets 60 days pass. */
async function recordLongAgo(task, input = 1) {
  const history = await record(task, [input]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60 * DAY });
  onTestFinished(() => vi.useRealTimers());
  return history;
}

test.each([
  ["the time", () => Date.now()],
  ["a date", () => ({ at: new Date(), text: new Date().toISOString(), isDate: new Date() instanceof Date })],
  ["an id", () => [randomUUID(), `order-${randomUUID()}`]],
  ["a draw", () => ({ roll: Math.random(), isSampled: Math.random() < 0.5 })],
  ["an id, later", async () => ({ id: await Promise.resolve().then(() => randomUUID()) })],
])("a graph's step that gives %s does not diverge", async (_, compute) => {
  expect(await summaries(saving(compute), await recordLongAgo(saving(compute)))).toEqual([]);
});

test("a step sees the day on which it ran, under any name, so only a new limit shows", async () => {
  const lateAfter = (days, id = "late") => flow((g, at) => g.step(id, at, (at) => Date.now() - at > days * DAY));
  const history = await recordLongAgo(lateAfter(30), Date.now() - 40 * DAY);
  expect(await replayOn(lateAfter(30), history)).toMatchObject({ diverged: 0, notices: [] });
  expect(await summaries(lateAfter(50), history)).toEqual(["1 of 1 now differ: `late` gave false, was true"]);
  expect(await summaries(lateAfter(50, "renamed"), history)).toEqual([
    "1 of 1 now differ: the run gave false, was true",
  ]);
});

test("what varies hides no change beside it, nor a deadline that has moved", async () => {
  const task = (limit, days) =>
    saving((usd) => ({ id: randomUUID(), isRisky: usd > limit, due: new Date(Date.now() + days * DAY) }));
  const history = await recordLongAgo(task(100, 7), 500);
  expect(await replayOn(task(100, 7), history)).toMatchObject({ diverged: 0, notices: { length: 1 } });
  expect(await summaries(task(1000, 7), history)).toEqual(["1 of 1 now differ: `work` gave isRisky = false, was true"]);
  expect(await summaries(task(100, 8), history)).toEqual([expect.stringContaining("`work` gave due = ")]);
});

test("policies, rules and a decision's rules see that day too", async () => {
  const closesAt = Date.now() + DAY;
  const state = () => (Date.now() < closesAt ? "open" : "closed");
  const input = z.any();
  const byRule = rule({ name: "rule", input, output: z.string(), decide: () => ({ output: state(), reason: "" }) });
  const choice = decision({ name: "choice", input, choices: { open: "", closed: "" }, rules: state, fallback: "open" });
  const config = {
    workflows: [flow((g) => g.call("save", write("save"), [g.call("a", byRule, 1), g.call("b", choice, 1)]))],
    policies: [() => (state() === "open" ? undefined : { action: "deny", reason: "The offer has ended" })],
  };
  const history = await recordLongAgo(config);
  expect([history[0].status, await summaries(config, history)]).toEqual(["succeeded", []]);
});
