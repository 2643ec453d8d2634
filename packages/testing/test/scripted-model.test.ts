import { ModelError } from "@ptc/core";
import { expect, test } from "vitest";
import { scriptedModel } from "../src/scripted-model.ts";

const ask = (model, content = "Hi", onText = () => {}) =>
  model.generate({ messages: [{ role: "user", content }] }, { signal: new AbortController().signal, onText });

test("each kind of turn becomes a response", async () => {
  const down = new ModelError("Overloaded", { retry: true });
  const model = scriptedModel([
    "Hello",
    { output: { symbol: "AAPL" }, usage: { outputTokens: 7 } },
    { toolCalls: [1, 2].map((page) => ({ name: "search", input: { page } })) },
    { text: "Half a", stop: "truncated" },
    down,
    async ({ messages }) => `You said ${messages[0].content}`,
  ]);
  const streamed = [];
  expect(await ask(model, "Hi", (text) => streamed.push(text))).toMatchObject({ text: "Hello", stop: "end" });
  expect(streamed).toEqual(["Hello"]);
  expect(await ask(model)).toMatchObject({
    text: '{"symbol":"AAPL"}',
    output: { symbol: "AAPL" },
    usage: { inputTokens: 0, outputTokens: 7 },
  });
  expect(await ask(model)).toMatchObject({ stop: "tool_calls", toolCalls: [{ id: "call_3_1" }, { id: "call_3_2" }] });
  expect(await ask(model)).toMatchObject({ stop: "truncated" });
  await expect(ask(model)).rejects.toBe(down);
  expect((await ask(model, "bye")).text).toBe("You said bye");
  expect(model.requests).toHaveLength(6);
});

test("a function answers every request, and requests are kept as they were sent", async () => {
  const model = scriptedModel(({ messages }) => String(messages.length));
  const request = { messages: [{ role: "user", content: "a" }] };
  await model.generate(request, { onText() {} });
  request.messages.push({ role: "user", content: "b" });
  expect((await model.generate(request, { onText() {} })).text).toBe("2");
  expect(model.requests.map(({ messages }) => messages.length)).toEqual([1, 2]);
});

test("running out names the request and is not retried", async () => {
  const model = scriptedModel(["Only one"]);
  await ask(model);
  await expect(ask(model, "And another thing")).rejects.toMatchObject({
    code: "invalid_script",
    retry: false,
    message: expect.stringMatching(/has 1 turn, but got request 2.*And another thing/),
  });
});

test.each([[{ symbol: "AAPL" }], [42], [["a"]], [undefined]])("the bare value %j is refused with the fix", (turn) =>
  expect(ask(scriptedModel([turn]))).rejects.toThrow("{ output: value }"),
);
