import { createRuntime, decision, llm, ToolError, tool } from "@ptc/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { flow, read, setUp, write } from "./support.ts";

// What JavaScript lets a user write, and what the outside hands back.

const input = z.any();
const echo = read("echo", (value) => value);
const config = (options) => () => createRuntime({ workflows: [], ...options });
const answering = (...texts) => ({
  modelVersion: 1,
  provider: "test",
  name: "test",
  generate: async () => ({
    text: texts.shift(),
    toolCalls: [],
    stop: "end",
    usage: { inputTokens: 2, outputTokens: 1 },
  }),
});

test.each([
  [() => flow(() => 1, { budget: { token: 5 } }), 'has no option "token". Did you mean "tokens"?'],
  [() => flow(() => 1, { budget: 5 }), '"budget" must be an object'],
  [() => read("r", () => 1, { limits: { rps: 5 } }), 'has no option "rps"'],
  [config({ limits: { maxNodes: 5 } }), 'has no option "maxNodes"'],
  [config({ policy: [() => undefined] }), 'Did you mean "policies"?'],
  [config({ policies: () => undefined }), '"policies" must be a list'],
  [config({ observers: [() => undefined] }), "{ onEvent(event)"],
  [config({ models: answering() }), "{ default: model }"],
  [config({ models: { default: { ...answering(), prices: { input: 1 } } } }), 'lack "output"'],
  [() => flow((g) => g.call("b", echo, 1, { after: g.call("a", echo, 1) })), '"after" takes a list'],
  [() => flow((g, given) => g.match("m", given)), "needs its arms"],
  [() => flow((g) => g.approval("a", { title: "?", show: 1 })), "needs its arms"],
  [() => decision({ name: "d", input, choices: ["a"], fallback: "a" }), "with their meanings"],
  [() => flow(() => Promise.reject(new Error("late"))), "returned a promise"],
])("a slip in a definition is named: %#", (define, message) => {
  expect(define).toThrow(message);
});

test("a slip in a request is named", async () => {
  const { runtime, run } = setUp();
  await expect(runtime.prune()).rejects.toMatchObject({ code: "invalid_input" });
  await expect(runtime.resume(await run(echo))).rejects.toThrow("Pass run.id");
});

const rejecting = () => Promise.reject(new Error("late"));
const choice = { name: "d", input, choices: { a: "A" }, fallback: "a" };

test.each([
  ["prompt", llm({ name: "l", input, prompt: rejecting })],
  ["fallback", llm({ name: "l", input, model: "absent", prompt: () => "?", fallback: rejecting })],
  ["rules", decision({ ...choice, rules: rejecting })],
  ["summary", decision({ ...choice, summary: rejecting })],
  ["until", flow((g) => g.loop("l", 0, { max: 1, until: rejecting }, (n) => n))],
])("an async %s fails its node, and its rejection is handled", async (field, task) => {
  const { error } = await setUp({ models: { default: answering() } }).run(task);
  expect(error.message).toMatch(new RegExp(`"${field}" of ".*" must not be async`));
});

test("a prompt that is a list of texts is refused", async () => {
  const task = llm({ name: "l", input, prompt: () => ["Hello"] });
  const { error } = await setUp({ models: { default: answering("Hi") } }).run(task);
  expect(error.message).toContain("{ role, content }");
});

test("an empty text is retried, paid for, and never passed on", async () => {
  const task = llm({ name: "l", input, prompt: () => "?" });
  const { run } = setUp({ models: { default: answering("", " \n", "Hi", "", "", "") } });
  expect(await run(task)).toMatchObject({ output: "Hi", usage: { modelCalls: 3, inputTokens: 6 } });
  expect((await run(task)).error).toMatchObject({ code: "model_error", message: "The model's answer was empty." });
});

test("a tool may be an instance of a class", async () => {
  class Counter {
    name = "count";
    kind = "write";
    input = input;
    #count = 0;
    run() {
      return ++this.#count;
    }
  }
  expect((await setUp().run(tool(new Counter()))).output).toBe(1);
});

test("a failed fetch gives the code of its cause, and nothing else of it", async () => {
  const cause = Object.assign(new Error("Bearer secret"), { code: "ECONNREFUSED" });
  const { error } = await setUp().run(read("get", () => Promise.reject(new TypeError("fetch failed", { cause }))));
  expect(error.message).toBe("fetch failed (ECONNREFUSED)");
});

test("a reference gives the length of a text, as of a list", async () => {
  const lengths = flow((_, { text, list }) => [text.length, list.length]);
  expect((await setUp().run(lengths, { text: "abc", list: [1] })).output).toEqual([3, 1]);
});

test("ids are made on a page without randomUUID", async () => {
  vi.stubGlobal("crypto", { getRandomValues: crypto.getRandomValues.bind(crypto) });
  onTestFinished(() => vi.unstubAllGlobals());
  expect((await setUp().run(echo)).id).toMatch(/^run_[0-9a-f]{32}$/);
});

test("a try undoes its own writes at any depth, and not its neighbour's", async () => {
  const undone = [];
  const book = write("book", (what) => what, { compensate: (what) => undone.push(what) });
  const decline = read("decline", () => Promise.reject(new ToolError("No")));
  const { status } = await setUp().run(
    flow((g) => {
      const beside = g.call("a2", book, "beside");
      const body = () => {
        const first = g.call("a", book, "first", { after: [beside] });
        const each = g.map("each", [first], { max: 1 }, () => g.call("a", book, "nested"));
        return g.call("decline", decline, each);
      };
      return g.try("try", body, () => null);
    }),
  );
  expect({ status, undone }).toEqual({ status: "succeeded", undone: ["nested", "first"] });
});

test("a run that fails while a call waits for its rate leaves no timer to keep the process alive", async () => {
  const timers = new Set();
  const clock = {
    now: Date.now,
    defer: setImmediate,
    setTimer(_ms, fire) {
      timers.add(fire);
      return () => timers.delete(fire);
    },
  };
  const slow = read("slow", () => Promise.reject(new ToolError("No")), { limits: { perSecond: 0.01 } });
  const other = read("other", () => new Promise((_, reject) => setImmediate(reject, new ToolError("No"))));
  const runtime = createRuntime({ workflows: [], clock });
  await runtime.run(slow, null);
  const run = await runtime.run(
    flow((g) => [g.call("a", slow, 1), g.call("b", other, 1)]),
    null,
  );
  expect({ path: run.error.path, timers: timers.size }).toEqual({ path: "b", timers: 0 });
});
