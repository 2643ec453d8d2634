import { describe, expect, test } from "vitest";
import { z } from "zod";
import {
  createRuntime,
  decision,
  llm,
  ModelError,
  modelTurn,
  routine,
  ToolError,
  tool,
  workflow,
} from "../src/index.ts";
import { checkConfig, listTools } from "../src/internal.ts";

const input = z.any();
const read = (name, options = {}) => tool({ name, kind: "read", input, run: () => 1, ...options });
const write = (name, options = {}) => tool({ name, kind: "write", input, run: () => 1, ...options });
const flow = (build, options = {}) => workflow({ name: "flow", input, ...options }, build);
const draft = llm({ name: "draft", input, prompt: () => "Hi", timeoutMs: 1000, fallback: () => "" });
const second = read("second", { timeoutMs: 1000, retries: 0 });
const found = (task, config = {}) => checkConfig({ workflows: [task], ...config }).findings;
const brief = (task, config) => found(task, config).map(({ level, code, task }) => `${level} ${code} ${task}`);
const boundsOf = (task) => checkConfig({ workflows: [task] }).bounds[0];

test.each([
  [1499, [{ level: "warning", code: "node_timeout", task: "flow", path: "each/*/get" }]],
  [1500, []],
])("a node with %d ms for attempts of 1,000", (timeoutMs, expected) => {
  for (const task of [second, draft]) {
    expect(
      found(flow((g) => g.map("each", [1], { max: 1 }, () => g.call("get", task, 1, { timeoutMs })))),
    ).toMatchObject(expected);
  }
});

describe("the longest path", () => {
  const chain = (g, _input, prefix = "") => g.call(`${prefix}b`, second, g.call(`${prefix}a`, second, 1));
  const code = routine({ name: "code", input, run: async () => 1 });
  test.each([
    ["a chain adds up", 2000, chain],
    ["calls side by side do not", 2000, (g) => [chain(g), g.call("c", second, 1)]],
    ["order without data counts", 3000, (g) => g.call("c", second, 1, { after: [chain(g)] })],
    [
      "the longer arm counts",
      2000,
      (g, given) =>
        g.if(
          "pick",
          given,
          () => g.call("c", second, 1),
          () => chain(g),
        ),
    ],
    [
      "an arm waits for a node outside",
      3000,
      (g, given) => {
        const outside = chain(g);
        return g.if("pick", given, () => g.call("c", second, outside));
      },
    ],
    [
      "recovery follows the body",
      4000,
      (g) =>
        g.try(
          "try",
          () => chain(g),
          () => chain(g, null, "re"),
        ),
    ],
    ["a map goes in waves", 6000, (g) => g.map("each", [], { max: 5, concurrency: 2 }, () => chain(g))],
    [
      "a wide map waits for the run's slots",
      2000,
      (g) => g.map("each", [], { max: 257 }, () => g.call("c", second, 1)),
    ],
    ["a loop goes round", 8000, (g) => g.loop("again", 1, { max: 4, until: () => false }, () => chain(g))],
    ["a called workflow counts", 3000, (g) => g.call("c", second, g.call("in", flow(chain, { name: "in" }), 1))],
    ["a node's timeout bounds a routine", 700, (g) => g.call("c", code, 1, { timeoutMs: 700 })],
    ["waiting does not count", 1000, (g) => g.call("c", second, g.sleep("nap", 60_000))],
  ])("%s", (_, ms, build) => {
    expect(found(flow(build, { timeoutMs: ms }))).toEqual([]);
    expect(found(flow(build, { timeoutMs: ms - 1 }))).toMatchObject([
      {
        level: "warning",
        code: "run_timeout",
        message: expect.stringContaining(`${ms.toLocaleString("en")} ms without`),
      },
    ]);
  });

  test("is named, and is only a note if retries alone make it too long", () => {
    const task = flow((g) => [g.call("aside", second, 1), g.call("text", draft, chain(g))], { timeoutMs: 3000 });
    expect(found(task)).toMatchObject([
      { level: "note", message: expect.stringContaining("(a → b → text) may take 6,000 ms with every retry") },
    ]);
  });

  test("is held against the timeout of the node that calls a workflow", () => {
    const task = flow((g) => g.call("in", flow(chain, { name: "in" }), 1, { timeoutMs: 1500 }));
    expect(found(task)).toMatchObject([{ code: "run_timeout", task: "flow", path: "in" }]);
  });

  test("of 20,000 nodes is found, and told briefly", () => {
    const long = (g) =>
      Array.from({ length: 20_000 }).reduce((before, _, index) => g.call(`n${index}`, second, before), 1);
    expect(found(flow(long, { timeoutMs: 1 }))[0].message).toContain("n6 → … → n19999) may take 20,000,000 ms");
  });
});

test("an unkeyed write is found once, wherever it is reached", () => {
  const [inGraph, inRoutine, spawned, listed] = ["in_graph", "in_routine", "spawned", "listed"].map((name) =>
    write(name),
  );
  const safe = [write("keyed", { idempotent: true }), write("asked", { reconcile: async () => ({ done: false }) })];
  const helper = routine({ name: "helper", input, tools: [inRoutine, ...safe], run: async () => 1 });
  const task = flow((g) => [
    g.call("a", inGraph, 1),
    g.call("b", inGraph, 1),
    g.call("c", helper, 1),
    g.spawn("d", spawned, 1),
  ]);
  expect(brief(task, { tools: [listed] }).sort()).toEqual(
    ["in_graph", "in_routine", "listed", "spawned"].map((name) => `warning unkeyed_write ${name}`),
  );
});

test.each([
  [9, []],
  [10, ["warning too_many_candidates pick"]],
])("a decision with %d candidates", (length, expected) => {
  const choices = Object.fromEntries(Array.from({ length }, (_, index) => [`c${index}`, "A choice"]));
  expect(brief(decision({ name: "pick", input, choices, fallback: "c0" }))).toEqual(expected);
});

test("a model that is not configured is found, unless there is a fallback", () => {
  const models = { default: { modelVersion: 1 } };
  const typo = llm({ name: "typo", input, model: "defualt", prompt: () => "Hi" });
  expect(found(typo, { models })).toMatchObject([{ code: "no_model", message: expect.stringContaining('"default"') }]);
  expect(found(draft)).toEqual([]);
});

describe("the worst case", () => {
  test("is what a run makes when all goes as badly as it can", async () => {
    const busy = () => new ToolError("Busy", { retry: true });
    const flaky = read("flaky", { retries: 1, run: (_, { attempt }) => (attempt > 1 ? 1 : Promise.reject(busy())) });
    const pay = write("pay", {
      retries: 1,
      run: (_, { attempt }) => Promise.reject(attempt === 1 ? busy() : new Error("Reset")),
      reconcile: async () => ({ done: false }),
    });
    const extract = llm({
      name: "extract",
      input,
      output: z.number(),
      retries: 1,
      prompt: () => "?",
      fallback: () => 0,
    });
    const task = flow((g) => [
      g.map("each", [1, 2], { max: 2 }, () =>
        g.loop("again", 1, { max: 2, until: () => false }, () => g.call("get", flaky, 1)),
      ),
      g.if(
        "pick",
        g.step("no", 1, () => false),
        () => g.call("one", second, 1),
        () => g.call("two", flaky, 1),
      ),
      g.try(
        "try",
        () => g.call("pay", pay, 1),
        () => g.call("text", extract, 1),
      ),
    ]);
    let asked = 0;
    const generate = async () => {
      if (asked++ === 0) throw new ModelError("Busy", { retry: true });
      return { text: "no number", toolCalls: [], stop: "end", usage: { inputTokens: 0, outputTokens: 0 } };
    };
    const models = { default: { modelVersion: 1, provider: "test", name: "test", generate } };
    const { status, usage } = await createRuntime({ workflows: [task], models }).run(task, null);
    expect([status, usage.modelCalls, usage.toolCalls]).toEqual(["succeeded", 3, 13]);
    expect(boundsOf(task)).toEqual({
      workflow: "flow",
      modelCalls: 1,
      modelAttempts: 3,
      toolCalls: 6,
      toolAttempts: 13,
    });
  });

  test("of a routine has no bound but its turns and its budget", () => {
    const helper = (options) => routine({ name: "helper", input, tools: [second], run: async () => 1, ...options });
    const turns = { task: modelTurn(), max: 4 };
    expect(boundsOf(helper({}))).toMatchObject({ modelCalls: Infinity, toolCalls: Infinity });
    expect(boundsOf(helper({ turns }))).toMatchObject({ modelCalls: 4, modelAttempts: 12, toolCalls: Infinity });
    expect(boundsOf(helper({ turns, tools: [draft] }))).toMatchObject({ modelCalls: Infinity, toolCalls: 0 });
    const task = flow((g) =>
      g.map("each", [], { max: 3 }, () => g.call("help", helper({ turns, budget: { toolCalls: 5 } }), 1)),
    );
    expect(boundsOf(task)).toMatchObject({ modelCalls: 12, toolCalls: 15, toolAttempts: 15 });
  });
});

test("tools are listed with their defaults and their callers", () => {
  const find = read("find", { preset: "search", input: z.object({ text: z.string() }) });
  const helper = routine({ name: "helper", input, tools: [find], run: async () => 1 });
  const task = flow((g) => [
    g.call("help", helper, 1),
    g.map("each", [], { max: 1 }, () => g.call("get", find, { text: "" }, { timeoutMs: 5 })),
  ]);
  expect(listTools({ workflows: [task], tools: [write("bill", { idempotent: true })] })).toMatchObject([
    { name: "bill", kind: "write", timeoutMs: 10_000, retries: 2, idempotent: true, reconcile: false, callers: [] },
    {
      ...{ name: "find", kind: "read", timeoutMs: 20_000, retries: 1, inputSchema: { required: ["text"] } },
      callers: [{ task: "flow", path: "each/*/get", timeoutMs: 5 }, { task: "helper" }],
    },
  ]);
});
