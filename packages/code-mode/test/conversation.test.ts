import { createRuntime, ToolError, workflow } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { coder, lastReply, modelOf, open, program, read, replyTo, write } from "./support.ts";

const runWith = (model, options = {}) => {
  const task = coder(options);
  return open(task, model).run(task, null);
};

test("the model sees the signatures and the program's result, and none of the rows", async () => {
  const page = read("page", ({ n }) => Array.from({ length: 100 }, (_, i) => ({ id: n * 100 + i, note: "private" })), {
    description: "Lists rows.",
    input: z.object({ n: z.number() }),
    output: z.array(z.object({ id: z.number(), note: z.string() })),
    toModel: () => "only for models",
  });
  const code = `const pages = await Promise.all([0, 1, 2].map((n) => tools.page({ n })));
    return pages.flat().filter(({ id }) => id % 100 === 7).map(({ id }) => id);`;
  const model = modelOf(code, { text: "Three rows." });
  const run = await runWith(model, { tools: [page], system: "Be brief." });

  expect(run).toMatchObject({ output: "Three rows.", usage: { modelCalls: 2, toolCalls: 3 } });
  expect(model.requests[0].system).toMatch(/^Be brief\./);
  expect(model.requests[0].system).toContain("page(input: { n: number }): Promise<{ id: number; note: string }[]>;");
  expect(lastReply(model.requests[1])).toBe("[7,107,207]");
  expect(JSON.stringify(model.requests)).not.toContain("private");
});

test("it is a node in a graph and a tool of another program", async () => {
  const inner = coder({ name: "inner", prompt: () => "inner", tools: [read("seven", () => 7)] });
  const outer = coder({ tools: [inner] });
  const flow = workflow({ name: "flow", input: z.any() }, (g) => g.call("ask", outer, null));
  const model = scriptedModel((request) => {
    const isInner = request.messages[0].content === "inner";
    return lastReply(request) ?? program(isInner ? "return tools.seven()" : "return 6 * (await tools.inner())");
  });
  const runtime = open(flow, model);
  const run = await runtime.run(flow, null);
  expect(run.output).toBe("42");
  expect(await runtime.nodes(run.id)).toContainEqual(
    expect.objectContaining({ path: "ask/program-1/1-inner/program-1/1-seven", origin: "model", output: 7 }),
  );
});

test("an answer that does not fit `output` goes back with its problems", async () => {
  const model = scriptedModel(["Twelve", { output: { total: "12" } }, '```json\n{"total":12}\n```']);
  const run = await runWith(model, { output: z.object({ total: z.number() }) });
  expect(run.output).toEqual({ total: 12 });
  expect(model.requests[0].output.schema).toMatchObject({ required: ["total"] });
  expect(model.requests[2].messages.at(-1).content).toMatch(/total: .*expected number/);
});

describe("repair", () => {
  test("an error goes back with its line", async () => {
    const model = modelOf("const a = null;\nreturn a.b;", "return 2");
    expect((await runWith(model)).output).toBe("2");
    expect(model.requests[1].messages.at(-1).results).toMatchObject([
      { isError: true, content: "The program failed. Line 2: TypeError: cannot read property 'b' of null" },
    ]);
  });

  test("is bounded", async () => {
    const run = await runWith(
      scriptedModel(() => program("throw new Error('again')")),
      { maxRepairs: 1 },
    );
    expect(run).toMatchObject({ error: { code: "program_failed" }, usage: { modelCalls: 2 } });
    expect(run.error.message).toMatch(/maxRepairs is 1.*again/);
  });

  test("repeats no write, not even one that was under way when the program threw", async () => {
    const paid = [];
    const pay = write("pay", async ({ to }) => {
      await new Promise((resolve) => setImmediate(resolve));
      return paid.push(to);
    });
    const broken = read("broken", () => Promise.reject(new ToolError("No.")));
    const model = modelOf(
      `await tools.pay({ to: "a", usd: 1 }); await Promise.all([tools.pay({ to: "b", usd: 1 }), tools.broken()]);`,
      "syntax error",
      `const ids = []; for (const to of "abac") ids.push(await tools.pay({ usd: 1, to })); return ids;`,
      `return tools.pay({ to: "b", usd: 1 })`,
    );
    expect((await runWith(model, { tools: [pay, broken] })).output).toBe("5");
    expect(lastReply(model.requests[2])).toMatch(/have taken effect.*\n- pay\({"to":"a","usd":1}\)\n- pay\({"to":"b"/);
    expect(lastReply(model.requests[3])).toMatch(/^\[1,2,3,4\]\n\n.*not made again: 2/);
    expect(paid).toEqual(["a", "b", "a", "c", "b"]);
  });

  test("repeats no write of a program that forgot to return", async () => {
    let count = 0;
    const model = modelOf("console.log(await tools.pay({}))", "return tools.pay({})");
    await runWith(model, { tools: [write("pay", () => ++count)], maxRepairs: 0 });
    expect(lastReply(model.requests[1])).toMatch(/returned nothing/);
    expect(count).toBe(1);
  });

  test("when it gives up, the writes are undone", async () => {
    const undone = [];
    const book = write("book", (what) => what, { compensate: (what) => undone.push(what) });
    const run = await runWith(modelOf("await tools.book('a'); await tools.book('b'); oops"), {
      tools: [book],
      maxRepairs: 0,
    });
    expect([run.status, undone]).toEqual(["failed", ["b", "a"]]);
  });
});

test("a write that fails is reported, though the program never looked", async () => {
  const pay = write("pay", () => Promise.reject(new ToolError("Card declined.")));
  const reply = await replyTo("[1].forEach(async (n) => { await tools.pay(n) }); return 'paid'", { tools: [pay] });
  expect(reply).toBe("paid\n\nThese calls failed:\n- pay(1): Card declined.");
});

test("no program runs on the last turn, and the failure has its own code", async () => {
  const run = await runWith(
    scriptedModel(() => program("return tools.a()")),
    { tools: [read("a", () => 1)], maxTurns: 3 },
  );
  expect(run).toMatchObject({ error: { code: "max_turns" }, usage: { modelCalls: 3, toolCalls: 2 } });
});

test.each([
  ["truncated", "model_truncated"],
  ["refused", "model_refused"],
])("a %s turn runs nothing", async (stop, code) => {
  const run = await runWith(scriptedModel([{ ...program("return tools.a()"), stop }]), {
    tools: [write("a", () => 1)],
  });
  expect(run).toMatchObject({ error: { code }, usage: { toolCalls: 0 } });
});

test("a budget holds inside a program", async () => {
  const code = "let n = 0; try { for (;;) n += await tools.one() } catch (error) { return [n, error.code] }";
  const reply = await replyTo(code, { tools: [read("one", () => 1)], budget: { toolCalls: 3 } });
  expect(reply).toBe('[3,"budget_exceeded"]');
});

test.each([
  [{ tools: undefined }, /needs an array of tasks/],
  [{ tools: [undefined] }, /check its import/],
  [{ tools: [read("a", () => 1), read("a", () => 2)] }, /two tools named "a"/],
  [{ prompt: "Go" }, /needs a function as "prompt"/],
  [{ maxTurns: 0 }, /"maxTurns" must be a whole number, 1 or more/],
  [{ budgets: { usd: 1 } }, /no option "budgets"/],
  [{ turnTimeoutMs: 0 }, /"turnTimeoutMs" must be/],
  [{ limits: { memoryBytes: 64 } }, /from 16777216 to/],
  [{ limits: { timeMs: 1 } }, /no limit "timeMs". Its limits are memoryBytes, cpuMs/],
])("a wrong definition is refused: %#", (options, message) => {
  expect(() => coder(options)).toThrow(message);
});

test("without a model it fails and says so", async () => {
  const task = coder();
  expect((await createRuntime({ workflows: [task] }).run(task, null)).error.code).toBe("no_model");
});

test("an answer may spell a date as text", async () => {
  const run = await runWith(scriptedModel(['"2026-03-01T09:30:00Z"']), { output: z.date() });
  expect(run.output).toEqual(new Date("2026-03-01T09:30:00Z"));
});

test("a model call is retried as often as it says", async () => {
  const model = scriptedModel(() => new Error("Away"));
  expect([(await runWith(model, { retries: 0 })).status, model.requests.length]).toEqual(["failed", 1]);
});
