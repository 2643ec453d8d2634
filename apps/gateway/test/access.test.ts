import { json } from "node:stream/consumers";
import { createRuntime } from "@ptc/core";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createGateway } from "../src/index.ts";
import { listen } from "../src/internal/listen.ts";
import { ALL, raw, serve, world } from "./support.ts";

const keys = [
  ...ALL.map((scope) => ({ name: `${scope} key`, key: scope, scopes: [scope] })),
  { name: "acme", key: "acme", scopes: ALL, tenant: "acme" },
  { name: "zenith", key: "zenith", scopes: ALL, tenant: "zenith" },
];

describe("with keys", () => {
  test("every described route but the two of health needs one", async () => {
    const { as } = await serve({ keys });
    const { paths } = (await as("read").get("/openapi.json")).body;
    const open = [];
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        for (const key of [undefined, "rea", "reads"]) {
          const { status, headers } = await as(key).call(method.toUpperCase(), path.replace(/{\w+}/, "x"));
          if (status !== 401) open.push(path);
          else expect(headers.get("www-authenticate")).toBe("Bearer");
        }
      }
    }
    expect([...new Set(open)]).toEqual(["/healthz", "/readyz"]);
  });

  test.each([
    ["POST /v1/runs", "run admin"],
    ["GET /v1/runs", "read admin"],
    ["GET /v1/runs/x", "read admin"],
    ["GET /v1/runs/x/nodes", "read admin"],
    ["GET /v1/runs/x/events", "read admin"],
    ["GET /v1/runs/x/ws", "read admin"],
    ["POST /v1/runs/x/send", "run admin"],
    ["POST /v1/runs/x/retry", "run admin"],
    ["POST /v1/runs/x/cancel", "run admin"],
    ["POST /v1/runs/x/settle", "admin"],
    ["GET /v1/approvals", "read approve admin"],
    ["POST /v1/approvals/x", "approve admin"],
    ["GET /v1/workflows", "read run admin"],
    ["GET /v1/workflows/hello", "read run approve admin"],
    ["POST /v1/prune", "admin"],
    ["GET /metrics", "read admin"],
  ])("%s is for %s", async (route, scopes) => {
    const { as } = await serve({ keys });
    const allowed = [];
    for (const scope of ALL) if ((await as(scope).call(...route.split(" "))).status !== 403) allowed.push(scope);
    expect(allowed.join(" ")).toBe(scopes);
  });

  test("a tenant sees and touches only its own", async () => {
    const { as, url } = await serve({ keys });
    const [acme, zenith] = [as("acme"), as("zenith")];
    const run = await acme.client.run("refund", {});
    await as("admin").client.run("refund", {});
    const { approvals } = await acme.client.approvals();
    expect([run.tenant, approvals.map(({ runId }) => runId)]).toEqual(["acme", [run.id]]);

    const unknown = (await zenith.get("/v1/runs/other")).text;
    for (const [action, body] of [
      [""],
      ["/nodes"],
      ["/events"],
      ["/ws"],
      ["/cancel", {}],
      ["/retry", {}],
      ["/send", { channel: "a" }],
      ["/settle", { path: "a", done: false }],
    ]) {
      const { text } = await zenith.call(body ? "POST" : "GET", `/v1/runs/${run.id}${action}`, body);
      expect(text.replace(run.id, "other")).toBe(unknown);
    }
    const upgrade = { connection: "upgrade", upgrade: "websocket", authorization: "Bearer zenith" };
    expect((await raw(`${url}/v1/runs/${run.id}/ws`, { headers: upgrade })).statusCode).toBe(404);
    expect((await zenith.get(`/v1/approvals/${approvals[0].id}`)).status).toBe(404);
    expect((await zenith.post(`/v1/approvals/${approvals[0].id}`, { approved: true })).status).toBe(404);
    expect([(await zenith.client.list()).runs, await zenith.client.approvals({ runId: run.id })]).toEqual([
      [],
      { approvals: [] },
    ]);

    const refused = await Promise.all([
      zenith.get("/v1/runs?tenant=acme"),
      zenith.get("/v1/approvals?tenant=acme"),
      zenith.start("refund", {}, { tenant: "acme" }),
      zenith.start("refund", {}, { id: run.id }),
      zenith.get("/metrics"),
      zenith.post("/v1/prune", { endedBefore: 1 }),
    ]);
    expect(refused.map(({ status }) => status)).toEqual(Array(6).fill(403));
    expect((await as("read").client.get(run.id)).status).toBe("waiting");
  });

  test("an approval records the key's name, whatever the request says", async () => {
    const { as } = await serve({ keys });
    const { id } = await as("run").client.run("refund", {});
    const { client } = as("approve");
    const [approval] = (await client.approvals()).approvals;
    await client.answer(approval.id, { approved: true, by: "someone else", note: "Fine" });
    expect((await as("read").client.wait(id, { until: "ended" })).output).toMatchObject({
      by: "approve key",
      note: "Fine",
    });
    expect(await client.caller()).toEqual({ name: "approve key", scopes: ["approve"] });
  });

  test("they come from the environment, and no message about them shows one", async () => {
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv("PTC_API_KEY", "s3cret-one\n");
    vi.stubEnv("PTC_API_KEYS", '[{"name": "shop", "key": "s3cret-two", "scopes": ["run"], "tenant": "acme"}]');
    const { as } = await serve({ keys: undefined });
    expect(await as("s3cret-one").client.caller()).toEqual({ name: "default", scopes: ALL });
    expect(await as("s3cret-two").client.caller()).toEqual({ name: "shop", scopes: ["run"], tenant: "acme" });

    const entry = '{"name": "a", "key": "s3cret", "scopes": ["run"]}';
    for (const list of [
      "s3cret",
      '{"s3cret": 1}',
      '[{"s3cret": "shop"}]',
      `[${entry}, ${entry}]`,
      `[${entry.replace("run", "s3cret")}]`,
    ]) {
      vi.stubEnv("PTC_API_KEYS", list);
      expect(() => createGateway(createRuntime({ workflows: [] }))).toThrow(/^PTC_API_KEYS(?!.*s3cret)/);
    }
  });
});

describe("with no key", () => {
  test.each([
    [{}, 200],
    [{ host: "localhost:1" }, 200],
    [{ host: "[::1]:1", origin: "http://[::1]:1" }, 200],
    [{ host: "shop.example" }, 403],
    [{ host: "localhost.shop.example" }, 403],
    [{ host: "127.0.0.1.shop.example" }, 403],
    [{ origin: "https://shop.example" }, 403],
    [{ host: "localhost:1", origin: "http://localhost:2" }, 403],
    [{ origin: "null" }, 403],
    [{ origin: "https://shop.example", connection: "upgrade", upgrade: "websocket" }, 403],
    [{ connection: "upgrade", upgrade: "h2c" }, 200],
  ])("%j gets %i", async (headers, status) => {
    const { url } = await serve();
    expect((await raw(`${url}/v1/runs`, { headers })).statusCode).toBe(status);
  });

  test("it does not start beyond loopback", async () => {
    for (const host of ["0.0.0.0", "::", "", "192.0.2.1"]) {
      await expect(listen({ port: 0, host }, { keys: [] })).rejects.toThrow("needs a key. Set PTC_API_KEY");
    }
  });

  test("mounted in a server that others can reach, it refuses their connections", async () => {
    const app = createGateway(createRuntime({ workflows: [] }), { keys: [], worker: false });
    const from = (remoteAddress) => app.request("/v1/runs", {}, { incoming: { socket: { remoteAddress } } });
    expect([(await from("192.0.2.1")).status, (await from("::ffff:127.0.0.1")).status]).toEqual([403, 200]);
  });
});

test("CORS is off unless an origin is named", async () => {
  const preflight = async ({ call }, origin) => {
    const { headers } = await call("OPTIONS", "/v1/runs", undefined, {
      origin,
      "access-control-request-method": "POST",
    });
    return headers.get("access-control-allow-origin");
  };
  const origin = "https://app.example";
  expect(await preflight(await serve({ keys }), origin)).toBeNull();
  for (const options of [{ keys }, {}]) {
    const allowing = await serve({ ...options, corsOrigins: [origin] });
    expect([await preflight(allowing, origin), await preflight(allowing, "https://shop.example")]).toEqual([
      origin,
      null,
    ]);
    expect((await allowing.get("/v1/runs/x", { origin })).headers.get("access-control-allow-origin")).toBe(origin);
  }
});

test.each(["", "/ptc"])(
  "mounted at %j, with the server's own sign-in, it leaves other routes alone",
  async (prefix) => {
    const runtime = createRuntime({ workflows: [world().workflows.refund] });
    const authenticate = (request) => (request.headers.has("cookie") ? { scopes: ["run"], tenant: "acme" } : undefined);
    const app = new Hono()
      .route(prefix || "/", createGateway(runtime, { keys: [], authenticate }))
      .get("/own", (c) => c.text("own"));
    const listener = await listen({ port: 0, host: "127.0.0.1" }, { keys: [] });
    listener.serve(app.fetch);
    onTestFinished(() => Promise.all([runtime.close(), listener.close()]));

    const start = (headers) =>
      raw(
        `${listener.url}${prefix}/v1/runs`,
        { method: "POST", headers: { "content-type": "application/json", ...headers } },
        '{"workflow": "refund"}',
      );
    expect(await json(await start({}))).toMatchObject({ code: "unauthorized" });
    const started = await start({ cookie: "session=1" });
    const { id, tenant } = await json(started);
    expect([tenant, started.headers.location]).toEqual(["acme", `${prefix}/v1/runs/${id}`]);
    const own = await raw(`${listener.url}/own`);
    expect([own.statusCode, own.headers["cache-control"]]).toEqual([200, undefined]);
  },
);

test("wrong settings are named at the start, and a port in use gets one line", async () => {
  const runtime = createRuntime({ workflows: [] });
  expect(() => createGateway(runtime, { waitMs: -1, corsOrigins: ["app.example"], key: "x" })).toThrow(
    /waitMs.*corsOrigins\[0\].*"key"/,
  );
  const port = Number(new URL((await serve()).url).port);
  await expect(listen({ port, host: "127.0.0.1" }, { keys: [] })).rejects.toThrow(
    `Port ${port} is in use. Choose another with --port or PORT.`,
  );
});
