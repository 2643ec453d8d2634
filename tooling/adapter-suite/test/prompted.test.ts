import { prompted } from "@ptc/adapter-prompted";
import { expect, test } from "vitest";
import { ask } from "../src/subjects.ts";
import { clock, findOrder } from "./support.ts";

const find = { ...findOrder, name: "find" };

/** Asks a model that writes this, a character at a time. */
async function read(text, request = { tools: [find, clock] }, stop = "end") {
  const model = prompted({
    modelVersion: 1,
    provider: "test",
    name: "weak",
    async generate(_request, { onText }) {
      for (const character of text) onText(character);
      return { text, toolCalls: [], stop, usage: { inputTokens: 1, outputTokens: 1 } };
    },
  });
  let streamed = "";
  const response = await ask(model, request, (delta) => {
    streamed += delta;
  });
  expect(streamed).toBe(response.text);
  return response;
}

test.each([
  ['{"tool_calls":[{"name":"find","arguments":{"id":7}}]}', ""],
  [
    'I will look {briefly}.\n```json\n{"tool_calls": [{"name": "find", "arguments": {"id": 7,},}]}\n```\nDone!',
    "I will look {briefly}.",
  ],
  ["{tool_calls: [{name: 'find', arguments: {id: 7, note: None}}]} // it's there", ""],
  ['Sure.\n```\n{"tool_calls":[{"name":"find","arguments":{"id":7}\n```', "Sure."],
  ['<tool_call>\n{"name": "find", "arguments": {"id": 7}}\n</tool_call>', ""],
  ['[TOOL_CALLS] [{"arguments": "{\\"id\\": 7}", "name": "find"}]', ""],
  ['{"tool_calls":[{"id":"1","type":"function","function":{"name":"find","arguments":"{\\"id\\":7}"}}]}', ""],
  ['{"tool": "find", "parameters": {"id": 7}}', ""],
  ['{"tool_calls":{"name":"find","id":7}}', ""],
  ["{“tool_calls”: [{“name”: “find”, “arguments”: {“id”: 7}}]}", ""],
  ['<think>Or {"name":"clock","arguments":{}}?</think>\nLooking. {"name":"find","arguments":{"id":7}}', "Looking."],
  ['{"name":"find","arguments":{"id":7}}\n{"tool_results":[]}\n{"name":"clock","arguments":{}}', ""],
])("reads the call in %j", async (written, text) => {
  const response = await read(written);
  expect(response).toMatchObject({ text, stop: "tool_calls" });
  expect(response.toolCalls).toEqual([{ id: expect.any(String), name: "find", input: { id: 7 } }]);
});

test("keeps brackets, fences and quotes within arguments, and reads calls written apart", async () => {
  const note = 'a } ```json </tool_call> "b" {\'c ]';
  const written = [
    { name: "find", arguments: { id: 1, note } },
    { name: "clock", arguments: {} },
  ];
  const { toolCalls } = await read(written.map((call) => `<tool_call>${JSON.stringify(call)}</tool_call>`).join("\n"));
  expect(toolCalls.map(({ input }) => input)).toEqual([{ id: 1, note }, {}]);
});

test.each([
  "It costs `5` [see below] if a < b.  ",
  '{"name": "Ada", "input": "text"}',
  '{"name": "find"}',
  '{"name": "find", "arguments": {}, "description": "One of my tools."}',
])("takes %j for an answer", async (text) => {
  expect(await read(text)).toMatchObject({ text, stop: "end", toolCalls: [] });
});

test.each([
  ['{"name":"find","arguments":{"id":0}}', /\/id/],
  ['{"name":"find","arguments":{}}', /required property "id"/],
  ['{"tool_calls":[{"name":"find","arguments":[7]}]}', /not a JSON object/],
  ['{"tool_calls":[{"name":"find","arguments":{"id":7,"note":"Refund unl', /not a JSON object/],
])("reports what is wrong with %j", async (written, problem) => {
  expect((await read(written)).toolCalls).toMatchObject([{ name: "find", problem: expect.stringMatching(problem) }]);
});

test("repairs nothing that the limit on output cut off", async () => {
  const cut = '{"tool_calls":[{"name":"find","arguments":{"id":7';
  expect(await read(cut, { tools: [find] }, "truncated")).toMatchObject({ stop: "truncated", toolCalls: [] });
});

test.each([
  ["The order is {id: 7,}. Anything else?", { id: 7 }],
  ['Either {"id": 7} or {"id": 8}.', undefined],
])("reads the output in %j", async (text, output) => {
  expect((await read(text, { output: { name: "order", schema: find.inputSchema } })).output).toEqual(output);
});

test("needs a model", () => {
  expect(() => prompted({ model: "gemma" })).toThrow("takes a model");
});
