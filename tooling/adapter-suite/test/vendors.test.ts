import { anthropic } from "@ptc/adapter-anthropic";
import { gemini } from "@ptc/adapter-gemini";
import { deepseek, openai, qwen } from "@ptc/adapter-openai";
import { describe, expect, test, vi } from "vitest";
import { API_KEY, ask, asMessage, chat, claude, newClaude, responses, resultsFor, subjects } from "../src/subjects.ts";
import { clock, events, findOrder, json, question, setUp } from "./support.ts";

const thinksAndCalls = { reasoning: "Hm.", toolCalls: [{ name: "clock", input: {} }] };

describe.each([
  ["OPENAI", openai, "OPENAI_BASE_URL", "openaiURL"],
  ["ANTHROPIC", anthropic, "ANTHROPIC_BASE_URL", "anthropicURL"],
  ["GEMINI", gemini, "GOOGLE_GEMINI_BASE_URL", "geminiURL"],
  ["DEEPSEEK", deepseek, "DEEPSEEK_BASE_URL", "deepseekURL"],
  ["DASHSCOPE", qwen, "DASHSCOPE_BASE_URL", "qwenURL"],
])("settings of %s", (prefix, create, urlVariable, address) => {
  test("a missing key is named before any request", async () => {
    const fetch = vi.fn();
    const message = expect.stringContaining(`${prefix}_API_KEY`);
    await expect(ask(create({ model: "m", fetch }))).rejects.toMatchObject({
      code: "missing_api_key",
      retry: false,
      message,
    });
    expect(fetch).not.toHaveBeenCalled();
  });

  test("the key and the URL come from the environment", async () => {
    const { server } = await setUp(chat, "Hi");
    vi.stubEnv(`${prefix}_API_KEY`, API_KEY);
    vi.stubEnv(urlVariable, server[address]);
    const local = (url, init) =>
      String(url).startsWith(server.anthropicURL) ? fetch(url, init) : Promise.reject(new Error(url));
    expect((await ask(create({ model: "m", fetch: local }))).text).toBe("Hi");
  });

  test("wrong settings are refused at once", () => {
    expect(() => create({})).toThrow("Name the model");
    expect(() => create({ model: "m", baseURL: "localhost:8080" })).toThrow("http://");
  });
});

describe("OpenAI", () => {
  test("asks no encrypted reasoning of a model without any, nor too few tokens", async () => {
    const { model, requests } = await setUp(responses, "Hi", { model: "gpt-4.1-mini" });
    await ask(model, { maxOutputTokens: 5 });
    expect(requests[0].body).toMatchObject({ store: false, max_output_tokens: 16 });
  });

  test("takes a completed answer that has used its whole limit for one that was cut off", async () => {
    const { model } = await setUp(responses, { text: "Refund unless", usage: { input: 9, output: 20 } });
    expect((await ask(model, { maxOutputTokens: 20 })).stop).toBe("truncated");
    expect((await ask(model, { maxOutputTokens: 21 })).stop).toBe("end");
  });

  test("drops reasoning that came without its content", async () => {
    const { model, requests } = await setUp(responses, thinksAndCalls, { model: "gpt-4.1-mini" });
    const first = await ask(model, { tools: [clock] });
    await ask(model, { messages: [question, asMessage(first), resultsFor(first)], tools: [clock] });
    expect(requests[1].body.input.map(({ type }) => type)).toEqual([
      undefined,
      "function_call",
      "function_call_output",
    ]);
  });

  test("reads output from the final message, not from commentary", async () => {
    const message = (phase, text) => ({
      type: "message",
      role: "assistant",
      phase,
      content: [{ type: "output_text", text }],
    });
    const { model } = await setUp(
      responses,
      json({ output: [message("commentary", "Counting."), message("final_answer", '{"value":2}')] }),
    );
    expect((await ask(model, { output: { name: "n", schema: { type: "number" } } })).output).toBe(2);
  });

  test("reads a Responses stream of bare deltas", async () => {
    const { model } = await setUp(
      responses,
      events({ type: "response.output_text.delta", delta: "Hi" }, { type: "response.completed", response: {} }),
    );
    expect(await ask(model)).toMatchObject({ text: "Hi", stop: "end" });
  });

  test("joins Chat calls that interleave, share an index or have none", async () => {
    const delta = (index, id, name, args) => ({
      choices: [{ delta: { tool_calls: [{ index, id, function: { name, arguments: args } }] } }],
    });
    const end = { choices: [{ finish_reason: "stop" }] };
    const streams = [
      events(
        delta(0, "a", "x", '{"n"'),
        delta(1, "b", "y", '{"n"'),
        delta(0, "", "", ":1}"),
        delta(1, "b", "y", ":2}"),
        end,
      ),
      events(delta(0, "a", "x", '{"n":1}'), delta(0, "b", "y", { n: 2 }), end),
      events(
        delta(undefined, "", "x", '{"n":1}'),
        delta(undefined, "", "y", '{"n"'),
        delta(undefined, "", "", ":2}"),
        end,
      ),
    ];
    const { model } = await setUp(chat, streams);
    for (const _stream of streams) {
      expect(await ask(model)).toMatchObject({
        stop: "tool_calls",
        toolCalls: [
          { name: "x", input: { n: 1 } },
          { name: "y", input: { n: 2 } },
        ],
      });
    }
  });

  test.each([
    [chat, { choices: [{ message: { content: "a" }, finish_reason: "content_filter" }] }, { stop: "refused" }],
    [chat, { choices: [{ message: { content: "a" }, finish_reason: "SAFETY" }] }, { stop: "refused" }],
    [
      chat,
      { choices: [{ message: { content: "a" }, finish_reason: "insufficient_system_resource" }] },
      { code: "overloaded", retry: true },
    ],
    [
      responses,
      { output: [], status: "incomplete", incomplete_details: { reason: "content_filter" } },
      { stop: "refused" },
    ],
    [responses, { output: [], status: "incomplete", incomplete_details: { reason: "new" } }, { stop: "truncated" }],
    [
      responses,
      { output: [], status: "failed", error: { code: "invalid_prompt", message: "No." } },
      { code: "invalid_request", retry: false },
    ],
  ])("reads stop reason %#", async (subject, body, expected) => {
    const { model } = await setUp(subject, json(body));
    expect(await ask(model).catch((error) => error)).toMatchObject(expected);
  });
});

describe("Anthropic", () => {
  test.each([
    ["stop_sequence", { stop: "end" }],
    ["model_context_window_exceeded", { stop: "truncated" }],
    ["not_yet_invented", { stop: "truncated" }],
    ["pause_turn", { stop: "truncated" }],
    ["schema_enforcement_failed", { code: "invalid_response", retry: true, status: undefined }],
  ])("reads the stop reason %s", async (stop_reason, expected) => {
    const { model } = await setUp(claude, json({ content: [{ type: "server_tool_use" }], stop_reason }));
    expect(await ask(model).catch((error) => error)).toMatchObject(expected);
  });

  test("goes on after a pause, within the limit on output, and counts both requests", async () => {
    const content = [
      { type: "text", text: "Searching. " },
      { type: "server_tool_use", id: "s", name: "web_search", input: {} },
    ];
    const paused = json({ content, stop_reason: "pause_turn", usage: { input_tokens: 10, output_tokens: 5 } });
    const { model, requests } = await setUp(claude, [
      paused,
      { text: "Found.", usage: { input: 20, output: 2 } },
      paused,
      { error: { status: 529 } },
    ]);
    const request = {
      tools: [clock],
      maxOutputTokens: 50,
      vendorOptions: { anthropic: { tools: [{ name: "web_search" }] } },
    };
    expect(await ask(model, request)).toMatchObject({
      text: "Searching. Found.",
      usage: { inputTokens: 30, outputTokens: 7 },
    });
    expect(requests[1].body).toMatchObject({
      max_tokens: 45,
      tools: [{ name: "clock" }, { name: "web_search" }],
      messages: [{}, { content }],
    });
    await expect(ask(model, request)).rejects.toMatchObject({ code: "overloaded", status: undefined });
  });

  test.each([
    ["nothing", {}, "Hm."],
    ["the system text", { system: "New." }, undefined],
    ["the tools", { tools: [clock, findOrder] }, undefined],
  ])("replays bound thinking only while it is valid: %s changed", async (_name, change, reasoning) => {
    const { model, requests } = await setUp(newClaude, thinksAndCalls);
    const messages = [question];
    for (const turn of [{}, change, change]) {
      const answer = await ask(model, {
        system: "Long. ".repeat(500),
        tools: [clock],
        messages: [...messages],
        ...turn,
      });
      messages.push(asMessage(answer), resultsFor(answer));
    }
    expect(requests[2].messages.filter(({ calls }) => calls).map((message) => message.reasoning)).toEqual([
      reasoning,
      "Hm.",
    ]);
  });

  test("manual thinking forces no tool, and rests in a turn that the program opened", async () => {
    const thinking = { type: "enabled", budget_tokens: 20_000 };
    const { model, requests } = await setUp(claude, thinksAndCalls, { vendorOptions: { thinking } });
    const first = await ask(model, { tools: [clock], toolChoice: "required" });
    for (const turn of [first, { ...first, vendorState: undefined }])
      await ask(model, { tools: [clock], messages: [question, asMessage(turn), resultsFor(turn)] });
    expect(requests.map(({ body }) => body.thinking)).toEqual([thinking, thinking, { type: "disabled" }]);
  });

  test.each([
    ["strict", "filter[id]", {}, {}, true],
    ["strict", "x".repeat(65), {}, {}, true],
    ["recursive", "año", { next: { $ref: "#" } }, {}, false],
    ["for an older model", "$top", {}, { model: "claude-3-haiku-20240307" }, false],
  ])("takes a tool that is %s and has an argument named %s", async (_kind, name, more, options, strict) => {
    const input = { [name]: "a" };
    const { model, requests } = await setUp(
      claude,
      { toolCalls: [{ name: "list", input: { value: input } }] },
      options,
    );
    const inputSchema = { type: "object", properties: { [name]: { type: "string" }, ...more } };
    const tools = [{ name: "list", inputSchema }, findOrder];
    const answer = await ask(model, { tools });
    expect(answer.toolCalls[0].input).toEqual(input);
    await ask(model, { tools, messages: [question, asMessage(answer), resultsFor(answer)] });
    expect(requests[1].messages[1].calls[0].input).toEqual({ value: input });
    expect(requests[1].tools.map(({ schema }) => Object.keys(schema.properties))).toEqual([["value"], ["id", "note"]]);
    expect(requests[1].tools[0].strict).toBe(strict);
  });

  test("marks for the cache only what is long and likely to come again", async () => {
    const long = "Policy. ".repeat(400);
    const { model, server, requests } = await setUp(claude, "Hi");
    const messages = [{ role: "user", content: long }];
    for (const request of [{ system: "Short.", messages }, { system: long }, { system: long, tools: [clock] }])
      await ask(model, request);
    await ask(claude.create(server, { cache: false }), { system: long, tools: [clock] });
    const marked = ({ body }) => Object.keys(body).filter((key) => JSON.stringify(body[key]).includes("cache_control"));
    expect(requests.map(marked)).toEqual([[], ["system"], ["system", "messages"], []]);
  });

  test("asks in words for the output of a model that enforces no schemas", async () => {
    const { model, requests } = await setUp(claude, { json: { id: 1 } }, { model: "claude-3-haiku-20240307" });
    expect((await ask(model, { output: { name: "order", schema: findOrder.inputSchema } })).output).toEqual({ id: 1 });
    expect(requests[0]).toMatchObject({
      output: undefined,
      system: expect.stringContaining('"note"'),
      maxOutputTokens: 4096,
    });
  });
});

describe.each(subjects.filter(({ calls }) => calls !== "in the text"))("the server for $name", (subject) => {
  test("refuses a call without its result, and an illegal name", async () => {
    const lax = { name: "lax", toolName: { characters: "\\w./", maxLength: 64 } };
    const { model, server } = await setUp(subject, "Hi", { dialect: lax });
    const unanswered = { role: "assistant", content: "", toolCalls: [{ id: "a", name: "clock", input: {} }] };
    await expect(ask(model, { messages: [question, unanswered, question] })).rejects.toMatchObject({ status: 400 });
    await expect(ask(model, { tools: [{ ...findOrder, name: "orders/find" }] })).rejects.toMatchObject({ status: 400 });
    expect(server.refusals).toEqual([
      expect.stringMatching(/result|tool messages/),
      expect.stringContaining("illegal"),
    ]);
  });
});
