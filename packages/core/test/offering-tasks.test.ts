import { createRuntime, describe, memoryStore, modelTurn, routine, toJsonSchema, toModel, validate } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { flow, read, setUp, write } from "./support.ts";

const script = (run, options = {}) => routine({ name: "script", input: z.any(), run, ...options });

test("a routine's declared tools and output are described, also where a graph calls it", () => {
  const task = script(async () => 1, { tools: [write("pay", () => 1)], outputSchema: { type: "number" } });
  expect(describe(task)).toMatchObject({ outputSchema: { type: "number" }, tools: [{ name: "pay", kind: "write" }] });
  expect(describe(flow((g) => g.call("a", task, null))).graph.nodes[0].tools).toEqual(describe(task).tools);
  expect(() => script(async () => 1, { tools: [undefined] })).toThrow('Each of the "tools" of "script" needs a task');
});

test("a declared write inside a finished routine is undone after a restart", async () => {
  const undone = [];
  const pay = write("pay", () => "paid", { compensate: (_, output) => undone.push(output) });
  const inner = script((_, context) => context.call("pay", pay, null), { tools: [pay] });
  const outer = flow((g) => g.receive("wait", "never", z.any(), { after: [g.call("inner", inner, null)] }));
  const store = memoryStore();
  const { id } = await setUp({ store }).run(outer);
  const { runtime, resume } = setUp({ store, workflows: [outer] });
  await runtime.cancel(id);
  expect((await resume(id)).status).toBe("cancelled");
  expect(undone).toEqual(["paid"]);
});

test("chunks gives those of the current attempt, and the same after a restart", async () => {
  const store = memoryStore();
  const { clock, runtime, run } = setUp({ store });
  const rows = read("rows", async (_, { emit, attempt }) => {
    emit(new Date(attempt));
    if (attempt === 1) throw new Error("reset");
    await clock.sleep(2000);
    emit("late");
  });
  const task = script(async (_, context) => {
    const reading = context.call("rows", rows, null);
    await context.sleep("wait", 1000);
    const early = await context.chunks("early", "rows");
    await reading;
    await context.receive("go", "go", z.any());
    return [early, await context.chunks("ended", "rows")];
  });
  const { id } = await run(task);
  await runtime.send(id, "go", 1);
  expect((await setUp({ store, workflows: [task] }).resume(id)).output).toEqual([[new Date(2)], []]);
  expect((await run(script((_, context) => context.chunks("a", "b")))).error.message).toContain("made no such call");
});

test("toModel, validate and toJsonSchema read a task's definition", async () => {
  const input = z.object({ n: z.number().default(1) });
  const shaped = read("shaped", () => null, { input, toModel: ({ id }) => id });
  expect([shaped, read("plain", () => null)].map((task) => toModel(task, { id: 7 }))).toEqual([7, { id: 7 }]);
  expect(await validate(shaped, {})).toEqual({ ok: true, value: { n: 1 } });
  expect(await validate(input, { n: "1" })).toEqual({ ok: false, problems: expect.stringMatching(/^n: /) });
  expect([toJsonSchema(input).required, toJsonSchema(input, "output").required]).toEqual([undefined, ["n"]]);
});

test("a task or a schema takes a date spelt as text, as a call would, and says so", async () => {
  const input = z.object({ on: z.date() });
  const task = read("day", () => 1, { input });
  expect(await validate(task, { on: "1970-01-01" })).toEqual({ ok: true, value: { on: new Date(0) } });
  expect(await validate(input, { on: "1970-01-01" })).toEqual({ ok: true, value: { on: new Date(0) } });
  expect((await validate(input, { on: "1/1/1970" })).ok).toBe(false);
  expect(toJsonSchema(input).properties).toEqual({ on: { type: "string", format: "date-time" } });
});

test("cancel drops a held write and a sleep but no write that was attempted, and says the same on resume", async () => {
  const [answers, paid] = [[], []];
  const pay = write("pay", (usd) => paid.push(usd));
  const policies = [({ input }) => ({ action: input > 1 ? "ask" : "allow", reason: "Size" })];
  const task = script(async (_, context) => {
    context.call("large", pay, 2);
    context.sleep("nap", 60_000);
    await context.call("small", pay, 1);
    answers.push(["large", "nap", "small"].map((key) => context.cancel(key)));
    await context.receive("go", "go", z.any());
    return context.ruling("small");
  });
  const store = memoryStore();
  const { id } = await setUp({ store, policies }).run(task);
  const { runtime, resume } = setUp({ store, policies, workflows: [task] });
  expect(await runtime.approvals()).toEqual([]);
  await runtime.send(id, "go", 1);
  expect((await resume(id)).output).toEqual({ verdicts: [{ policy: "#1", action: "allow", reason: "Size" }] });
  expect([paid, new Set(answers.map(String))]).toEqual([[1], new Set(["true,true,false"])]);
});

test("a turn is sent what its messages hold now, also where a frozen one has a part that changed", async () => {
  const sent = [];
  const usage = { inputTokens: 0, outputTokens: 0 };
  const generate = async ({ messages }) => sent.push(messages) && { text: "Yes", toolCalls: [], stop: "end", usage };
  const task = script(async (_, context) => {
    const [content, data] = [["a"], new Uint8Array([1])];
    const picture = Object.freeze([Object.freeze({ data, mediaType: "image/png" })]);
    const fixed = Object.freeze({ role: "user", content: "fixed", note: undefined });
    const messages = [fixed, ...[content, picture].map((content) => Object.freeze({ role: "user", content }))];
    await context.call("first", modelTurn({}), { messages });
    content.push("b");
    data[0] = 2;
    await context.call("second", modelTurn({}), { messages });
  });
  const models = { default: { modelVersion: 1, provider: "test", name: "test", generate } };
  await createRuntime({ workflows: [task], models }).run(task, null);
  const seen = sent.map(([fixed, text, picture]) => [fixed.note, text.content, picture.content[0].data[0]]);
  expect(seen).toEqual([
    [undefined, ["a"], 1],
    [undefined, ["a", "b"], 2],
  ]);
});
