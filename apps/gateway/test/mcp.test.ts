import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { ALL, raw, serve } from "./support.ts";

const keys = [
  { name: "operator", key: "all", scopes: ALL },
  { name: "acme", key: "acme", scopes: ["read", "run"], tenant: "acme" },
  { name: "globex", key: "globex", scopes: ["read", "run"], tenant: "globex" },
  ...["read", "run", "approve"].map((scope) => ({ name: scope, key: scope, scopes: [scope] })),
];

async function connect({ url }, key = undefined, headers = {}) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = async (name, args = {}, _meta = undefined) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args, _meta });
    return { ...JSON.parse(content[0].text), isError };
  };
  return { tools, call };
}

const accept = { accept: "application/json, text/event-stream" };
const echo = (json) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"echo","arguments":{"input":${json}}}}`;

test("the official client lists the workflows and runs one", async () => {
  const gateway = await serve({ waitMs: 50_000 });
  const { tools, call } = await connect(gateway);
  expect(tools.map(({ name }) => name)).toEqual([...Object.keys(gateway.workflows), "ptc_get_run"]);
  expect(await call("hello", { name: "Ada" })).toMatchObject({ output: { greeting: "Hello, Ada" }, isError: false });
  expect(await call("hello", { name: 1 })).toMatchObject({ error: { code: "invalid_input" }, isError: true });
  expect(gateway.calls).toEqual(["Ada"]);
  expect(gateway.faults).toEqual([]);
});

test("a run joins the trace of the call's metadata, or else of the request's header", async () => {
  const gateway = await serve({ waitMs: 50_000 });
  const [inHeader, inCall] = ["a", "b"].map((digit) => `00-${digit.repeat(32)}-${digit.repeat(16)}-01`);
  const { call } = await connect(gateway, undefined, { traceparent: inHeader });
  const traceOf = async ({ runId }) => (await Array.fromAsync(gateway.client.events(runId)))[0].traceparent;
  expect(await traceOf(await call("echo", { input: 1 }))).toBe(inHeader);
  expect(await traceOf(await call("echo", { input: 1 }, { traceparent: inCall }))).toBe(inCall);
});

test("a run that waits for a person is answered over HTTP, and its result fetched", async () => {
  const gateway = await serve({ keys, waitMs: 50_000 });
  const { call } = await connect(gateway, "acme");
  const { runId, status } = await call("refund");
  expect(status).toBe("waiting");
  const [approval] = await gateway.runtime.approvals({ runId });
  await gateway.as("approve").post(`/v1/approvals/${encodeURIComponent(approval.id)}`, { approved: true });
  await gateway.runtime.wait(runId, { until: "ended" });
  expect(await call("ptc_get_run", { runId })).toMatchObject({ status: "succeeded", output: { status: "approved" } });
});

test.each([
  [undefined, 401],
  ["wrong", 401],
  ["approve", 403],
])("the key %s cannot connect", async (key, code) => {
  await expect(connect(await serve({ keys }), key)).rejects.toMatchObject({ code });
});

test("starting needs the scope run, and looking up the scope read", async () => {
  const gateway = await serve({ keys, waitMs: 50_000 });
  const [reader, runner] = [await connect(gateway, "read"), await connect(gateway, "run")];
  const forbidden = { error: { code: "forbidden" }, isError: true };
  expect(await reader.call("hello", { name: "Eve" })).toMatchObject(forbidden);
  const { runId } = await runner.call("hello", { name: "Ada" });
  expect(await runner.call("ptc_get_run", { runId })).toMatchObject(forbidden);
  expect(await reader.call("ptc_get_run", { runId })).toMatchObject({ status: "succeeded" });
  expect(gateway.calls).toEqual(["Ada"]);
});

test("a run is its key's tenant's, whose idempotency keys and runs no other can reach", async () => {
  const gateway = await serve({ keys, waitMs: 50_000 });
  const [acme, globex, operator] = await Promise.all(["acme", "globex", "all"].map((key) => connect(gateway, key)));
  const hello = ({ call }) => call("hello", { name: "Ada" }, { "ptc/idempotencyKey": "one" });
  const { runId } = await hello(acme);
  expect((await gateway.runtime.get(runId)).tenant).toBe("acme");
  expect((await hello(acme)).runId).toBe(runId);
  expect((await hello(globex)).runId).not.toBe(runId);
  expect(await globex.call("ptc_get_run", { runId })).toEqual(await globex.call("ptc_get_run", { runId: "none" }));
  expect(await operator.call("ptc_get_run", { runId })).toMatchObject({ status: "succeeded" });
});

test("the backlog is the one that HTTP fills", async () => {
  const gateway = await serve({ keys, worker: false, waitMs: 0, maxBacklog: 2 });
  const { call } = await connect(gateway, "acme");
  await gateway.as("acme").start("echo", 1);
  expect(await call("echo", { input: 2 })).toMatchObject({ status: "queued", isError: false });
  expect(await call("echo", { input: 3 })).toMatchObject({ error: { code: "backlog_full" }, isError: true });
  expect((await gateway.as("acme").start("echo", 4)).status).toBe(429);
  expect(await (await connect(gateway, "globex")).call("echo", { input: 5 })).toMatchObject({ status: "queued" });
});

test.each([
  ["too large", echo(JSON.stringify("x".repeat(2000))), {}, "body_too_large"],
  ["too deep", echo("[".repeat(6) + "]".repeat(6)), {}, "limit_exceeded"],
  ["broken", "{", {}, "invalid_json"],
  ["with a number that would be rounded", echo("12345678901234567891"), {}, "invalid_input"],
  ["that a form could send", echo("1"), { "content-type": "text/plain; application/json" }, "unsupported_media_type"],
])("a body %s is refused as on any route", async (_, body, headers, code) => {
  const { post, runtime } = await serve({ maxBodyBytes: 1000, maxBodyDepth: 5 });
  expect((await post("/mcp", body, { ...accept, ...headers })).body.code).toBe(code);
  expect(await runtime.count({})).toBe(0);
});

test("input at the limit of depth passes, and the answer is not to be cached", async () => {
  const { post } = await serve({ maxBodyDepth: 5, waitMs: 50_000 });
  const { body, headers } = await post("/mcp", echo("[[[[[]]]]]"), accept);
  expect(body.result.structuredContent.output).toEqual([[[[[]]]]]);
  expect(headers.get("cache-control")).toBe("no-store");
});

test("without keys, a page of another site is turned away", async () => {
  const { url } = await serve();
  const headers = { ...accept, "content-type": "application/json", origin: "https://other.example" };
  expect((await raw(`${url}/mcp`, { method: "POST", headers }, echo("1"))).statusCode).toBe(403);
});

test("a fault is logged, and the client learns nothing of it", async () => {
  const gateway = await serve({ worker: false });
  gateway.runtime.start = () => Promise.reject(new Error("secret address"));
  const { status, text } = await gateway.post("/mcp", echo("1"), accept);
  expect([status, text.includes("secret")]).toEqual([500, false]);
  expect(gateway.faults).toMatchObject([{ message: "secret address" }]);
});
