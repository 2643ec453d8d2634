import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ModelError, memoryStore, routine } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { z } from "zod";
import { eventsIn, raw, serve } from "./support.ts";

const journalOf = (runtime, id) => Array.fromAsync(runtime.events(id, { follow: false }));

async function overWebSocket(url, ...options) {
  const socket = new WebSocket(url.replace("http", "ws"), ...options);
  const events = [];
  socket.on("message", (data) => events.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on("close", (...how) => resolve(how)));
  await once(socket, "open");
  return { socket, events, closed };
}

const transports = {
  async "server-sent events"(url) {
    const response = await raw(`${url}/events`);
    return () => text(response).then(eventsIn);
  },
  async WebSocket(url) {
    const { events, closed } = await overWebSocket(`${url}/ws`);
    return () => closed.then(([code]) => (code === 1000 ? events : code));
  },
};

test.each(Object.keys(transports))(
  "%s carry events, chunks and text from another runtime, and close after the last",
  async (name) => {
    const store = memoryStore();
    const { url, client, runtime } = await serve({ worker: false }, { store });
    const runs = [await client.start("slow", { name: "a" }), await client.start("letter", { name: "Ada" })];
    const readers = await Promise.all(runs.map(({ id }) => transports[name](`${url}/v1/runs/${id}`)));
    const brokenOff = (_request, { onText }) => {
      onText("Dera");
      return new ModelError("Overloaded", { retryAfterMs: 1 });
    };
    const { gate } = await serve({}, { store, models: { default: scriptedModel([brokenOff, "Dear Ada"]) } });
    (await gate("a started").promise)({ at: new Date(0) });
    gate("a").resolve(1);

    const [slow, letter] = await Promise.all(readers.map((read) => read()));
    expect(slow.filter(({ seq }) => !seq)).toEqual([
      { type: "chunk", path: "hold", attempt: 1, chunk: { at: "1970-01-01T00:00:00.000Z" } },
    ]);
    expect(letter.filter(({ seq }) => !seq).map(({ attempt, text }) => [attempt, text])).toEqual([
      [1, "Dera"],
      [2, "Dear Ada"],
    ]);
    expect(letter.filter(({ seq }) => seq)).toEqual(await journalOf(runtime, runs[1].id));
    expect(letter.at(-1).type).toBe("run.succeeded");
  },
);

test("Last-Event-ID goes on after that event, and after the last tells the reader to stop", async () => {
  const { client, get, runtime, url } = await serve();
  const { id } = await client.run("hello", { name: "line\n\ndata: forged\u2028" });
  const journal = await journalOf(runtime, id);
  const after = (seq) => get(`/v1/runs/${id}/events?after=1`, { "last-event-id": String(seq) });
  const rest = await after(2);
  expect([rest.headers.get("content-type"), eventsIn(rest.text.replaceAll("\u2028", "\\u2028"))]).toEqual([
    "text/event-stream",
    journal.slice(2),
  ]);
  expect([...rest.text.matchAll(/^id: (\d+)$/gm)].map(([, seq]) => Number(seq))).toEqual(
    journal.slice(2).map(({ seq }) => seq),
  );
  expect((await after(journal.length)).status).toBe(204);

  const { events, closed } = await overWebSocket(`${url}/v1/runs/${id}/ws?after=2`);
  await closed;
  expect(events).toEqual(journal.slice(2));
  expect((await get(`/v1/runs/${id}/ws`)).body.code).toBe("upgrade_required");
});

test("a WebSocket takes its key as a header or a subprotocol, and is told to come back when the gateway stops", async () => {
  const { as, url, runtime } = await serve({ keys: [{ name: "a", key: "k3y", scopes: ["admin"] }] });
  const path = `${url}/v1/runs/${(await as("k3y").client.run("refund", {})).id}/ws`;
  await expect(overWebSocket(path).then(({ closed }) => closed)).rejects.toThrow("401");
  const readers = [
    await overWebSocket(path, { headers: { authorization: "Bearer k3y" } }),
    await overWebSocket(path, ["ptc", "bearer.k3y"]),
  ];
  expect(readers[1].socket.protocol).toBe("ptc");
  await runtime.close();
  expect((await Promise.all(readers.map(({ closed }) => closed))).map(([code]) => code)).toEqual([1013, 1013]);
});

/** Counts what the gateway takes from its runtime's streams. */
function countReads(runtime) {
  const reads = { taken: 0, open: 0 };
  const { stream } = runtime;
  runtime.stream = async function* (...args) {
    reads.open++;
    try {
      for await (const event of stream(...args)) {
        reads.taken++;
        yield event;
      }
    } finally {
      reads.open--;
    }
  };
  return reads;
}

test.each(["events", "ws"])(
  "a reader of /%s that stalls stops the reading, and one that leaves frees it",
  async (route) => {
    const page = "x".repeat(500_000);
    const long = routine({
      name: "long",
      input: z.object({}),
      async run(_input, c) {
        for (let index = 0; index < 200; index++) await c.step(`page-${index}`, () => page);
      },
    });
    const { url, client, runtime } = await serve({}, { more: [long] });
    const { id } = await client.run("long", {});
    const reads = countReads(runtime);
    const path = `${url}/v1/runs/${id}/${route}`;
    const reader = route === "ws" ? (await overWebSocket(path)).socket : await raw(path);
    reader.pause();

    // Round trips give the gateway its chance to read ahead. 100 MB are on offer, and sockets buffer a few.
    for (let before = -1, calm = 0; calm < 20; before = reads.taken, await client.caller())
      calm = before === reads.taken ? calm + 1 : 0;
    expect(reads).toMatchObject({ open: 1, taken: expect.toSatisfy((taken) => taken > 0 && taken < 200) });
    route === "ws" ? reader.terminate() : reader.destroy();
    await vi.waitFor(() => expect(reads.open).toBe(0), 30_000);
  },
);

test("a HEAD request, and a reader that leaves a parked run, hold no stream open", async () => {
  const { url, client, runtime, call } = await serve();
  const { id } = await client.run("refund", {});
  const reads = countReads(runtime);
  await call("HEAD", `/v1/runs/${id}/events`);
  const reader = await raw(`${url}/v1/runs/${id}/events`);
  await once(reader, "data");
  reader.destroy();
  await vi.waitFor(
    () => expect(reads).toMatchObject({ open: 0, taken: expect.toSatisfy((taken) => taken > 0) }),
    10_000,
  );
});
