import { expect, test, vi } from "vitest";
import { ask, asMessage, geminiThree, resultsFor } from "../src/subjects.ts";
import { clock, events, findOrder, json, question, setUp } from "./support.ts";

const candidate = (parts, finishReason) => ({ candidates: [{ content: { role: "model", parts }, finishReason }] });
const call = { functionCall: { name: "clock", args: {} } };
const failure = (code, status, message, ...details) => ({
  raw: {
    status: code,
    contentType: "application/json",
    body: JSON.stringify({ error: { code, status, message, details } }),
  },
});

test.each([
  [json(candidate([call], "PROHIBITED_CONTENT")), { stop: "refused", toolCalls: [] }],
  [json(candidate([call], "RECITATION")), { stop: "refused" }],
  [json({ promptFeedback: { blockReason: "OTHER" } }), { stop: "refused" }],
  [json(candidate([call], "CONTINUATION")), { stop: "truncated", toolCalls: [] }],
  [json(candidate([call], "NOT_YET_INVENTED")), { stop: "truncated" }],
  [json(candidate([{ functionCall: { name: "clock", willContinue: true } }], "STOP")), { stop: "truncated" }],
  [json(candidate([], "MALFORMED_FUNCTION_CALL")), { code: "invalid_response", retry: true, status: undefined }],
  [json(candidate([], "UNEXPECTED_TOOL_CALL")), { code: "invalid_response", retry: true }],
  [json(candidate([], "MISSING_THOUGHT_SIGNATURE")), { code: "invalid_request", retry: false }],
  [failure(400, "INVALID_ARGUMENT", "API key not valid.", { reason: "API_KEY_INVALID" }), { code: "authentication" }],
  [
    failure(400, "INVALID_ARGUMENT", "The input token count (2000000) exceeds the maximum number of tokens allowed."),
    { code: "context_too_long" },
  ],
  [
    failure(429, "RESOURCE_EXHAUSTED", "Check your billing details.", { retryDelay: "1.5s" }),
    { code: "rate_limited", retryAfterMs: 1500 },
  ],
  [
    failure(
      429,
      "RESOURCE_EXHAUSTED",
      "Quota.",
      { violations: [{ quotaId: "RequestsPerDayPerProject" }] },
      { retryDelay: "9s" },
    ),
    { code: "quota_exceeded", retry: false },
  ],
  [
    events(candidate([{ text: "Hi" }]), { error: { code: 503, status: "UNAVAILABLE", message: "Busy." } }),
    { code: "overloaded", retry: true, status: undefined },
  ],
])("reads ending %#", async (answer, expected) => {
  const { model } = await setUp(geminiThree, answer);
  expect(await ask(model).catch((error) => error)).toMatchObject(expected);
});

test("calls without ids go back without them, and a result stays text", async () => {
  const toolCalls = [1, 2].map(() => ({ id: "", name: "clock", input: {} }));
  const { model, requests } = await setUp(geminiThree, [{ toolCalls }, "Done."]);
  const first = await ask(model, { tools: [clock] });
  const results = first.toolCalls.map(({ id }, index) => ({ callId: id, name: "clock", content: `{"$ref":${index}}` }));
  await ask(model, { tools: [clock], messages: [question, asMessage(first), { role: "tool", results }] });
  expect(requests[1].body.contents.slice(1).map(({ parts }) => parts)).toEqual([
    [{ ...call, thoughtSignature: expect.not.stringContaining("skip") }, call],
    results.map(({ content }) => ({ functionResponse: { name: "clock", response: { output: content } } })),
  ]);
});

test.each([
  ["gemini-2.5-flash", undefined, false],
  ["gemini-3-pro-preview", "skip_thought_signature_validator", true],
  ["gemini-flash-latest", "skip_thought_signature_validator", true],
])("%s gets the signature and the output format that it takes", async (name, signature, formats) => {
  const { model, requests } = await setUp(geminiThree, { json: { id: 1 } }, { model: name });
  const inserted = { role: "assistant", content: "", toolCalls: [{ id: "a", name: "clock", input: {} }] };
  const output = { name: "order", schema: findOrder.inputSchema };
  const answer = await ask(model, { tools: [clock], output, messages: [question, inserted, resultsFor(inserted)] });
  expect(answer.output).toEqual({ id: 1 });
  expect(requests[0].body.contents[1].parts[0].thoughtSignature).toBe(signature);
  expect([requests[0].output !== undefined, requests[0].system === ""]).toEqual([formats, formats]);
});

test("builds nested arguments from their pieces", async () => {
  const piece = (...partialArgs) => candidate([{ functionCall: { partialArgs, willContinue: true } }]);
  const { model } = await setUp(
    geminiThree,
    events(
      candidate([{ functionCall: { name: "save", willContinue: true } }]),
      piece({ jsonPath: "$.rows[0].name", stringValue: "A" }, { jsonPath: "$.rows[0].name", stringValue: "da" }),
      piece({ jsonPath: "$.rows[1]", numberValue: 0 }, { jsonPath: "$['a.b']", nullValue: "NULL_VALUE" }),
      piece({ jsonPath: "$.__proto__.polluted", boolValue: false }),
      candidate([{ functionCall: {} }], "STOP"),
    ),
  );
  expect(JSON.stringify((await ask(model)).toolCalls[0].input)).toBe(
    '{"rows":[{"name":"Ada"},0],"a.b":null,"__proto__":{"polluted":false}}',
  );
});

test("merges options into the REST body, takes a URL with its version, and ignores settings for Vertex AI", async () => {
  vi.stubEnv("GOOGLE_GENAI_USE_VERTEXAI", "true");
  const { server, requests } = await setUp(geminiThree, "Hi");
  const vendorOptions = {
    generationConfig: { thinkingConfig: { thinkingLevel: "low" } },
    tools: [{ googleSearch: {} }],
  };
  const model = geminiThree.create(server, {
    baseURL: `${server.geminiURL}/v1beta/`,
    vendorOptions,
    maxOutputTokens: 9,
  });
  await ask(model, { tools: [clock] });
  expect(requests[0].body).toMatchObject({
    generationConfig: { maxOutputTokens: 9, ...vendorOptions.generationConfig },
    tools: [{ functionDeclarations: [{ name: "clock" }] }, { googleSearch: {} }],
  });
});

test("refuses a GIF before any request", async () => {
  const { model } = await setUp(geminiThree, "Hi");
  const messages = [{ role: "user", content: [{ data: new Uint8Array(1), mediaType: "image/gif" }] }];
  await expect(ask(model, { messages })).rejects.toMatchObject({ code: "unsupported_media", status: undefined });
});
