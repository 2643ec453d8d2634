import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { createClient, GatewayError } from "@ptc/client";
import { routine, workflow } from "@ptc/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { serve } from "./support.ts";

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Passes connections on, and cuts the first few after so many bytes of the answer. */
function cutting(url, allowances) {
  const server = createServer((near) => {
    let left = allowances.shift() ?? Number.POSITIVE_INFINITY;
    const far = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {}).on("close", () => [near.end(), far.destroy()]);
    near.pipe(far).on("data", (bytes) => {
      near.write(bytes.subarray(0, Math.min(left, bytes.length)));
      left -= bytes.length;
      if (left <= 0) far.destroy();
    });
  });
  return listening(server);
}

test("guarantee 24: a stream that is cut in mid-event, again and again, gives each event once, the last included", async () => {
  const talk = routine({
    name: "talk",
    input: z.object({}),
    async run(_input, c) {
      for (let index = 0; index < 10; index++) await c.step(`step-${index}`, () => "你好".repeat(20));
      return c.receive("hear", "user", z.string());
    },
  });
  const { url, runtime } = await serve({}, { more: [talk] });
  const { id } = await runtime.start(talk, {});
  const cuts = [900, 1301, 10, 1777];
  const client = createClient({ url: await cutting(url, cuts) });
  const [seen, states] = [[], []];
  for await (const event of client.events(id, { onConnection: (state) => states.push(state) })) {
    seen.push(event);
    if (event.type === "run.waiting") await runtime.send(id, "user", "Bye");
  }
  expect(seen).toEqual(await Array.fromAsync(runtime.events(id)));
  expect([seen.at(-1).output, cuts, states.filter((state) => state === "reconnecting").length]).toEqual(["Bye", [], 4]);
});

test("a stream goes on at a gateway that takes the place of one that stopped", async () => {
  const first = await serve();
  const { id } = await first.client.run("chat", {});
  let gateway = first;
  const client = createClient({
    url: first.url,
    fetch: (url, init) => fetch(String(url).replace(first.url, gateway.url), init),
  });
  const types = [];
  for await (const { type } of client.stream(id)) {
    types.push(type);
    if (type !== "run.waiting") continue;
    await first.runtime.close();
    gateway = await serve({}, { store: first.store });
    await gateway.client.send(id, "user", "Bye");
  }
  expect(types).toEqual((await Array.fromAsync(gateway.runtime.events(id))).map(({ type }) => type));
});

test("a stream ends quietly on abort or without follow, and throws on a refusal or once its patience is out", async () => {
  const { client, listener } = await serve();
  const { id } = await client.run("refund", {});
  expect((await Array.fromAsync(client.events(id, { follow: false }))).at(-1).type).toBe("run.waiting");
  const leave = new AbortController();
  for await (const _event of client.events(id, { signal: leave.signal })) leave.abort();
  await expect(Array.fromAsync(client.events("other"))).rejects.toMatchObject({ code: "unknown_run" });
  await listener.close();
  await expect(Array.fromAsync(client.events(id, { reconnectMs: 0 }))).rejects.toMatchObject({ code: "unreachable" });
});

test("a start whose answer is lost is sent again, and makes one run", async () => {
  const { url, calls, workflows } = await serve();
  const client = createClient({ url: await cutting(url, [1, 1]) });
  expect((await client.run(workflows.hello, { name: "Ada" })).output).toEqual({ greeting: "Hello, Ada" });
  expect(calls).toEqual(["Ada"]);
  const again = () => client.run("hello", { name: "Bo" }, { idempotencyKey: "订单-7" });
  expect((await again()).id).toBe((await again()).id);
});

test("run waits past the gateway's limit, and through an approval if asked to", async () => {
  const { client, gate, runtime } = await serve({ waitMs: 0 });
  const slow = client.run("slow", { name: "a" });
  await gate("a started").promise;
  gate("a").resolve("done");
  expect((await slow).output).toBe("done");

  const parked = await client.run("refund", {}, { id: "refund-1" });
  const ended = client.run("refund", {}, { id: "refund-1", until: "ended" });
  await runtime.answer((await runtime.approvals())[0].id, { approved: false });
  expect([parked.status, (await ended).output.status]).toEqual(["waiting", "rejected"]);
});

test("run outlasts a gateway that is away for longer than a read is retried, or else names its run", async () => {
  const { url, gate } = await serve({ waitMs: 0 });
  let outage = 2;
  const away = (address, init) =>
    init.method === "GET" && outage-- > 0 ? Promise.reject(new TypeError("fetch failed")) : fetch(address, init);
  const client = createClient({ url, retries: 0, fetch: away });
  const lost = await client.run("slow", { name: "a" }, { reconnectMs: 0 }).catch((error) => error);
  expect(lost).toMatchObject({ code: "unreachable", runId: expect.stringMatching(/^run_/) });
  gate("a").resolve("done");
  expect([(await client.wait(lost.runId)).output, outage < 0]).toEqual(["done", true]);
});

test("a start that gives up names its key, with which it makes no second run", async () => {
  const { url, calls } = await serve();
  const client = createClient({ url: await cutting(url, [1]), retries: 0 });
  const { code, idempotencyKey } = await client.run("hello", { name: "Ada" }).catch((error) => error);
  const { status } = await client.run("hello", { name: "Ada" }, { idempotencyKey });
  expect([code, status, calls]).toEqual(["unreachable", "succeeded", ["Ada"]]);
});

test("dates and bigints reach the workflow as they were given, and NaN is not sent as null", async () => {
  const input = z.object({ at: z.date(), cents: z.bigint(), bytes: z.instanceof(Uint8Array), set: z.set(z.number()) });
  const { client, runtime } = await serve({}, { more: [workflow({ name: "typed", input }, (_g, given) => given)] });
  const given = { at: new Date(5), cents: 2n ** 70n, bytes: new Uint8Array([0, 255]), set: new Set([1]) };
  expect((await runtime.get((await client.run("typed", given)).id)).output).toEqual(given);
  await expect(client.run("echo", { usd: Number.NaN })).rejects.toThrow('"usd" is NaN');
});

test("errors say what went wrong", async () => {
  const { client } = await serve();
  const refusal = await client.run("hello", {}).catch((error) => error);
  expect(refusal).toBeInstanceOf(GatewayError);
  expect(refusal).toMatchObject({ code: "invalid_input", status: 400, fields: [{ field: "name" }] });
  expect([await client.get("other"), await client.approval("other")]).toEqual([undefined, undefined]);

  const other = createClient({
    url: await listening(createHttpServer((_request, response) => response.end("<html>"))),
  });
  await expect(other.list()).rejects.toMatchObject({ code: "bad_response" });
  await expect(Array.fromAsync(other.events("x"))).rejects.toMatchObject({ code: "bad_response" });
  for (const url of ["localhost:8787", "http://user:s3cret@localhost"])
    expect(() => createClient({ url })).toThrow(/must look like(?!.*s3cret)/);
});

test("a run joins the trace that it is given, and starts without one that is malformed", async () => {
  const { client } = await serve();
  async function storedFor(traceparent) {
    const { id } = await client.start("echo", 1, { traceparent });
    return (await Array.fromAsync(client.events(id)))[0].traceparent;
  }
  const traceparent = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01";
  expect(await storedFor(traceparent)).toBe(traceparent);
  expect(await storedFor("追踪\n7")).toBeUndefined();
});
