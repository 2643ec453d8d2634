import assert from "node:assert/strict";
import type { JournalEvent, Json, StoreSession } from "@ptc/core/store";
import { message, noise, range, request, started, step, T0, yes } from "../fixtures.ts";
import { append, as, begun, claim, has, idsOf, journal, loaded, queued, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

const QUOTES = `'); drop table runs; -- "a" \\ \\u0000 $1 %_ {b,NULL} \`c\``;
const TEXTS = ["a\0b", "\ud83d", "\ude00 😀 é e\u0301 \ufeff\ufffd", QUOTES, "123", "null", "", " \r\n\t\u2028 "];
const SHAPES: Json[] = [
  null,
  false,
  0,
  [1e300, 5e-324, -2.5, 0.1 + 0.2, Number.MAX_SAFE_INTEGER],
  [[], {}, [null]],
  { zebra: 1, a: 2, mm: { z: 1, "": 2 } },
  { "a\0b": 1, "\ud83d": 2 },
  JSON.parse('{"__proto__":{"polluted":true},"constructor":1,"toJSON":2}'),
  [{ $ptc: "undefined" }, { $ptc: "date", value: "2030-01-01T00:00:00.000Z" }, { $$ptc: "blob", value: "x" }],
  '{"$ptc":"blob","value":"x"}',
  range(190).reduce<Json>((inner) => [inner], "deep"),
];

/** Down to the order of keys. */
function identical(actual: unknown, expected: unknown): void {
  assert.equal(JSON.stringify(actual), JSON.stringify(expected));
}

/** Takes a value through every place that holds one. */
async function carry(session: StoreSession, id: string, value: Json): Promise<void> {
  const events = [started(value), step(2, value)];
  await begun(session, id, { events, opened: [request(id, { show: value, editSchema: value })], ...as("waiting") });
  const approval = await session.approval(id);
  identical([approval?.show, approval?.editSchema], [value, value]);

  await session.post(id, message("m", value));
  await session.decide(id, { ...yes("ada"), value });
  const claimed = await claim(session, id);
  const [sent, answer] = claimed.inbox;
  identical(
    [sent?.type === "message" && sent.value, answer?.type === "answer" && answer.decision.value],
    [value, value],
  );
  for (const stored of [await loaded(session, claimed.events), await journal(session, id)]) {
    same(stored, events);
    identical((stored[1] as { output: Json }).output, value);
  }

  await append(claimed.lease, { release: { status: "succeeded", output: value } });
  identical((await session.get(id))?.output, value);
  identical((await session.list({ limit: 100 })).runs.find((run) => run.id === id)?.output, value);
}

export const awkwardData: Checks = {
  async "any string comes back as a value, wherever it is kept"(session) {
    for (const [index, text] of TEXTS.entries()) await carry(session, `run-${index}`, text);
  },

  async "any JSON comes back as a value, with its keys in order"(session) {
    for (const [index, shape] of SHAPES.entries()) await carry(session, `run-${index}`, shape);
    assert.equal("polluted" in {}, false);
  },

  async "so does all of that within a large value"(session) {
    await carry(session, "text", TEXTS.join("").repeat(200));
    await carry(
      session,
      "wide",
      range(20).map((index) => [index, TEXTS, SHAPES]),
    );
    await carry(session, "beside", { z: noise(5000), ...(SHAPES[7] as object), texts: TEXTS, shapes: SHAPES });
  },

  async "any string comes back as a title, a note or an error"(session) {
    for (const [index, text] of TEXTS.entries()) {
      const id = `run-${index}`;
      const error = { code: "tool_failed", message: text, path: QUOTES };
      const events: JournalEvent[] = [started(), { type: "run.blocked", seq: 2, at: T0, error }];
      await begun(session, id, {
        events,
        opened: [request(id, { title: text })],
        release: { status: "blocked", error },
      });
      has(await session.get(id), { error });
      has((await session.list({ status: "blocked", limit: 1 })).runs[0], { error });
      has((await session.approvals({ runId: id }))[0], { title: text });
      same(await session.read(id, 1), events.slice(1));

      const decision = { ...yes("ada"), note: text };
      await session.decide(id, decision);
      has((await claim(session, id)).inbox[0], { decision });
    }
  },

  async "a name may be any 200 characters that are not control characters"(session, rig) {
    const wide = String.fromCodePoint(...range(200).map((index) => 0x4e00 + ((index * 7919) % 20_000)));
    const names = [QUOTES, "123", "NULL", "a/b c.d:e", " é😀 ", "__proto__", wide];
    for (const name of names) {
      await queued(session, name, { workflow: name, tenant: name });
      same(idsOf((await session.list({ workflow: name, tenant: name, limit: 5 })).runs), [name]);
    }

    const worker = rig.work(session, { workflows: names });
    await rig.until("every run is claimed", () => worker.claims.length === names.length);
    for (const { run, lease } of worker.claims) {
      const name = run.id;
      has(run, { workflow: name, tenant: name });
      await append(lease, { events: [step(2)], opened: [request(name)] });
      same(idsOf(await session.approvals({ runId: name, tenant: name })), [name]);
      await session.decide(name, yes(name));
      has(await session.approval(name), { by: name });
      await session.post(name, message(name.slice(1)));
      const { inbox } = await append(lease, { events: [step(3)] });
      same((await append(lease, { consumed: idsOf(inbox) })).inbox, []);
    }
    same(worker.ids(), names.sort());
  },

  async "a path may be long, and so may the id of a signal"(session) {
    const path = `${QUOTES}/${noise(12_000)}`;
    const event: JournalEvent = { type: "node.succeeded", seq: 2, at: T0, path, output: 1 };
    const lease = await begun(session, "a", { events: [started(), event], opened: [request("ask", { path })] });
    same(await session.read("a", 1), [event]);
    has(await session.approval("ask"), { path });

    const [first, second] = [message(`settle/${path}/1`, 1), message(`settle/${path}/2`, 2)];
    for (const signal of [first, second]) assert.equal(await session.post("a", signal), "posted");
    assert.equal(await session.post("a", first), "duplicate");
    same((await append(lease, { consumed: [first.id] })).inbox, [second]);
  },

  async "a time may have a fraction, or lie far ahead"(session) {
    for (const time of [Date.now() + 60_000.25, Number.MAX_SAFE_INTEGER, 1e300]) {
      const id = String(time);
      await begun(session, id, { opened: [request(id, { expiresAt: time })], ...as("waiting", time) });
      has(await session.approval(id), { expiresAt: time });
    }

    const at = T0 + 0.5;
    const events = [started(), step(2, null, at)];
    await begun(
      session,
      "a",
      { events, opened: [request("ask", { requestedAt: at })], ...as("failed") },
      { createdAt: at },
    );
    const { createdAt = 0, endedAt = 0 } = (await session.get("a")) ?? {};
    for (const time of [createdAt, endedAt]) assert.ok(Math.abs(time - at) < 1, "A run's times may only be rounded.");
    has(await session.approval("ask"), { requestedAt: at });
  },
};
