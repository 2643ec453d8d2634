import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { PtcError, routine, ToolError, validate } from "@ptc/core";
import { mcpHandler } from "@ptc/mcp";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { connect, listen, open } from "./support.ts";

const task = (name, input, run) => routine({ name, input, run: async (...args) => run(...args) });
const tree = z.array(z.lazy(() => tree));
const workflows = [
  task("double", z.object({ n: z.number() }), ({ n }) => ({ twice: BigInt(n * 2), at: new Date(0) })),
  task("退款 / refund", tree, (input) => input),
  task("ptc_get_run", z.string(), (input) => input),
  task("fail", z.object({}), () => Promise.reject(new ToolError("No stock.", { code: "no_stock" }))),
  task("ask", z.object({}), async (_, context) => (await context.approval("ok", { title: "Ok?", show: 1 })).status),
];

async function setUp({ work = true, ...options } = {}) {
  const runtime = open({ workflows });
  if (work) runtime.work();
  const handle = mcpHandler({ runtime, waitMs: 50_000, ...options });
  const { url } = await listen((request) => handle(request, { tenant: request.headers.get("tenant") ?? undefined }));
  async function as(tenant) {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: tenant && { tenant } } }),
    );
    onTestFinished(() => client.close());
    // From here on the client holds each result to its tool's output schema.
    const { tools } = await client.listTools();
    const call = async (name, args = {}, _meta = undefined) => {
      const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: args, _meta });
      if (structuredContent) expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return { ...JSON.parse(content[0].text), isError };
    };
    return { tools, call };
  }
  return { runtime, handle, url, as, ...(await as("acme")) };
}

const post = (body) =>
  new Request("http://127.0.0.1/mcp", {
    method: "POST",
    headers: { accept: "application/json, text/event-stream", "content-type": "application/json" },
    body: JSON.stringify(body),
  });
const double = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "double", arguments: { n: 1 } } };

test("a workflow is a tool, whose call gives the run's result", async () => {
  const { tools, call, runtime } = await setUp();
  expect(tools[0]).toMatchObject({ name: "double", inputSchema: { required: ["n"] } });
  const result = await call("double", { n: 2 });
  expect(result).toMatchObject({
    status: "succeeded",
    output: { twice: "4", at: "1970-01-01T00:00:00.000Z" },
    isError: false,
  });
  expect((await runtime.get(result.runId)).tenant).toBe("acme");
});

test("failures and bad input are errors that a model can read", async () => {
  const { call, runtime } = await setUp();
  expect(await call("double", { n: "2" })).toMatchObject({ isError: true, error: { code: "invalid_input" } });
  expect(await runtime.count()).toBe(0);
  expect(await call("fail")).toMatchObject({ isError: true, status: "failed", error: { code: "no_stock" } });
  expect(await call("ptc_get_run")).toMatchObject({ isError: true, error: { code: "invalid_input" } });
  await expect(call("triple")).rejects.toThrow(/no tool "triple"/);
});

test("any name and any input can be offered, and brought in again by mcpTools", async () => {
  const tools = await connect({ url: (await setUp()).url });
  const [, odd, clashing] = tools;
  expect([odd.name, clashing.name, tools.skipped]).toEqual([
    expect.stringMatching(/^_refund_\w{8}$/),
    expect.stringMatching(/^ptc_get_run_/),
    [],
  ]);
  expect((await validate(odd, { input: [[{}]] })).ok).toBe(false);
  expect((await open().run(odd, { input: [[[]]] })).output).toMatchObject({ status: "succeeded", output: [[[]]] });
});

test("a workflow whose schema has no JSON Schema is offered all the same", async () => {
  const opaque = task("opaque", { "~standard": { validate: (value) => ({ value }) } }, (input) => input);
  const { tools } = await setUp({ workflows: [opaque] });
  expect(tools[0].inputSchema).toMatchObject({ properties: { input: {} } });
});

test("a store that stops answering after the start still leaves the client the run's id", async () => {
  const runtime = { ...open({ workflows }), wait: () => new Promise(() => {}) };
  const response = await mcpHandler({ runtime, waitMs: 0 })(post(double), {});
  expect((await response.json()).result.structuredContent).toMatchObject({
    runId: expect.any(String),
    status: "queued",
  });
});

test("a run that parks gives its id, and later its result, to its own tenant alone", async () => {
  const { call, as, runtime } = await setUp();
  const { runId, ...parked } = await call("ask");
  expect(parked).toEqual({
    status: "waiting",
    isError: false,
    next: expect.stringMatching(/approval.*call ptc_get_run/),
  });

  const none = await call("ptc_get_run", { runId: "run_none" });
  expect(none).toMatchObject({ isError: true, error: { code: "unknown_run" } });
  for (const tenant of ["other", undefined])
    expect(await (await as(tenant)).call("ptc_get_run", { runId })).toEqual(none);

  await runtime.answer((await runtime.approvals())[0].id, { approved: true });
  expect(await call("ptc_get_run", { runId })).toMatchObject({ status: "succeeded", output: "approved" });
});

test("a run that outlasts the wait goes on", async () => {
  const { call, runtime } = await setUp({ work: false, waitMs: 1 });
  const { runId, status, next } = await call("double", { n: 1 });
  expect([status, next]).toEqual(["queued", expect.stringMatching(/Do not start it again/)]);
  await runtime.resume(runId);
  expect((await call("ptc_get_run", { runId })).output.twice).toBe("2");
});

test("only the workflows given are offered, or looked up", async () => {
  const { tools, call, runtime } = await setUp({ workflows: [workflows[0]] });
  expect(tools.map(({ name }) => name)).toEqual(["double", "ptc_get_run"]);
  await expect(call("ask")).rejects.toThrow(/no tool "ask"/);
  const { id } = await runtime.start(workflows[4], {}, { tenant: "acme" });
  expect((await call("ptc_get_run", { runId: id })).error.code).toBe("unknown_run");
});

test("a start can be refused, and a repeat under its idempotency key is not", async () => {
  const asked = [];
  const admit = (start, { tenant }) => {
    if (asked.push(tenant) > 2) throw new PtcError("backlog_full", "Try later.");
    return start();
  };
  const { call, as, runtime } = await setUp({ admit });
  const key = { "ptc/idempotencyKey": "k" };
  const first = await call("double", { n: 1 }, key);
  expect((await (await as("other")).call("double", { n: 1 }, key)).runId).not.toBe(first.runId);
  expect(await call("double", { n: 1 })).toEqual({
    isError: true,
    error: { code: "backlog_full", message: "Try later." },
  });
  expect(await call("double", { n: 1 }, key)).toEqual(first);
  expect((await call("double", { n: 2 }, key)).isError).toBe(true);
  expect([asked[0], await runtime.count()]).toEqual(["acme", 2]);
});

test("any other fault is the host's to report", async () => {
  const { handle } = await setUp({ admit: () => Promise.reject(new Error("Internal detail")) });
  await expect(handle(post(double), {})).rejects.toThrow("Internal detail");
});

test("a client that leaves ends the wait, and not the run", async () => {
  const leaving = new AbortController();
  const { handle, runtime } = await setUp({
    work: false,
    waitMs: 3_600_000,
    admit: (start) => setImmediate(() => leaving.abort()) && start(),
  });
  await handle(new Request(post(double), { signal: leaving.signal }), {});
  expect(await runtime.count({ status: "queued" })).toBe(1);
});

test("odd requests are answered", async () => {
  const { handle } = await setUp({ maxBodyBytes: 1000 });
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
  const requests = [
    new Request("http://127.0.0.1/mcp"),
    post("x".repeat(1000)),
    post({}),
    post([double, cancel]),
    post([double, double]),
  ];
  const responses = await Promise.all(requests.map((request) => handle(request, {})));
  expect(responses.map(({ status }) => status)).toEqual([405, 413, 400, 200, 200]);
});
