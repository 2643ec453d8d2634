import { inspect } from "node:util";
import { ModelError } from "@ptc/core";
import { conservative } from "@ptc/schema";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { API_KEY, ask, asMessage, resultsFor, subjects } from "../src/subjects.ts";
import { clock, findOrder, jsonSchema, outputSchemaOf, question, setUp } from "./support.ts";

const tools = [findOrder, clock];
const callsBoth =
  (extra = {}) =>
  (request) => ({
    toolCalls: [
      { name: request.tools[0].name, input: { id: 7, note: null } },
      { name: "clock", input: {} },
    ],
    ...extra,
  });
const mapAsAskedFor = (request) => ({
  json: outputSchemaOf(request).properties.value ? { value: [{ key: "a", value: 1 }] } : { a: 1 },
});
const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree);
  },
});

describe.each(subjects)("$name", (subject) => {
  const sentId = (id) => (subject.calls === "in the text" ? expect.any(String) : id);

  describe.each([false, true])("answered whole: %s", (whole) => {
    test("gives text and usage", async () => {
      const text = "Grüße, 世界 🌍! This arrives in several pieces.";
      const { model, requests } = await setUp(subject, {
        text,
        whole,
        usage: { input: 100, output: 30, cached: 60, reasoning: 10 },
      });
      const deltas = [];
      const response = await ask(model, { system: "Be brief.", maxOutputTokens: 200 }, (delta) => deltas.push(delta));
      expect(response).toMatchObject({ text, stop: "end", toolCalls: [], model: model.name, id: expect.any(String) });
      expect(response.usage).toEqual({
        inputTokens: 100,
        outputTokens: 30,
        cachedInputTokens: 60,
        reasoningTokens: 10,
      });
      expect(deltas.join("")).toBe(text);
      expect(deltas.length > 1).toBe(!whole);
      expect(requests).toMatchObject([{ system: "Be brief.", prompt: "Hello", maxOutputTokens: 200 }]);
    });

    test("does without usage", async () => {
      const { model } = await setUp(subject, { text: "Hi", whole, usage: null });
      expect((await ask(model)).usage).toEqual({ inputTokens: 0, outputTokens: 0 });
    });

    test("maps parallel calls back, and replays them with their reasoning", async () => {
      const { model, requests } = await setUp(subject, [
        callsBoth({ text: "Looking.", reasoning: "Two lookups.", whole }),
        "Shipped.",
      ]);
      const first = await ask(model, { messages: [question], tools });
      expect(first.stop).toBe("tool_calls");
      expect(first.toolCalls.map(({ name, input }) => [name, input])).toEqual([
        ["orders.find", { id: 7 }],
        ["clock", {}],
      ]);
      expect(requests[0].tools.map((tool) => tool.strict)).toEqual([subject.strictTools, subject.strictTools]);
      expect(JSON.parse(JSON.stringify(first.vendorState))).toStrictEqual(first.vendorState);
      await ask(model, { messages: [question, asMessage(first), resultsFor(first)], tools });
      expect(requests[1].messages).toMatchObject([
        { role: "user" },
        {
          text: "Looking.",
          reasoning: "Two lookups.",
          calls: [{ name: requests[0].tools[0].name, input: { id: 7 } }, { name: "clock" }],
        },
        { callId: sentId(first.toolCalls[0].id), text: "Result of orders.find" },
        { callId: sentId(first.toolCalls[1].id), text: "Result of clock" },
      ]);
    });

    test.each(["truncated", "refused"])("offers nothing to act on when %s", async (stop) => {
      const { model } = await setUp(subject, callsBoth({ json: { value: 1 }, stop, whole }));
      const response = await ask(model, { tools, output: { name: "n", schema: { type: "number" } } });
      expect(response).toMatchObject({ stop, toolCalls: [] });
      expect(response).not.toHaveProperty("output");
      expect(response.usage.outputTokens).toBeGreaterThan(0);
    });
  });

  test.each([
    ["an object", z.object({ a: z.string(), b: z.number().optional() }), '{"a":"x","b":null}', { a: "x" }],
    ["an object without its nulls", z.object({ a: z.string(), b: z.number().optional() }), '{"a":"x"}', { a: "x" }],
    ["an object with its own `value`", z.object({ value: z.number() }), '{"value":3}', { value: 3 }],
    ["an enum", z.enum(["refund", "other"]), '{"value":"refund"}', "refund"],
    ["an enum unwrapped", z.enum(["refund", "other"]), '"refund"', "refund"],
    ["an enum as a bare word", z.enum(["refund", "other"]), "refund\n", "refund"],
    ["a bare word that reads as a number", z.enum(["1", "2"]), "2", "2"],
    ["a number where text would also do", z.union([z.string(), z.number()]), "2", 2],
    ["false", z.boolean(), "false", false],
    ["null", z.string().nullable(), '{"value":null}', null],
    ["a list unwrapped", z.array(z.number()), "[1,2]", [1, 2]],
    ["a map", z.record(z.string(), z.number()), mapAsAskedFor, { a: 1 }],
    ["a map as it is", z.record(z.string(), z.number()), '{"value":1}', { value: 1 }],
    ["a tuple as it is", z.tuple([z.string(), z.number()]), '["a",1]', ["a", 1]],
    [
      "a union unwrapped",
      z.union([z.object({ a: z.string() }), z.object({ b: z.number().optional() })]),
      '{"b":1}',
      { b: 1 },
    ],
    [
      "a tree",
      tree,
      '{"name":"a","children":[{"name":"b","children":[]}]}',
      { name: "a", children: [{ name: "b", children: [] }] },
    ],
    ["a fenced value", z.object({ a: z.string() }), 'Here:\n```json\n{"a":"x"}\n```', { a: "x" }],
    ["an invalid value, for the kernel to judge", z.object({ a: z.number().max(1) }), '{"a":5}', { a: 5 }],
    ["prose", z.enum(["refund", "other"]), "I think it is a refund.", undefined],
    ["broken JSON", z.string(), '{"value":"ab', undefined],
  ])("reads output: %s", async (_name, schema, text, expected) => {
    const { model, requests } = await setUp(subject, text);
    const response = await ask(model, { output: { name: "the answer", schema: jsonSchema(schema) } });
    expect(response.output).toStrictEqual(expected);
    expect(outputSchemaOf(requests[0]).type).toBe("object");
    if (schema !== tree) expect(requests[0].output?.strict === true).toBe(subject.outputFormat);
  });

  test("works with streaming turned off", async () => {
    const { model, requests } = await setUp(subject, "Hi", { vendorOptions: { stream: false } });
    expect(await ask(model)).toMatchObject({ text: "Hi", stop: "end", usage: { outputTokens: 1 } });
    expect(requests[0].streams).toBe(false);
  });

  test("reports unreadable arguments and unknown tools, and can go on after them", async () => {
    const canBeUnreadable = subject.calls !== "as objects";
    const toolCalls = [
      { name: "clock", input: canBeUnreadable ? '{"zone"; ]{' : {} },
      { name: "no.such", input: { a: 1 } },
      { name: "clock", input: "" },
    ];
    const { model } = await setUp(subject, [{ toolCalls, reasoning: "Hm." }, "Sorry."]);
    const first = await ask(model, { messages: [question], tools });
    expect(first.toolCalls).toMatchObject([
      canBeUnreadable ? { input: expect.stringContaining("zone"), problem: expect.any(String) } : {},
      { name: "no.such" },
      { input: {} },
    ]);
    expect((await ask(model, { messages: [question, asMessage(first), resultsFor(first)], tools })).text).toBe(
      "Sorry.",
    );
  });

  test("gives calls that lack ids their own", async () => {
    const { model } = await setUp(subject, {
      toolCalls: ["", "", "a", "a"].map((id) => ({ id, name: "clock", input: {} })),
    });
    const ids = (await ask(model, { tools })).toolCalls.map(({ id }) => id);
    expect(new Set(ids.filter(Boolean)).size).toBe(4);
  });

  test("passes tool choice on, or asks in words where it is refused", async () => {
    const { model, requests } = await setUp(subject, "Fine.");
    for (const toolChoice of ["none", "required", { name: "orders.find" }]) await ask(model, { tools, toolChoice });
    const { name } = requests[1].tools[0];
    const asked = ({ toolChoice, prompt }) =>
      /^Call .* now\.$/m.test(prompt) ? "words" : toolChoice?.name === name ? "named" : toolChoice;
    expect(requests.slice(1).map(asked)).toEqual(subject.forces);
    expect(requests[0].toolChoice === "none" || requests[0].tools.length === 0).toBe(true);
    if (subject.forces[1] === "words") expect(requests[2].prompt).toContain(name);
    if (subject.forces[1] === "required") expect(requests[2].tools).toMatchObject([{ name }]);
    await expect(ask(model, { tools, toolChoice: { name: "nope" } })).rejects.toMatchObject({
      code: "invalid_request",
      retry: false,
    });
  });

  test("takes inserted calls with any ids, failed results and blank messages", async () => {
    const { model, requests } = await setUp(subject, "Fine.");
    const toolCalls = [
      { id: `run/1:${"x".repeat(90)}`, name: "orders.find", input: { id: 1, note: undefined } },
      { id: "same", name: "gone.tool", input: "text" },
    ];
    const inserted = { role: "assistant", content: "", toolCalls };
    const failed = {
      role: "tool",
      results: toolCalls.map(({ id, name }) => ({ callId: id, name, content: "", isError: true })),
    };
    const blank = { role: "assistant", content: "" };
    await ask(model, {
      tools,
      messages: [
        question,
        inserted,
        resultsFor(inserted),
        inserted,
        failed,
        question,
        blank,
        question,
        { role: "assistant", content: "Well" },
      ],
    });
    expect(
      requests[0].messages.filter(({ role }) => role === "tool").map(({ text }) => /error|failed/i.test(text)),
    ).toEqual([false, false, true, true]);
  });

  test.each([
    ["adds a call", (calls) => [...calls, { id: "extra", name: "clock", input: {} }], true],
    ["rewrites a call", ([first, second]) => [{ ...first, input: { id: 8 } }, second], true],
    ["removes the calls", () => [], false],
  ])("sends a valid transcript when the program %s", async (_name, change, keepsReasoning) => {
    const { model, requests } = await setUp(subject, [callsBoth({ reasoning: "Hm." }), "Done."]);
    const first = await ask(model, { messages: [question], tools });
    const changed = { ...first, toolCalls: change(first.toolCalls) };
    await ask(model, { messages: [question, asMessage(changed), resultsFor(changed), question], tools });
    const sent = requests[1].messages.flatMap((message) => message.calls ?? []);
    expect(sent).toMatchObject(changed.toolCalls.map(({ id, input }) => ({ id: sentId(id), input })));
    if (keepsReasoning) expect(requests[1].messages[1].reasoning).toBe("Hm.");
  });

  test.each(subjects.filter((other) => other !== subject))(
    "goes on with a transcript begun on $name",
    async (other) => {
      const { model, server, requests } = await setUp(subject, [callsBoth({ reasoning: "Private." }), "Done."]);
      const first = await ask(other.create(server), { messages: [question], tools });
      await ask(model, { messages: [question, asMessage(first), resultsFor(first)], tools });
      expect(requests[1].messages[1].calls).toHaveLength(2);
      expect(requests[1].messages[1].reasoning).toBeFalsy();
    },
  );

  test("keeps a request with many tools within the vendor's limits", async () => {
    const { model, requests } = await setUp(subject, { json: { id: 1 } });
    const many = Array.from({ length: 40 }, (_, index) => ({ ...findOrder, name: `${"long.".repeat(20)}${index}` }));
    await ask(model, { tools: many, output: { name: "order", schema: findOrder.inputSchema } });
    expect(requests[0].tools).toHaveLength(40);
    expect(requests[0].tools[0].strict).toBe(subject.strictTools);
    expect(outputSchemaOf(requests[0]).properties).toHaveProperty("id");
  });

  test("takes an output beside a forced call", async () => {
    const { model } = await setUp(subject, callsBoth());
    const output = { name: "n", schema: { type: "number" } };
    expect((await ask(model, { tools, output, toolChoice: "required" })).stop).toBe("tool_calls");
  });

  test("takes a call inserted before any question, and one after the model's own", async () => {
    const { model, requests } = await setUp(subject, [callsBoth({ reasoning: "Hm." }), "Done."]);
    const inserted = (id) => ({ role: "assistant", content: "", toolCalls: [{ id, name: "clock", input: {} }] });
    const opening = [inserted("$1"), resultsFor(inserted("$1")), question];
    const first = await ask(model, { messages: opening, tools });
    const reversed = { role: "tool", results: resultsFor(first).results.reverse() };
    await ask(model, {
      messages: [...opening, asMessage(first), reversed, inserted("$2"), resultsFor(inserted("$2"))],
      tools,
    });
    expect(requests[1].messages.slice(0, requests[0].messages.length)).toEqual(requests[0].messages);
    expect(requests[1].messages.filter(({ role }) => role === "tool").map(({ text }) => text)).toEqual(
      ["clock", "orders.find", "clock", "clock"].map((name) => `Result of ${name}`),
    );
  });

  test("sends images, PDFs and text files, and refuses other files", async () => {
    const { model, requests } = await setUp(subject, "Seen.");
    const data = new TextEncoder().encode("--abc").subarray(2);
    const send = (...types) =>
      ask(model, {
        messages: [{ role: "user", content: ["Look", ...types.map((mediaType) => ({ data, mediaType }))] }],
      });
    const given = subject.media.map((kind) => (kind === "image" ? "IMAGE/JPG" : "application/pdf"));
    await send(...given, "text/csv; charset=utf-8");
    expect(requests[0].messages[0].files ?? []).toEqual(
      subject.media.map((kind) => ({ mediaType: kind === "image" ? "image/jpeg" : "application/pdf", base64: "YWJj" })),
    );
    if (!subject.media.includes("pdf"))
      await expect(send("application/pdf")).rejects.toMatchObject({ code: "unsupported_media" });
    expect(requests[0].prompt).toContain("abc");
    await expect(send("video/mp4")).rejects.toMatchObject({ code: "unsupported_media", retry: false });
  });

  test("passes on its options, and only its own vendor's", async () => {
    const prices = { input: 1, output: 2 };
    const options = {
      prices,
      dialect: conservative,
      headers: { "x-team": "a" },
      vendorOptions: { metadata: { a: "1", b: "1" } },
    };
    const { model, requests } = await setUp(subject, "Hi", options);
    await ask(model, {
      tools,
      vendorOptions: { [model.provider]: { metadata: { b: "2" } }, other: { foreign: true } },
    });
    expect(model.prices).toEqual(prices);
    expect(requests[0]).toMatchObject({
      headers: { "x-team": "a" },
      body: { metadata: { a: "1", b: "2" } },
      tools: [{ strict: false }, {}],
    });
    expect(requests[0].body).not.toHaveProperty("foreign");
  });

  test.each([
    [{ status: 400 }, "invalid_request", false, undefined],
    [{ status: 400, message: "prompt is too long: 300000 tokens" }, "context_too_long", false, undefined],
    [{ status: 403 }, "permission_denied", false, undefined],
    [{ status: 404 }, "not_found", false, undefined],
    [{ status: 413 }, "request_too_large", false, undefined],
    [{ status: 429, headers: { "retry-after": "90" } }, "rate_limited", true, 90_000],
    [{ status: 429, headers: { "retry-after-ms": "250", "retry-after": "1" } }, "rate_limited", true, 250],
    [{ status: 429, headers: { "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" } }, "rate_limited", true, 0],
    [{ status: 429, type: "insufficient_quota", headers: { "retry-after": "1" } }, "quota_exceeded", false, undefined],
    [{ status: 429, message: "You have reached your spend limit." }, "quota_exceeded", false, undefined],
    [{ status: 500 }, "server_error", true, undefined],
    [{ status: 500, headers: { "x-should-retry": "false" } }, "server_error", false, undefined],
    [{ status: 529 }, "overloaded", true, undefined],
  ])("reports %j after one request", async (error, code, retry, retryAfterMs) => {
    const { model, requests } = await setUp(subject, { error });
    const failure = await ask(model).catch((thrown) => thrown);
    expect(failure).toBeInstanceOf(ModelError);
    expect(failure).toMatchObject({ code, retry, retryAfterMs, status: error.status });
    expect(requests).toHaveLength(1);
  });

  test.each([
    [{ status: 502, contentType: "text/html", body: "<h1>Bad gateway</h1>" }, "server_error"],
    [{ contentType: "text/html", body: "<h1>Sign in</h1>" }, "invalid_response"],
    [{ contentType: "application/json", body: "{}" }, "invalid_response"],
    [{ contentType: "application/json", body: '{"error":{"type":"overloaded_error","message":"Busy"}}' }, "overloaded"],
    [{ contentType: "text/event-stream", body: "" }, "incomplete_stream"],
    [{ contentType: "text/event-stream", body: "data: {oops\n\n" }, "invalid_response"],
  ])("takes %j for no answer", async (raw, code) => {
    const { model } = await setUp(subject, { raw });
    await expect(ask(model)).rejects.toMatchObject({ code, status: raw.status });
  });

  test.each([
    ["cut", "connection_failed"],
    ["end", "incomplete_stream"],
    ["error", "server_error"],
  ])("fails on a stream with the fault %s", async (fault, code) => {
    const { model } = await setUp(subject, callsBoth({ text: "This looks whole.", fault }));
    await expect(ask(model, { tools })).rejects.toMatchObject({ code, retry: true, status: undefined });
  });

  test("reports a connection that closes before any answer", async () => {
    const { model, server } = await setUp(subject, () => server.close().then(() => "Too late."));
    await expect(ask(model)).rejects.toMatchObject({ code: "connection_failed", retry: true, status: undefined });
  });

  test("keeps the key out of errors and of the model", async () => {
    const { model } = await setUp(subject, "Hi", { apiKey: `${API_KEY}-wrong\n` });
    const failure = await ask(model).catch((thrown) => thrown);
    expect(failure).toMatchObject({
      code: "authentication",
      retry: false,
      status: 401,
      message: expect.stringContaining("[redacted]"),
    });
    expect(inspect([failure, model], { depth: 10 })).not.toContain(API_KEY);
  });

  test.each(["before the request", "before the answer", "in mid-stream"])("aborts %s and hangs up", async (when) => {
    const controller = new AbortController();
    const reason = new Error("Cancelled");
    const abort = () => controller.abort(reason);
    const { model, requests } = await setUp(
      subject,
      when === "in mid-stream" ? { text: "Partly", fault: "hang" } : () => new Promise(abort),
    );
    if (when === "before the request") abort();
    await expect(ask(model, {}, abort, controller.signal)).rejects.toBe(reason);
    expect(requests).toHaveLength(when === "before the request" ? 0 : 1);
    await requests[0]?.closed;
  });
});
