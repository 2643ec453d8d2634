import { decision, llm, ModelError, memoryStore, modelTurn, routine } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { flow, hang, scriptedModel, setUp } from "./support.ts";

const ask = (options = {}) => llm({ name: "ask", input: z.any(), prompt: (text) => `Q: ${text}`, ...options });
const Ticker = z.object({ symbol: z.string().max(5) });

function withModel(turns, modelOptions = {}) {
  const model = scriptedModel(turns, modelOptions);
  return { model, ...setUp({ models: { default: model } }) };
}

describe("llm", () => {
  test("journals what was shown, the tokens and the cost", async () => {
    const usage = { inputTokens: 1000, cachedInputTokens: 400, outputTokens: 100 };
    const { run } = withModel([{ text: "A", usage }], { name: "m1", prices: { input: 2, cachedInput: 1, output: 10 } });
    expect(await run(ask({ system: "Be brief" }), "why")).toMatchObject({
      output: "A",
      usage: { inputTokens: 1000, outputTokens: 100, modelCalls: 1, usd: 0.0026 },
      nodes: {
        ask: { by: "model", model: "m1", usage, prompt: { system: "Be brief", messages: [{ content: "Q: why" }] } },
      },
    });
  });

  test("repairs once, quoting the problems, even with no retries", async () => {
    const { run, model } = withModel([{ output: { symbol: "Apple Inc." } }, '```json\n{"symbol":"AAPL"}\n```']);
    expect((await run(ask({ output: Ticker, retries: 0 }))).output).toEqual({ symbol: "AAPL" });
    expect(model.requests[1].messages.slice(1)).toMatchObject([
      { role: "assistant", content: '{"symbol":"Apple Inc."}' },
      { role: "user", content: expect.stringMatching(/symbol: Too big/) },
    ]);
  });

  test("does not repair twice", async () => {
    const { run } = withModel(() => "Sure!");
    expect(await run(ask({ output: Ticker }))).toMatchObject({
      error: { code: "invalid_output" },
      usage: { modelCalls: 2 },
    });
  });

  test.each(["truncated", "refused"])("never passes on an answer that was %s", async (stop) => {
    const { run } = withModel(() => ({ output: { symbol: "AAPL" }, stop, usage: { outputTokens: 7 } }));
    expect(await run(ask({ output: Ticker }))).toMatchObject({
      error: { code: `model_${stop}` },
      usage: { modelCalls: 1, outputTokens: 7 },
    });
    expect((await run(ask({ fallback: () => "Sorry" }))).nodes.ask).toMatchObject({ output: "Sorry", by: "fallback" });
  });

  test("after a timeout allows half as long again, and asks for a direct answer", async () => {
    const { run, model } = withModel([hang, hang, "A"]);
    const { nodes } = await run(ask());
    const [first, second] = nodes.ask.failures.map(({ at }) => at);
    expect(first).toBe(60_000);
    expect(second - first).toBeGreaterThanOrEqual(90_000);
    expect(model.requests.map(({ system }) => /directly/.test(system))).toEqual([false, true, true]);
  });

  test("retries only the vendor's faults that say so", async () => {
    const { run } = withModel([
      new ModelError("Busy", { retry: true, status: 529 }),
      new ModelError("Bad key", { status: 401 }),
    ]);
    expect(await run(ask())).toMatchObject({ error: { message: "Bad key" }, usage: { modelCalls: 2 } });
  });

  test("without a model, takes its fallback and says so, or names the fix", async () => {
    const { run } = setUp();
    expect(await run(ask({ fallback: () => "Plain" }))).toMatchObject({
      usage: { modelCalls: 0 },
      nodes: { ask: { output: "Plain", by: "fallback", reason: expect.stringMatching(/No model/) } },
    });
    expect((await withModel([]).run(ask({ model: "defualt" }))).error.message).toMatch(/Did you mean "default"/);
  });

  test("under a budget, the answer is bounded by what is left, and usd needs prices", async () => {
    const { run, model } = withModel(() => "A");
    await run(flow((g) => g.call("a", ask(), "x"), { budget: { tokens: 500 } }));
    expect(model.requests[0].maxOutputTokens).toBeLessThan(500);
    expect((await run(flow((g) => g.call("a", ask(), "x"), { budget: { usd: 1 } }))).error.code).toBe("no_prices");
  });
});

describe("decision", () => {
  const topic = decision({
    name: "topic",
    input: z.object({ text: z.string(), card: z.string() }),
    choices: { refund: "Wants money back", other: "Anything else" },
    rules: ({ text }) => (text.includes("refund") ? "refund" : undefined),
    summary: ({ text }) => text,
    fallback: "other",
  });

  test("asks no model when a rule applies", async () => {
    expect(await withModel([]).run(topic, { text: "refund me", card: "" })).toMatchObject({
      nodes: { topic: { by: "rule" } },
      usage: { modelCalls: 0 },
    });
  });

  test.each([[{ output: { choice: "refund" } }], ["refund"], ['"refund"']])(
    "takes %j, and sends only the summary and the candidates",
    async (turn) => {
      const { run, model } = withModel([turn]);
      expect((await run(topic, { text: "money back", card: "4111-1111" })).nodes.topic).toMatchObject({
        output: "refund",
        by: "model",
      });
      expect(JSON.stringify(model.requests)).toMatch(/Wants money back/);
      expect(JSON.stringify(model.requests)).not.toMatch(/4111/);
    },
  );
});

test("the journal holds only what each model turn adds, and a resume sends the whole", async () => {
  const turn = modelTurn();
  const chat = routine({
    name: "chat",
    input: z.any(),
    async run(_, context) {
      const messages = [];
      for (let index = 0; index < 20; index++) {
        if (index === 10) await context.receive("go", "go", z.any());
        messages.push({ role: "user", content: `question ${index}` });
        const { text } = await context.call(`turn-${index}`, turn, { system: "the system text", messages });
        messages.push({ role: "assistant", content: text });
      }
    },
  });
  const model = scriptedModel(() => "answer");
  const options = { workflows: [chat], models: { default: model }, store: memoryStore() };
  const { id } = await setUp(options).run(chat);
  const { runtime, resume } = setUp(options);
  await runtime.send(id, "go", null);
  const { status, nodes } = await resume(id);

  expect(status).toBe("succeeded");
  expect(model.requests.at(-1).messages).toHaveLength(39);
  expect(nodes["turn-19"].input).toEqual(model.requests.at(-1));
  const journal = JSON.stringify(await Array.fromAsync(runtime.events(id)));
  expect([journal.match(/question 0/g).length, journal.match(/the system text/g).length]).toEqual([1, 1]);
});
