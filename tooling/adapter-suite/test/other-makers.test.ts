import { openaiCompatible } from "@ptc/adapter-openai";
import { expect, test, vi } from "vitest";
import { ask, asMessage, deepseekChat, local, qwenChat, resultsFor } from "../src/subjects.ts";
import { clock, findOrder, question, setUp } from "./support.ts";

const inserted = { role: "assistant", content: "", toolCalls: [{ id: "$1", name: "clock", input: {} }] };
const withInsertedCall = { tools: [clock], messages: [question, inserted, resultsFor(inserted)] };

test.each([
  [deepseekChat, {}, "auto", "json_object"],
  [deepseekChat, { thinking: { type: "disabled" } }, { name: "clock" }, "json_object"],
  [qwenChat, {}, "auto", undefined],
  [qwenChat, { enable_thinking: false }, { name: "clock" }, "json_object"],
])("$0.name with $1 is held to what it can be", async (subject, vendorOptions, choice, format) => {
  const { model, requests } = await setUp(subject, { json: { id: 1 } }, { vendorOptions });
  await ask(model, { tools: [clock], toolChoice: { name: "clock" } });
  expect((await ask(model, { output: { name: "order", schema: findOrder.inputSchema } })).output).toEqual({ id: 1 });
  expect([requests[0].toolChoice, requests[1].body.response_format?.type]).toEqual([choice, format]);
  expect(requests[0].body.parallel_tool_calls).toBe(subject === qwenChat ? true : undefined);
});

test("DeepSeek is told of an inserted call in words if it refuses one, and keeps its own calls", async () => {
  const refusesInserted = ({ messages }) =>
    messages.some(({ calls, reasoning }) => calls && !reasoning) ? { error: { status: 400 } } : "Done.";
  const own = { reasoning: "Hm.", toolCalls: [{ name: "clock", input: {} }] };
  const { model, requests } = await setUp(deepseekChat, [own, refusesInserted]);
  const first = await ask(model, { tools: [clock] });
  const messages = [...withInsertedCall.messages, asMessage(first), resultsFor(first)];
  expect((await ask(model, { tools: [clock], messages })).text).toBe("Done.");
  expect(requests).toHaveLength(3);
  expect(requests[2].messages).toMatchObject([
    { text: question.content },
    { role: "user", text: expect.stringContaining('{"tool":"clock","arguments":{},"result":"Result of clock"}') },
    { reasoning: "Hm.", calls: [{ name: "clock" }] },
    { role: "tool" },
  ]);
});

test.each(["mistral-small", "google/gemini-3-flash"])("%s behind a gateway takes an inserted call", async (name) => {
  const { model } = await setUp(local, "Done.", { model: name });
  expect((await ask(model, withInsertedCall)).text).toBe("Done.");
});

test.each([
  ["mistral-small", ["user", "assistant", "tool", "assistant", "user"]],
  ["gemma3", ["user", "assistant", "tool", "user"]],
])("%s takes the user's words right after a result", async (name, roles) => {
  const { model, requests } = await setUp(local, "Done.", { model: name });
  await ask(model, { tools: [clock], messages: [...withInsertedCall.messages, question] });
  expect(requests[0].messages.map(({ role }) => role)).toEqual(roles);
});

test.each([
  ["Qwen", qwenChat, { vendorOptions: { enable_thinking: false } }, /^search_\w{6}$/],
  ["Qwen behind a gateway", local, { model: "qwen/qwen3-coder-plus" }, /^search_\w{6}$/],
  ["another model", local, { model: "gemma3" }, /^search$/],
])("%s can call a tool named search", async (_name, subject, options, wireName) => {
  const calls = ({ tools }) => ({ toolCalls: [{ name: tools[0].name, input: {} }] });
  const { model, requests } = await setUp(subject, [calls, "Done."], options);
  const tools = [{ ...clock, name: "search" }];
  const answer = await ask(model, { tools, toolChoice: { name: "search" } });
  expect(answer.toolCalls).toMatchObject([{ name: "search" }]);
  await ask(model, { tools, messages: [question, asMessage(answer), resultsFor(answer)] });
  expect(requests[1].tools[0].name).toMatch(wireName);
  expect(requests[1].messages[1].calls[0].name).toMatch(wireName);
});

test.each([deepseekChat, qwenChat, local])("$name is sent nothing of an OpenAI account", async (subject) => {
  for (const name of ["API_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "private");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private\nAuthorization: Bearer private");
  const { model, requests } = await setUp(subject, "Hi");
  await ask(model);
  expect(JSON.stringify(requests[0].headers)).not.toContain("private");
});

test("a compatible server needs its address, and no key", async () => {
  expect(() => openaiCompatible({ model: "m", apiKey: "k" })).toThrow("baseURL");
  vi.stubEnv("OPENAI_API_KEY", "private");
  const { server } = await setUp(local, "Hi");
  await expect(ask(openaiCompatible({ model: "m", baseURL: server.localURL }))).rejects.toThrow("provided: none.");
});
