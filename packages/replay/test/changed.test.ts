import { decision, llm, routine, ToolError, workflow } from "@ptc/core";
import { policyTable, ruleTable } from "@ptc/rules";
import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { answering, flow, never, read, record, replayOn, spy, summaries, write } from "./support.ts";

const pay = write("pay");
const refuse = () => {
  throw new ToolError("No", { code: "declined" });
};
const usage = { inputTokens: 10, outputTokens: 5 };

function triage(limit) {
  const csv = `usd,result\n> ${limit},high\n,low`;
  const risk = ruleTable({ name: "risk", input: z.object({ usd: z.number() }), output: z.enum(["low", "high"]), csv });
  return flow((g, usd) =>
    g.match("route", g.call("risk", risk, { usd }), {
      low: () => g.call("pay", pay, usd),
      high: () =>
        g.approval(
          "review",
          { title: "Pay?", show: usd },
          { approved: () => g.call("pay-later", pay, usd), rejected: () => 0 },
        ),
    }),
  );
}

test("a moved threshold names the node, the rows, the runs and the writes", async () => {
  const history = await record(triage(100), [50, 200, 300, 2000], (runtime, id, index) =>
    answering({ approved: index !== 2 })(runtime, id),
  );
  expect(await replayOn(triage(1000), history)).toMatchObject({
    runs: 4,
    diverged: 2,
    groups: [
      {
        summary: "2 of 4 now skip `review`: `risk` gave low, was high",
        reason: { was: "Row 2 matched: usd > 100", now: "Row 3 matched: it takes any input" },
        runIds: ["r1", "r2"],
      },
    ],
    // r1 was approved, so it pays the same either way.
    writes: [{ change: "appears", task: "pay", count: 1, examples: [{ runId: "r2", detail: "300" }] }],
  });
  expect(await replayOn(triage(10), history)).toMatchObject({
    groups: [{ summary: "1 of 4 now reach `review`: `risk` gave high, was low" }],
    writes: [{ change: "vanishes", path: "pay" }],
  });
});

test("a run that still waits diverges too", async () => {
  expect(await replayOn(triage(1000), await record(triage(100), [200]))).toMatchObject({
    unfinished: 1,
    diverged: 1,
    writes: [{ change: "appears" }],
  });
});

test("a write with another input is not answered, and what follows it is unknown", async () => {
  const build = (usd) => flow((g) => g.call("mail", write("mail"), g.call("pay", pay, { order: 1, usd })));
  expect(await replayOn(build(25), await record(build(20)))).toMatchObject({
    groups: [
      { summary: "1 of 1 now leave history: `pay` calls pay with usd = 25, was 20, which history cannot answer" },
    ],
    writes: [
      { change: "changes", task: "pay", examples: [{ detail: "usd = 25, was 20" }] },
      { change: "unknown", task: "mail" },
    ],
  });
});

test("a write that is made twice appears, and one that is dropped vanishes", async () => {
  const build = (...ids) => flow((g) => void ids.map((id) => g.call(id, pay, 1)));
  expect((await replayOn(build("b", "a"), await record(build("a")))).writes).toMatchObject([
    { change: "appears", count: 1 },
  ]);
  expect(await replayOn(build("a"), await record(build("a", "b")))).toMatchObject({
    groups: [{ kind: "dropped", path: "b" }],
    writes: [{ change: "vanishes", path: "b" }],
  });
});

test("a renamed node, a new step and a new default are no divergence", async () => {
  const before = flow((g, input) => g.call("a", pay, { x: 1, y: input.y }), { input: z.object({ y: z.number() }) });
  const after = flow((g, input) => g.call("b", pay, { y: g.step("new", input, ({ y, more }) => y * more), x: 1 }), {
    input: z.object({ y: z.number(), more: z.number().default(1) }),
  });
  expect(await summaries(after, await record(before, [{ y: 2 }]))).toEqual([]);
});

test("the items of a map are one place, whatever their values", async () => {
  const build = (rate) =>
    flow((g, items) => g.map("items", items, { max: 9 }, (n) => g.step("fee", n, (it) => it * rate)));
  expect(await summaries(build(3), await record(build(2), [[1], [0, 5]]))).toEqual([
    "2 of 2 now differ: for one, `items/*/fee` gave 3, was 2",
  ]);
});

test.each([
  ["", "got the verdict allow, was ask"],
  ["deny", "got the verdict deny, was ask"],
])("a policy that now says '%s'", async (action, change) => {
  const config = (verdict) => ({
    workflows: [flow((g) => g.call("pay", pay, 1))],
    policies: verdict ? [policyTable({ name: "limits", csv: `tool,action\npay,${verdict}` })] : [],
  });
  const history = await record(config("ask"), [1], answering({ approved: false }));
  expect(await replayOn(config(action), history)).toMatchObject({
    groups: [{ kind: "verdict", change, reason: { was: "limits: Row 2 matched: tool is pay" } }],
    writes: action ? [] : [{ change: "appears" }],
  });
});

test("a policy that now denies makes the write vanish", async () => {
  const task = flow((g) => g.call("pay", pay, 1));
  const policies = [() => ({ action: "deny", reason: "No" })];
  expect(await replayOn({ workflows: [task], policies }, await record(task))).toMatchObject({
    groups: [{ summary: "1 of 1 now fail: `pay` got the verdict deny, was allow" }],
    writes: [{ change: "vanishes" }],
  });
});

test("a step that now throws fails the run, whose write would be undone", async () => {
  const book = write("book", undefined, { compensate: () => {} });
  const build = (run) => flow((g) => g.step("check", g.call("book", book, 1), run));
  expect(await replayOn(build(refuse), await record(build(() => 1)))).toMatchObject({
    groups: [{ summary: "1 of 1 now fail: `check` failed with declined (No), was succeeded" }],
    writes: [{ change: "appears", kind: "undo", task: "book" }],
  });
});

test("a mended step is the cause, not the read that it once stopped", async () => {
  const build = (run) =>
    flow((g) => [g.call("slow", read("slow", never), 1), g.step("check", g.call("a", read("a"), 1), run)]);
  expect(
    await summaries(
      build(() => 1),
      await record(build(refuse)),
    ),
  ).toEqual(["1 of 1 now differ: `check` succeeded, was failed with declined (No)"]);
});

test("an undo that was taken out", async () => {
  const build = (compensate) =>
    flow((g) => g.step("check", g.call("book", write("book", undefined, { compensate }), 1), refuse));
  expect(await replayOn(build(undefined), await record(build(() => {})))).toMatchObject({
    groups: [{ kind: "undo", change: "is no longer undone" }],
    writes: [{ change: "vanishes", kind: "undo" }],
  });
});

test("an approval answers only what it showed", async () => {
  const build = (show) =>
    flow((g) => g.approval("review", { title: "Pay?", show }, { approved: () => 1, rejected: () => 0 }));
  const history = await record(build(1), [1], answering({ approved: true }));
  expect((await summaries(build(2), history))[0]).toContain("asks for approval with show = 2, was 1");
});

test.each([
  [
    "a result that no longer fits",
    (g) => g.call("a", read("a", undefined, { output: z.string() }), 1),
    "cannot take its recorded result",
  ],
  ["another tool", (g) => g.call("a", read("b"), 1), "calls b, which history cannot answer"],
  ["a new spawn", (g) => [g.call("a", read("a"), 1), g.spawn("b", pay, 1)], "spawns pay"],
  ["a new wait", (g) => [g.call("a", read("a"), 1), g.receive("b", "news", z.any())], "waits on news"],
  ["other wiring", (g) => [g.call("a", read("a"), 1)], "the run gave [1], was 1"],
])("%s", async (_, build, summary) => {
  const history = await record(flow((g) => g.call("a", read("a"), 1)));
  expect(await summaries(flow(build), history)).toEqual([expect.stringContaining(summary)]);
});

test("a workflow that is gone, or refuses the input, cannot be replayed", async () => {
  const history = await record(flow(() => 1));
  expect(
    (
      await summaries(
        workflow({ name: "other", input: z.any() }, () => 1),
        history,
      )
    )[0],
  ).toContain('This run is of "flow"');
  expect(
    (
      await summaries(
        flow(() => 1, { input: z.number().min(5) }),
        history,
      )
    )[0],
  ).toContain("cannot be replayed: The input");
});

test("a routine's step runs anew", async () => {
  const build = (limit) =>
    routine({ name: "flow", input: z.any(), run: (usd, context) => context.step("large", () => usd > limit) });
  expect(await summaries(build(5), await record(build(0)))).toEqual([
    "1 of 1 now differ: `large` gave false, was true",
  ]);
});

const pick = (more) =>
  decision({ name: "pick", input: z.any(), choices: { a: "A", b: "B" }, summary: () => "?", fallback: "a", ...more });
const withModel = (task, answer) => ({
  workflows: [flow((g, input) => g.call("ask", task, input))],
  models: { default: scriptedModel(() => ({ text: answer, usage })) },
});

test("a rule that takes a model's place saves its tokens", async () => {
  const history = await record(withModel(pick(), "b"));
  expect(await replayOn(withModel(pick({ rules: () => "b" })), history)).toMatchObject({
    diverged: 0,
    tokens: { was: 15, now: 0 },
  });
  expect((await summaries(withModel(pick({ choices: { a: "A", c: "C" } })), history))[0]).toContain(
    "no candidate any more",
  );
});

test("a model that takes a rule's place is not guessed at", async () => {
  const history = await record(withModel(pick({ rules: () => "a" })));
  expect(await replayOn(withModel(pick(), "a"), history)).toMatchObject({
    diverged: 1,
    tokens: { unansweredCalls: 1 },
  });
});

test("another prompt is a notice, until models run live", async () => {
  const ask = (system) => llm({ name: "reply", input: z.any(), system, prompt: (input) => `Ticket ${input}` });
  const history = await record(withModel(ask("Be long"), "long"), [7]);
  const config = withModel(ask("Be brief"), "brief");
  config.models.small = scriptedModel(() => ({ text: "long", usage: { inputTokens: 3 } }));
  expect(await replayOn(config, history)).toMatchObject({
    diverged: 0,
    notices: [{ message: expect.stringContaining("another prompt") }],
  });
  expect(config.models.default.requests).toEqual([]);

  expect(await summaries(config, history, { liveModels: true })).toEqual([
    "1 of 1 now differ: `ask` gave brief, was long",
  ]);
  expect(config.models.default.requests).toEqual([
    { system: "Be brief", messages: [{ role: "user", content: "Ticket 7" }] },
  ]);
  expect(await replayOn(config, history, { model: "small" })).toMatchObject({
    diverged: 0,
    liveCalls: 1,
    tokens: { was: 15, now: 3 },
  });
  await expect(replayOn(config, history, { model: "big" })).rejects.toThrow("It has: default, small");
  await expect(replayOn(config.workflows[0], history, { liveModels: true })).rejects.toThrow('no "models"');
});

test("live reads get their deps, and the write that follows still does not run", async () => {
  const [paying, other] = [spy(), spy()];
  const price = read("price", (_, { deps }) => deps.price, { limits: { perSecond: 200, concurrency: 1 } });
  const task = flow((g) => [
    g.call("pay", write("pay", paying), g.call("price", price, 1)),
    g.call("other", read("other", other), 1),
  ]);
  const config = (usd) => ({ workflows: [task], deps: () => ({ price: usd }) });
  const history = await record(config(1), [1, 2, 3]);
  expect(await replayOn(config(2), history, { liveReads: true, only: ["price", "pay"] })).toMatchObject({
    liveCalls: 3,
    groups: [{ summary: "3 of 3 now differ: `price` gave 2, was 1" }],
    writes: [{ change: "changes", count: 3 }],
  });
  expect([paying.mock.calls.length, other.mock.calls.length]).toEqual([3, 3]);
});
