import { memoryStore, workflow } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { serve, world } from "./support.ts";

describe("short or long", () => {
  test("a run that ends in time is answered 200, also when it failed", async () => {
    const { start } = await serve();
    expect(await start("hello", { name: "Ada" })).toMatchObject({
      status: 200,
      body: { workflow: "hello", status: "succeeded", output: { greeting: "Hello, Ada" } },
    });
    expect(await start("hello", { name: "declined" })).toMatchObject({
      status: 200,
      body: { status: "failed", error: { code: "tool_error", path: "greet" } },
    });
  });

  test("a longer one is answered 202 with where to find it, and goes on", async () => {
    const { start, get, gate } = await serve({ waitMs: 20 });
    const { status, headers, body } = await start("slow", { name: "a" });
    expect([status, headers.get("location")]).toEqual([202, `/v1/runs/${body.id}`]);
    gate("a").resolve("done");
    expect((await get(`${headers.get("location")}?wait=ended`)).body).toMatchObject({ output: "done" });
  });

  test.each(["auto", "sync"])("%s answers 202 as soon as the run parks", async (mode) => {
    const { start } = await serve({ waitMs: 3_600_000 });
    expect(await start("refund", {}, { mode })).toMatchObject({ status: 202, body: { status: "waiting" } });
  });

  test("sync waits past the limit, and async not at all", async () => {
    const { start, gate } = await serve({ waitMs: 1 });
    const answer = start("slow", { name: "a" }, { mode: "sync" });
    await gate("a started").promise;
    expect((await start("slow", { name: "b" })).status).toBe(202);
    gate("a").resolve(1);
    expect(await answer).toMatchObject({ status: 200, body: { output: 1 } });
    expect(await start("hello", { name: "Ada" }, { mode: "async" })).toMatchObject({
      status: 202,
      body: { status: "queued" },
    });
  });

  test("a dropped connection leaves the run going", async () => {
    const { client, gate, runtime, faults } = await serve();
    const hangUp = new AbortController();
    const answer = client.run("slow", { name: "a" }, { signal: hangUp.signal });
    await gate("a started").promise;
    hangUp.abort();
    await expect(answer).rejects.toMatchObject({ name: "AbortError" });
    const [{ id }] = (await client.list()).runs;
    gate("a").resolve("done");
    expect(await runtime.wait(id)).toMatchObject({ status: "succeeded", output: "done" });
    expect(faults).toEqual([]);
  });

  test("with no worker in the process, another gives the same answer", async () => {
    const [store, theirs] = [memoryStore(), world()];
    const { start, calls } = await serve({ worker: false }, { store });
    await serve({}, { store, things: theirs });
    expect(await start("hello", { name: "Ada" })).toMatchObject({ status: 200, body: { status: "succeeded" } });
    expect([calls, theirs.calls]).toEqual([[], ["Ada"]]);
  });

  test("a gateway that stops answers those who wait with their run", async () => {
    const { start, runtime, gate } = await serve({ waitMs: 3_600_000 });
    const answer = start("slow", { name: "a" });
    await gate("a started").promise;
    await runtime.close();
    expect(await answer).toMatchObject({ status: 202, body: { id: expect.any(String) } });
    expect(await start("hello", { name: "Ada" })).toMatchObject({ status: 503, body: { code: "closed" } });
  });
});

describe("once", () => {
  const keyed = (key) => ({ "idempotency-key": key });

  test("requests that race with one key, at two gateways, give one run", async () => {
    const shared = { store: memoryStore(), things: world() };
    const gateways = [await serve({}, shared), await serve({}, shared)];
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, index) => gateways[index % 2].start("hello", { name: "Ada" }, {}, keyed("k"))),
    );
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.id} ${body.status}`)).size).toBe(1);
    expect(shared.things.calls).toEqual(["Ada"]);
  });

  test("another input or workflow is refused, but not another order of fields or another mode", async () => {
    const { start } = await serve();
    const { body } = await start("echo", { a: 1, name: "x" }, {}, keyed("k"));
    expect((await start("echo", { name: "x", a: 1 }, { mode: "async" }, keyed("k"))).body).toEqual(body);
    for (const [name, a] of [
      ["echo", 2],
      ["hello", 1],
    ]) {
      expect(await start(name, { a, name: "x" }, {}, keyed("k"))).toMatchObject({
        status: 422,
        body: { code: "idempotency_key_reused" },
      });
    }
  });

  test("keys are per tenant, and a refused request does not use its key up", async () => {
    const { start } = await serve();
    expect((await start("hello", {}, { tenant: "a" }, keyed("k"))).status).toBe(400);
    const [a, b] = await Promise.all(
      ["a", "b"].map((tenant) => start("hello", { name: tenant }, { tenant }, keyed("k"))),
    );
    expect([a.body.output, b.body.output]).toEqual([{ greeting: "Hello, a" }, { greeting: "Hello, b" }]);
  });

  test("a key gives the id that stored runs already have", async () => {
    const { start } = await serve();
    expect((await start("echo", 1, { tenant: "acme" }, keyed("order-7"))).body.id).toBe(
      "run_954d2f9d7b92e5966f95c63e1957428e",
    );
  });
});

describe("reading", () => {
  test("runs are filtered and paged by cursor", async () => {
    const { start, get } = await serve();
    const ids = [];
    for (const name of ["a", "declined", "c"]) ids.unshift((await start("hello", { name })).body.id);
    await start("refund", {});
    const idsAt = async (query) => (await get(`/v1/runs?${query}`)).body.runs.map(({ id }) => id);

    const first = (await get("/v1/runs?workflow=hello&limit=2&values=false")).body;
    expect(first.runs.map(({ id, output }) => [id, output])).toEqual([
      [ids[0], undefined],
      [ids[1], undefined],
    ]);
    expect((await get(`/v1/runs?workflow=hello&cursor=${first.cursor}`)).body).toEqual({
      runs: [expect.objectContaining({ id: ids[2] })],
    });
    expect(await idsAt("status=failed")).toEqual([ids[1]]);
    expect(await idsAt("createdBefore=2020-01-01")).toEqual([]);
    expect(await idsAt("createdAfter=2020-01-01T00:00:00Z&workflow=hello")).toEqual(ids);
  });

  test("nodes come whole, without values, or one alone, under any id", async () => {
    const { start, get } = await serve();
    const { headers } = await start("hello", { name: "Ada" }, { id: "订单/7 ?%" });
    const nodes = async (query) => (await get(`${headers.get("location")}/nodes${query}`)).body.nodes;
    expect(await nodes("")).toMatchObject([{ path: "greet", input: { name: "Ada" } }]);
    expect((await nodes("?values=false"))[0]).not.toHaveProperty("input");
    expect(await nodes("?path=other")).toEqual([]);
  });

  test("what JSON lacks is spelt as the manual says, both ways", async () => {
    const input = z.object({
      at: z.date(),
      cents: z.bigint(),
      map: z.map(z.string(), z.number()),
      set: z.set(z.number()),
      bytes: z.instanceof(Uint8Array),
    });
    const { start, runtime } = await serve({}, { more: [workflow({ name: "typed", input }, (_g, given) => given)] });
    const spelt = {
      at: "2026-03-01T09:30:00.000Z",
      cents: "9007199254740993",
      map: [["a", 1]],
      set: [1],
      bytes: "AQID",
    };
    const { body } = await start("typed", spelt);
    expect(body.output).toEqual(spelt);
    expect((await runtime.get(body.id)).output.cents).toBe(9007199254740993n);
  });
});

describe("acting", () => {
  test("an approval is listed, takes a valid edit, and has one winner", async () => {
    const { start, get, post, client } = await serve();
    const runs = [(await start("refund", {})).body, (await start("refund", {})).body];
    const { approvals, cursor } = (await get("/v1/approvals?limit=1")).body;
    expect(approvals).toMatchObject([{ runId: runs[0].id, title: "Refund?", show: { usd: 90 } }]);
    expect((await get(`/v1/approvals?cursor=${cursor}`)).body).toEqual({
      approvals: [expect.objectContaining({ runId: runs[1].id })],
    });

    const path = `/v1/approvals/${approvals[0].id}`;
    expect((await post(path, { approved: true, value: { usd: 500 } })).body).toMatchObject({
      status: 400,
      fields: [{ field: "usd" }],
    });
    expect((await post(path, { approved: true, value: { usd: 50 }, by: "ops" })).body).toMatchObject({
      status: "approved",
    });
    expect(await post(path, { approved: false })).toMatchObject({
      status: 409,
      body: { code: "already_decided", detail: expect.stringContaining("approved by ops") },
    });
    expect((await client.wait(runs[0].id, { until: "ended" })).output).toMatchObject({ value: { usd: 50 } });
  });

  test("send, settle, retry and cancel do as the runtime's methods", async () => {
    const { client, calls } = await serve();
    const ended = (id) => client.wait(id, { until: "ended" });

    const chat = await client.run("chat", {});
    await expect(client.send(chat.id, "user", 7)).rejects.toMatchObject({ status: 400 });
    await client.send(chat.id, "user", "Hi");
    expect((await ended(chat.id)).output).toBe("Hi");
    await expect(client.send(chat.id, "user", "Hi")).rejects.toMatchObject({ status: 409, code: "run_ended" });

    const doubt = await client.run("hello", { name: "reset" });
    expect(doubt.status).toBe("blocked");
    await client.settle(doubt.id, "greet", { done: true, output: "found" });
    expect((await ended(doubt.id)).output).toBe("found");

    const failed = await client.run("hello", { name: "declined" });
    await client.retry(failed.id);
    await ended(failed.id);
    expect(calls).toEqual(["reset", "declined", "declined"]);

    const parked = await client.run("refund", {});
    await client.cancel(parked.id);
    expect((await ended(parked.id)).status).toBe("cancelled");
    expect(await client.prune({ endedBefore: Date.now() + 1 })).toMatchObject({ runs: 4 });
  });
});
