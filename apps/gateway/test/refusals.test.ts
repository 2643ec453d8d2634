import { json } from "node:stream/consumers";
import { memoryStore } from "@ptc/core";
import { isAvailable, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { ALL, raw, serve } from "./support.ts";

const nested = (depth) => `{"workflow": "echo", "input": ${"[".repeat(depth)}${"]".repeat(depth)}}`;

test.each([
  ["broken JSON", '{"workflow": ', 400, "invalid_json", "not valid JSON"],
  ["no body", "", 400, "invalid_json", "not valid JSON"],
  ["another encoding", Buffer.from('{"workflow": "echo", "input": "é"}', "latin1"), 400, "invalid_json", "not UTF-8"],
  ["a list", "[]", 400, "invalid_input", "expected object"],
  ["an unknown workflow", { workflow: "helo" }, 404, "unknown_workflow", 'Did you mean "hello"'],
  ["a name that objects have", { workflow: "constructor" }, 404, "unknown_workflow", "constructor"],
  ["a wrong field", { workflow: "hello", input: { name: 7 } }, 400, "invalid_input", "name: "],
  ["a misspelt field", { workflow: "hello", inputs: {} }, 400, "invalid_input", '"inputs"'],
  ["a wrong mode", { workflow: "echo", mode: "fast" }, 400, "invalid_input", "mode: "],
  ["a control character in a tenant", { workflow: "echo", tenant: "a\0" }, 400, "invalid_input", "tenant"],
  [
    "a number that would be rounded",
    '{"workflow": "echo", "input": {"order": 9007199254740993}}',
    400,
    "invalid_input",
    '"order"',
  ],
  ["a number past all", '{"workflow": "echo", "input": {"usd": 1e999}}', 400, "unstorable_value", '"usd"'],
  ["one level too many", nested(201), 400, "limit_exceeded", "200 deep"],
  ["millions of levels", nested(4_000_000), 400, "limit_exceeded", "200 deep"],
])("%s gets a problem document, and leaves nothing behind", async (_name, sent, status, code, detail) => {
  const { post, runtime, faults } = await serve();
  const { headers, ...answer } = await post("/v1/runs", sent, { "idempotency-key": "k" });
  expect(headers.get("content-type")).toBe("application/problem+json");
  expect(answer).toMatchObject({ status, body: { status, code, detail: expect.stringContaining(detail) } });
  expect([await runtime.count(), faults]).toEqual([0, []]);
});

test("what is just within the limits passes, as do a byte order mark and brackets in text", async () => {
  const { post } = await serve();
  const text = JSON.stringify({ workflow: "echo", input: `\\"${"[".repeat(500)}` });
  for (const body of [nested(200), text, `\ufeff${text}`])
    expect((await post("/v1/runs", body)).body.status).toBe("succeeded");
  const { text: echoed } = await post("/v1/runs", '{"workflow": "echo", "input": {"__proto__": {"admin": true}}}');
  expect([echoed.includes('"__proto__":{"admin":true}'), {}.admin]).toEqual([true, undefined]);
});

test("a body over the limit is refused before it has arrived, whether or not it says its length", async () => {
  const { url, runtime } = await serve({ maxBodyBytes: 1000 });
  for (const framing of [{ "content-length": "1000000000" }, { "transfer-encoding": "chunked" }]) {
    const headers = { "content-type": "application/json", ...framing };
    const response = await raw(`${url}/v1/runs`, { method: "POST", headers }, " ".repeat(1001));
    expect(await json(response)).toMatchObject({ status: 413, code: "body_too_large" });
  }
  expect(await runtime.count()).toBe(0);
});

test.each([
  ["/v1/runs?limit=0", 400, "limit"],
  ["/v1/runs?limit=ten", 400, "limit"],
  ["/v1/runs?status=done", 400, "status"],
  ["/v1/runs?cursor=nonsense", 400, "cursor"],
  ["/v1/runs?createdAfter=yesterday", 400, "createdAfter"],
  ["/v1/runs/%00", 404, "No run"],
  ["/v1/runs/%E0%A4", 404, "No run"],
  ["/v1/runs/x/events?after=-1", 400, "after"],
  ["/v1/workflows/helo", 404, '"hello"'],
  ["/v1/other", 404, "/openapi.json"],
])("GET %s gets %i", async (path, status, detail) => {
  const { get } = await serve();
  expect((await get(path)).body).toMatchObject({ status, detail: expect.stringContaining(detail) });
});

test("a form is told to be JSON", async () => {
  const { post } = await serve();
  const { body } = await post("/v1/runs", "{}", { "content-type": "application/x-www-form-urlencoded" });
  expect(body).toMatchObject({ status: 415, detail: expect.stringContaining("Content-Type: application/json") });
});

test("past the backlog it answers 429, but not to a repeat or to another tenant, and recovers", async () => {
  const keys = ["acme", "zenith"].map((name) => ({ name, key: name, scopes: ALL, tenant: name }));
  const { as, runtime } = await serve({ keys, worker: false, maxBacklog: 5 });
  const start = (key, headers) => as(key).start("echo", 1, { mode: "async" }, headers);
  const first = await start("acme", { "idempotency-key": "k" });
  const answers = await Promise.all(Array.from({ length: 20 }, () => start("acme")));
  expect(answers.filter(({ status }) => status === 202)).toHaveLength(4);
  const refused = answers.find(({ status }) => status === 429);
  expect([refused.body.code, refused.headers.get("retry-after")]).toEqual(["backlog_full", "1"]);

  expect((await start("acme", { "idempotency-key": "k" })).body.id).toBe(first.body.id);
  expect((await start("zenith")).status).toBe(202);
  await runtime.resume(first.body.id);
  expect([(await start("acme")).status, (await start("acme")).status]).toEqual([202, 429]);
});

test("a fault of its own is logged, and the caller learns nothing of it", async () => {
  const memory = memoryStore();
  const fault = new Error("password=s3cret");
  const store = {
    ...memory,
    open: (options) => Object.assign(memory.open(options), { list: () => Promise.reject(fault) }),
  };
  const { get, faults } = await serve({}, { store });
  const { status, text } = await get("/v1/runs");
  expect([status, faults]).toEqual([500, [fault]]);
  expect(text).not.toMatch(/s3cret|\.ts|\bat /);
});

test.skipIf(!(await isAvailable("postgres")))(
  "with the database away it answers 503, loses no run, and comes back",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const { start, get, gate, client } = await serve({}, { store: await postgresStore({ url: postgres.url }) });
    const accepted = start("slow", { name: "a" });
    await gate("a started").promise;
    await postgres.stop();

    const { status, body } = await accepted;
    expect(status).toBe(202);
    for (const answer of [await start("hello", { name: "Ada" }), await get("/v1/runs"), await get("/readyz")]) {
      expect([answer.status, answer.body.code, answer.headers.get("retry-after")]).toEqual([
        503,
        "store_unavailable",
        "1",
      ]);
      expect(answer.text).not.toContain(new URL(postgres.url).port);
    }
    expect([(await get("/healthz")).status, (await get("/metrics")).status]).toEqual([200, 200]);

    await postgres.start();
    gate("a").resolve("done");
    await vi.waitFor(async () => expect((await get("/readyz")).status).toBe(200), 30_000);
    expect((await client.wait(body.id)).output).toBe("done");
    expect((await client.list()).runs).toHaveLength(1);
  },
);
