import { Readable } from "node:stream";
import { describe as describeTask, ToolError, tool, workflow } from "@ptc/core";
import { mcpTools } from "@ptc/mcp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { connect, handWritten, listed, listen, open, runOnce, text } from "./support.ts";

async function only(call, fields = {}, options = {}) {
  const server = await handWritten({ pages: [[listed("act", fields)]], call });
  const tools = await connect({ url: server.url, ...options });
  return { server, tools, task: tools.get("act") };
}

describe("the list", () => {
  test("is read to its last page, with the headers given", async () => {
    const server = await handWritten({ pages: [[listed("a")], [], [listed("b"), listed("c")]] });
    const tools = await connect({ url: server.url, headers: { authorization: "Bearer key" }, prefix: "crm_" });
    expect(tools.map(({ name }) => name)).toEqual(["crm_a", "crm_b", "crm_c"]);
    expect(new Set(server.headers)).toEqual(new Set(["Bearer key"]));
  });

  test("is refused if its pages go round", async () => {
    const { url } = await handWritten({ list: () => ({ tools: [], nextCursor: "again" }) });
    await expect(mcpTools({ url })).rejects.toThrow(/pages of tools have no end/);
  });

  test("has each bad tool named and set aside, and the others work", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const withField = (name, a, more = {}) =>
      listed(name, { inputSchema: { type: "object", properties: { a }, ...more } });
    const bad = [
      withField("type", { type: "text" }),
      withField("ref", { $ref: "#/$defs/gone" }),
      withField("pattern\u001b", { pattern: "(" }),
      listed("array", { inputSchema: { type: "array" } }),
      listed("none", { inputSchema: null }),
      listed("output", { outputSchema: { type: "object", required: "a" } }),
      listed("description", { description: 1 }),
    ];
    const good = [
      withField("python", { type: "string", pattern: "^\\_" }, { $id: "same" }),
      withField(
        "old",
        { items: [{ type: "string" }] },
        { $id: "same", $schema: "http://json-schema.org/draft-07/schema#" },
      ),
      withField("tree", { $ref: "#" }),
      listed("bare", { inputSchema: {}, description: null, outputSchema: null }),
    ];
    const server = await handWritten({
      pages: [[...bad, ...good, null, listed("bare")]],
      call: () => ({ result: text("ok") }),
    });
    const tools = await connect({ url: server.url });

    expect(tools.map(({ name }) => name)).toEqual(good.map(({ name }) => name));
    expect(tools.skipped.map(({ name }) => name)).toEqual([...bad.map(({ name }) => name), "undefined", "bare"]);
    expect(warn.mock.calls[2][0]).toMatch(/a tool "pattern " that was set aside. Its inputSchema is invalid/);
    expect(() => tools.get("ref")).toThrow(/"ref" that was set aside.*#\/\$defs\/gone/);
    expect((await runOnce(tools.get("python"), { a: "_" })).output).toBe("ok");
    await expect(runOnce(tools.get("old"), { a: [1] })).rejects.toThrow(/a\.0: must be string/);
    await expect(runOnce(tools.get("tree"), { a: { a: 1 } })).rejects.toThrow(/a\.a: must be object/);
  });
});

describe("a tool is an unkeyed write", () => {
  const annotations = { readOnlyHint: true };
  const failingOnce = () => {
    let count = 0;
    return () => (count++ === 0 ? new Response(null, { status: 502 }) : { result: text("ok") });
  };

  test.each([
    ["whatever the server hints", annotations, {}, "write", "blocked"],
    ["unless hints are trusted", annotations, { trustHints: true }, "read", "succeeded"],
    ["or says that it is idempotent", { idempotentHint: true }, { trustHints: true }, "write", "succeeded"],
    ["if a trusted server gives no hint", {}, { trustHints: true }, "write", "blocked"],
    ["unless the user says otherwise", {}, { tools: { act: { kind: "read" } } }, "read", "succeeded"],
    [
      "if the user overrules a hint",
      annotations,
      { trustHints: true, tools: { act: { kind: "write" } } },
      "write",
      "blocked",
    ],
  ])("%s", async (_, hints, options, kind, status) => {
    const { task, server } = await only(failingOnce(), { annotations: hints }, options);
    expect([describeTask(task).kind, (await runOnce(task)).status]).toEqual([kind, status]);
    expect(server.calls).toHaveLength(status === "blocked" ? 1 : 2);
    expect(new Set(server.calls.map(({ _meta }) => _meta["ptc/idempotencyKey"])).size).toBe(1);
  });

  test("that the user can give an undo", async () => {
    const compensate = vi.fn();
    const { task } = await only(() => ({ result: text("id-1") }), {}, { tools: { act: { compensate } } });
    const fail = tool({ name: "fail", kind: "read", input: z.any(), run: () => Promise.reject(new ToolError("No.")) });
    await runOnce(
      workflow({ name: "flow", input: z.any() }, (g) => g.call("fail", fail, g.call("act", task, { a: 1 }))),
    );
    expect(compensate).toHaveBeenCalledExactlyOnceWith({ a: 1 }, "id-1", expect.anything());
  });
});

describe("a write's outcome", () => {
  const outputSchema = { type: "object", required: ["id"] };
  const failed = (code, message) => ({ status: "failed", error: { code, message: expect.stringMatching(message) } });
  const blocked = { status: "blocked" };

  test.each([
    ["texts", () => ({ result: text("a", "b") }), {}, { output: "a\nb" }],
    [
      "structured content",
      () => ({ result: { ...text("a"), structuredContent: { id: 1 } } }),
      {},
      { output: { id: 1 } },
    ],
    [
      "isError",
      () => ({ result: { ...text("No such order."), isError: true } }),
      { outputSchema },
      failed("tool_error", /^No such order/),
    ],
    ["refused arguments", () => ({ error: { code: -32602, message: "Bad id" } }), {}, failed("mcp_refused", /Bad id/)],
    [
      "a refused key",
      () => new Response("Bearer secret", { status: 401 }),
      {},
      failed("mcp_refused", /call\. It answered HTTP 401\. Check the credentials in "headers"\.$/),
    ],
    ["an internal error", () => ({ error: { code: -32603, message: "Oops" } }), {}, blocked],
    ["content that misses its schema", () => ({ result: { structuredContent: {} } }), { outputSchema }, blocked],
    ["no content for its schema", () => ({ result: text("Done") }), { outputSchema }, blocked],
    ["a broken connection", (_, socket) => socket.destroy() && {}, {}, blocked],
  ])("%s", async (_, call, fields, expected) => {
    const { task, server } = await only(call, fields);
    expect(await runOnce(task)).toMatchObject(expected);
    expect(server.calls).toHaveLength(1);
  });

  test("a server that is down is a definite failure", async () => {
    const { task, server } = await only(() => ({ result: text("ok") }));
    await server.close();
    expect(await runOnce(task)).toMatchObject(failed("mcp_unavailable", /ECONNREFUSED/));
  });
});

describe("the size of a message", () => {
  const MIB = "x".repeat(2 ** 20);
  const streamOf = (parts, type) =>
    new Response(Readable.from(parts, { objectMode: false }), {
      headers: { "content-type": type },
    });
  function* endless(start) {
    for (yield start; ; ) yield MIB;
  }

  test.each([
    ["application/json", '{"result":"'],
    ["text/event-stream", 'id: 1\ndata: \n\ndata: {"result":"'],
  ])("is capped in %s, and the next call has a new session", async (type, start) => {
    const call = ({ arguments: { small } }) => (small ? { result: text("ok") } : streamOf(endless(start), type));
    const { task, server } = await only(call, {}, { tools: { act: { kind: "read", retries: 0 } } });
    expect((await runOnce(task)).error.message).toMatch(/gave no result. It sent a message of more than 32 MiB/);
    expect((await runOnce(task, { small: true })).output).toBe("ok");
    expect(server.messages.filter((method) => method === "initialize")).toHaveLength(2);
  });

  test("leaves a write in doubt when it is too large", async () => {
    const { task, server } = await only(() => streamOf(endless(""), "application/json"));
    expect([(await runOnce(task)).status, server.calls.length]).toEqual(["blocked", 1]);
  });

  test.each(["\n", "\r\n"])("counts for each event, and not for their stream: %j", async (end) => {
    const event = (body) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...body })}${end}${end}`;
    const log = event({ method: "notifications/message", params: { level: "info", data: MIB } });
    const { task } = await only((_, __, id) =>
      streamOf([...Array(40).fill(log), event({ id, result: text("ok") })], "text/event-stream"),
    );
    expect((await runOnce(task)).output).toBe("ok");
  });
});

test("a cancel reaches the server, and a call that has ended sends none", async () => {
  const called = Promise.withResolvers();
  const call = (params) =>
    params.arguments.hang ? (called.resolve() ?? new Promise(() => {})) : { result: text("ok") };
  const { task, server } = await only(call, {}, { tools: { act: { kind: "read" } } });
  const runtime = open();
  await runtime.run(task, {});
  const running = runtime.run(task, { hang: true }, { id: "slow" });
  await called.promise;
  expect(server.messages).not.toContain("notifications/cancelled");
  await runtime.cancel("slow");
  expect((await running).status).toBe("cancelled");
  await vi.waitFor(() => expect(server.messages).toContain("notifications/cancelled"), { timeout: 30_000 });
});

test("when a server has forgotten the session, parallel writes go through a new one, once each", async () => {
  const { task, tools, server } = await only(({ arguments: { n } }) => ({ result: text(String(n)) }));
  server.session++;
  const runs = await Promise.all([1, 2, 3, 4].map((n) => runOnce(task, { n })));
  expect(runs.map(({ output }) => output)).toEqual(["1", "2", "3", "4"]);
  expect([server.calls.length, server.messages.filter((method) => method === "initialize").length]).toEqual([4, 2]);
  await tools.close();
  expect(server.messages.at(-1)).toBe("DELETE");
});

test("a slip in the options is named, and no secret with it", async () => {
  const { url } = await handWritten({ pages: [[listed("act")]] });
  const locked = await listen(() => new Response("secret", { status: 401 }));
  for (const [server, message] of [
    [{}, /either { command, args } or { url }/],
    [{ url: "crm.example/secret" }, /must start with http/],
    [{ url: url.replace("//", "//me:secret@") }, /credentials go in "headers"/],
    [{ url, headers: { authorization: "secret\nline" } }, /line break/],
    [{ url: `${locked.url}?key=secret` }, /HTTP 401/],
    [{ url, tools: { akt: { kind: "read" } } }, /no tool "akt". It has \["act"\]/],
    [{ url, tools: { act: { kind: "look" } } }, /needs the kind "read" or "write"/],
  ]) {
    const error = await mcpTools(server).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain("secret");
  }
});

test("a long list is held to uniqueItems, whatever the order of its keys", async () => {
  const properties = { rows: { uniqueItems: true }, free: { uniqueItems: false } };
  const { task } = await only(() => ({ result: text("Done") }), { inputSchema: { type: "object", properties } });
  const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, tag: "a" }));
  expect((await runOnce(task, { rows, free: [1, 1] })).status).toBe("succeeded");
  await expect(runOnce(task, { rows: [...rows, { tag: "a", id: 0 }] })).rejects.toThrow(/rows: .*duplicate items/);
});
