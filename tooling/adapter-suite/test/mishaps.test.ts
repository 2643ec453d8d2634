import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { ask, asMessage, claude, plain, resultsFor, subjects } from "../src/subjects.ts";
import { clock, findOrder, jsonSchema, question, setUp } from "./support.ts";

describe.each(subjects)("$name", (subject) => {
  test("half an emoji, as cutting a text leaves, is not sent", async () => {
    const half = "Cut \ud83d";
    const { model, requests } = await setUp(subject, "Fine.");
    const toolCalls = [{ id: "a", name: findOrder.name, input: { id: 1, note: half } }];
    await ask(model, {
      system: half,
      tools: [{ ...findOrder, description: half }],
      messages: [
        { role: "user", content: half },
        { role: "assistant", content: half, toolCalls },
        { role: "tool", results: [{ callId: "a", name: findOrder.name, content: half }] },
        { role: "user", content: "Whole 😀 in C:\\ud83d" },
      ],
    });
    expect(JSON.stringify(requests[0].body)).not.toMatch(/(?<!\\)\\ud83d/);
    expect(requests[0].prompt).toContain("Whole 😀 in C:\\ud83d");
  });

  test.each([
    [
      "after reasoning that the server left in the text",
      '<think>\nPerhaps {"code":"no"}?\n</think>\n\n{"code":"a"}',
      "a",
    ],
    ["after reasoning that the chat template opened", 'Perhaps {"code":"no"}?\n</think>\n\n{"code":"a"}', "a"],
    ["in a fence, holding a fence", 'Here:\n```json\n{"code":"```js"}\n```', "```js"],
    ["that speaks of reasoning", '{"code":"</think>"}', "</think>"],
  ])("reads output %s", async (_, text, code) => {
    const { model } = await setUp(subject, text);
    const output = { name: "answer", schema: jsonSchema(z.object({ code: z.string() })) };
    expect((await ask(model, { output })).output).toEqual({ code });
  });

  test("arguments of any wrong shape come back for the kernel to refuse, and can be replayed", async () => {
    const input = z.object({
      tags: z.record(z.string(), z.number()),
      at: z.tuple([z.number(), z.string()]),
      note: z.string().nullish(),
      any: z.unknown(),
      pay: z.union([
        z.object({ card: z.string().optional() }),
        z.object({ iban: z.string().optional() }),
        z.array(z.int()),
      ]),
    });
    const tools = [{ name: "order", inputSchema: jsonSchema(input) }];
    const wrong = [null, 1, "x", "{", [], [null], [{ key: 1 }], [[]], {}, { item_1: {} }, { option_1: null }];
    const toolCalls = wrong.flatMap((value) => [
      { name: "order", input: Object.fromEntries(Object.keys(input.shape).map((key) => [key, value])) },
    ]);
    const { model, server } = await setUp(subject, [{ toolCalls }, "Sorry."]);
    const first = await ask(model, { messages: [question], tools });
    expect(first.toolCalls.map((call) => input.safeParse(call.input).success)).toEqual(toolCalls.map(() => false));
    await ask(model, { messages: [question, asMessage(first), resultsFor(first)], tools });
    expect(server.refusals).toEqual([]);
  });

  test.each([
    ["a password in the address", { baseURL: "http://ada:hunter22@127.0.0.1:1/v1" }, /apiKey/],
    ["a line break in a header", { headers: { "x-gateway": "hunter22\nmore" } }, /headers/],
    ["baseUrl, which would send all to the default address", { baseUrl: "http://127.0.0.1:1" }, /"baseURL"/],
    ["api_key", { api_key: "hunter22" }, /"apiKey"/],
  ])("refuses %s at once, and repeats no secret", async (_, options, advice) => {
    const error = await setUp(subject, "Hi", options).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "invalid_model", message: expect.stringMatching(advice) });
    expect(error.message).not.toContain("hunter22");
  });
});

test("prompted makes no call that the model only thought about", async () => {
  const text = 'I could send {"tool_calls":[{"name":"clock","arguments":{}}]}, but need not.\n</think>\n\nIt is noon.';
  const { model } = await setUp(plain, text);
  let streamed = "";
  const answer = await ask(model, { tools: [clock] }, (delta) => {
    streamed += delta;
  });
  expect(answer).toMatchObject({ toolCalls: [], stop: "end", text: "It is noon." });
  expect(streamed).toMatch(/\nIt is noon.$/);
});

test("Anthropic takes an address that ends in /v1, as the other vendors' do", async () => {
  const { server } = await setUp(claude, "Hi");
  const send = vi.fn(fetch);
  await ask(claude.create(server, { baseURL: `${server.anthropicURL}/v1/`, fetch: send }));
  expect(String(send.mock.calls[0][0])).toBe(`${server.anthropicURL}/v1/messages`);
});

test("Anthropic gives a long answer whole, since the timeout is the kernel's", async () => {
  const { model } = await setUp(claude, "Hi", { maxOutputTokens: 64_000, vendorOptions: { stream: false } });
  expect((await ask(model)).text).toBe("Hi");
});
