import { createRuntime, fallbackModel, llm, workflow } from "@ptc/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ask, asMessage, chat, claude, geminiThree, resultsFor } from "../src/subjects.ts";
import { clock, question, setUp } from "./support.ts";

const down = (status, rest) => ({ error: { status, ...rest } });
const backup = { text: "From the second.", usage: { input: 1000, output: 100 } };

async function pair(firstAnswers, secondAnswers = backup, [firstOptions, secondOptions] = []) {
  const first = await setUp(claude, firstAnswers, firstOptions);
  const second = await setUp(geminiThree, secondAnswers, secondOptions);
  const asked = () => [first.requests.length, second.requests.length];
  return { model: fallbackModel([first.model, second.model]), first, second, asked };
}

async function run(model, { task, budget } = {}) {
  const reply = llm({ name: "reply", input: z.string(), prompt: (text) => text, ...task });
  const main = workflow({ name: "main", input: z.string(), budget }, (g, input) => g.call("reply", reply, input));
  const runtime = createRuntime({ workflows: [main], models: { default: model } });
  onTestFinished(() => runtime.close());
  const ended = await runtime.run(main, "Hello");
  return { ...ended, attempts: (await runtime.nodes(ended.id)).find(({ path }) => path === "reply").attempts };
}

test.each([
  down(500, { headers: { "x-should-retry": "false" } }),
  down(529),
  down(429),
  down(429, { type: "insufficient_quota" }),
  { reasoning: "Hm.", fault: "cut" },
])("moves on after %j, and tries the first again next time", async (answer) => {
  const { model, asked } = await pair([answer, "From the first."]);
  expect(await ask(model)).toMatchObject({ text: backup.text, model: "gemini-3-flash-preview" });
  expect((await ask(model)).text).toBe("From the first.");
  expect(asked()).toEqual([2, 1]);
});

test.each([
  [down(400), { code: "invalid_request" }],
  [down(401), { code: "authentication" }],
  [{ stop: "refused" }, { stop: "refused" }],
])("does not hide %j behind another vendor", async (answer, expected) => {
  const { model, asked } = await pair(answer);
  expect(await ask(model).catch((error) => error)).toMatchObject(expected);
  expect(asked()).toEqual([1, 0]);
});

test("when all are down it names each, and waits for the first to come back", async () => {
  const limited = (seconds) => down(429, { headers: { "retry-after": seconds } });
  const { model } = await pair([limited("5"), { fault: "end" }], limited("60"));
  const message = expect.stringMatching(/claude.*\n.*gemini/);
  await expect(ask(model)).rejects.toMatchObject({ message, retry: true, retryAfterMs: 5000, status: 429 });
  await expect(ask(model)).rejects.toMatchObject({ retry: true, retryAfterMs: undefined, status: undefined });
});

test("leaves a vendor alone for as long as it asks", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { model, asked } = await pair([down(429, { headers: { "retry-after": "10" } }), "Back."]);
  for (const _call of [1, 2]) await ask(model);
  expect(asked()).toEqual([1, 2]);
  vi.advanceTimersByTime(10_000);
  expect((await ask(model)).text).toBe("Back.");
});

test("never joins the text of two vendors: the next attempt goes to the second", async () => {
  const { model, asked } = await pair({ text: "From the fi", fault: "end" });
  const streamed = [];
  await expect(ask(model, {}, (delta) => streamed.push(delta))).rejects.toMatchObject({ retry: true });
  expect([streamed.join(""), asked()]).toEqual(["From the fi", [1, 0]]);
  expect((await ask(model)).text).toBe(backup.text);
});

test("after a timeout the next attempt goes to the second", async () => {
  const stub = (name, generate) => ({ modelVersion: 1, provider: "test", name, generate });
  const answers = stub("b", async () => ({ text: "Here.", toolCalls: [], stop: "end" }));
  const model = fallbackModel([stub("a", () => new Promise(() => {})), answers]);
  expect(await run(model, { task: { timeoutMs: 20 } })).toMatchObject({ output: "Here.", attempts: 2 });
});

test("an abort ends the call, and counts against no vendor", async () => {
  const controller = new AbortController();
  const { model, asked } = await pair([() => new Promise(() => controller.abort("Cancelled")), "From the first."]);
  await expect(ask(model, {}, undefined, controller.signal)).rejects.toBe("Cancelled");
  expect((await ask(model)).text).toBe("From the first.");
  expect(asked()).toEqual([2, 0]);
});

const priced = [{ prices: { input: 1, output: 50 } }, { prices: { input: 2, output: 10 } }];

test("reserves at the dearest prices, and charges those of the model that answered", async () => {
  const { model, second } = await pair(down(503), backup, priced);
  const { usage, attempts } = await run(model, { budget: { usd: 0.01 } });
  expect([usage.usd, attempts]).toEqual([expect.closeTo(0.003, 9), 1]);
  expect(second.requests[0].maxOutputTokens).toBeLessThan(0.01 / 50e-6);
});

test("under a budget, a request that may have been billed is not followed by another on the same reservation", async () => {
  const { model, asked } = await pair({ reasoning: "Hm.", fault: "end" }, backup, priced);
  const context = { signal: new AbortController().signal, onText() {}, isBudgeted: true };
  await expect(model.generate({ messages: [question] }, context)).rejects.toMatchObject({ retry: true });
  expect(asked()).toEqual([1, 0]);
});

test.each([
  [undefined, 1],
  [{ usd: 10 }, 2],
])("the kernel tells it of the budget %j, so the second vendor answers in attempt %i", async (budget, attempts) => {
  const { model } = await pair({ reasoning: "Hm.", fault: "end" }, backup, priced);
  expect(await run(model, { budget })).toMatchObject({ output: backup.text, attempts });
});

test("a budget in usd needs the prices of all", async () => {
  const { model } = await pair("Hi", backup, [priced[0]]);
  expect(await run(model, { budget: { usd: 1 } })).toMatchObject({ error: { code: "no_prices" } });
});

test("takes the tightest limits", async () => {
  const limits = [{ limits: { concurrency: 8, perSecond: 1, perTenant: true } }, { limits: { concurrency: 2 } }];
  const { model } = await pair("Hi", backup, limits);
  expect(model.limits).toEqual({ concurrency: 2, perSecond: 1, perTenant: false });
});

test("a conversation moves to the second vendor and back, each seeing only its own reasoning", async () => {
  const calls = (reasoning) => ({ reasoning, toolCalls: [{ name: "clock", input: {} }] });
  const { model, first, second } = await pair([calls("First."), down(503), "Done."], calls("Second."));
  const messages = [question];
  for (const _turn of [1, 2, 3]) {
    const answer = await ask(model, { tools: [clock], messages: [...messages] });
    messages.push(asMessage(answer), resultsFor(answer));
  }
  const reasoningIn = ({ requests }) =>
    requests.at(-1).messages.flatMap((said) => (said.calls ? [said.reasoning] : []));
  expect([reasoningIn(first), reasoningIn(second)]).toEqual([["First.", undefined], [undefined]]);
});

test("needs a list of models", async () => {
  const { model } = await setUp(chat, "Hi");
  for (const given of [[], model, [model, "gpt-5"]]) expect(() => fallbackModel(given)).toThrow("list of models");
});
