import assert from "node:assert/strict";
import type { Lease, StoredLiveEvent, StoreSession } from "@ptc/core/store";
import { message, noise, range, request, started, step, yes } from "../fixtures.ts";
import { append, as, begun, claim, journal, same } from "../moves.ts";
import type { Checks, Rig } from "../rig.ts";

const text = (text: string): StoredLiveEvent => ({ type: "text", path: "reply", attempt: 1, text });

function watch(session: StoreSession, id: string) {
  const seen = { changes: 0, live: [] as StoredLiveEvent[] };
  const undo = session.watch(id, { onChange: () => seen.changes++, onLive: (event) => seen.live.push(event) });
  return Object.assign(seen, { undo });
}

/** Waits for a hint, if the store gives any. */
function hinted(rig: Rig, what: string, condition: () => boolean): Promise<unknown> {
  return rig.notifies ? rig.until(what, condition) : rig.aWhile();
}

/** A watch takes a moment to begin, and what is published until then is lost. */
async function watchLive(rig: Rig, session: StoreSession, id: string, lease: Lease) {
  const seen = watch(session, id);
  let probes = 0;
  await hinted(rig, "a live event arrives", () => {
    if (seen.live.length === 0) lease.publish(text(`probe ${++probes};`));
    return seen.live.length > 0;
  });
  await hinted(rig, "the last probe arrives", () => JSON.stringify(seen.live).includes(`probe ${probes};`));
  seen.live.length = 0;
  return seen;
}

export const watching: Checks = {
  async "a watcher in another session hears of new events, parking, waking and the end"(session, rig) {
    const lease = await begun(session, "a", { opened: [request("ask")] });
    const seen = await watchLive(rig, rig.open(), "a", lease);
    const changes = {
      "new events": () => append(lease, { events: [step(2)] }),
      parking: () => append(lease, as("waiting")),
      "an answer": () => session.decide("ask", yes("ada")),
      "the end": async () => append((await claim(session, "a")).lease, as("failed")),
      "a retry": () => session.post("a", { id: "retry", at: 0, type: "retry" }),
    };
    for (const [what, change] of Object.entries(changes)) {
      const before = seen.changes;
      await change();
      await hinted(rig, `the watcher hears of ${what}`, () => seen.changes > before);
    }
    same(await journal(session, "a"), [started(), step(2)]);
  },

  async "live events reach each watcher of that run once, in order, and are not stored"(session, rig) {
    const lease = await begun(session, "a");
    const other = rig.open();
    const bystander = watch(other, "b");
    other.watch("a", { onChange() {} });
    const watchers = [watch(session, "a"), await watchLive(rig, other, "a", lease)];
    const events: StoredLiveEvent[] = [
      text("a\0b \ud83d '\" 123"),
      ...range(20).map((chunk) => ({ type: "chunk" as const, path: "rows", attempt: 2, chunk })),
      { type: "chunk", path: "rows", attempt: 2, chunk: { list: ["123", null] } },
    ];
    for (const seen of watchers) seen.live.length = 0;
    for (const event of events) lease.publish(event);

    await hinted(rig, "all arrive", () => watchers.every(({ live }) => live.length >= events.length));
    await rig.aWhile();
    for (const { live } of watchers) if (rig.notifies || live.length > 0) same(live, events);
    same(bystander.live, []);
    same(await journal(session, "a"), [started()]);
  },

  async "a large live event arrives whole or not at all, and harms nothing"(session, rig) {
    const lease = await begun(session, "a");
    const seen = await watchLive(rig, rig.open(), "a", lease);
    const large: StoredLiveEvent = { type: "chunk", path: "rows", attempt: 1, chunk: `${noise(50_000)}😀` };
    lease.publish(large);
    lease.publish(text("after"));

    await append(lease, { events: [step(2)] });
    await hinted(rig, "the next one arrives", () => seen.live.some((event) => event.type === "text"));
    const chunks = seen.live.filter((event) => event.type === "chunk");
    if (chunks.length > 0) same(chunks, [large]);
  },

  async "the undo ends one watch and no other"(session, rig) {
    const lease = await begun(session, "a");
    const other = rig.open();
    const undone = watch(other, "a");
    const kept = await watchLive(rig, other, "a", lease);
    undone.undo();
    undone.undo();
    const before = [undone.changes, undone.live.length, kept.changes] as const;

    lease.publish(text("late"));
    await append(lease, { events: [step(2)], ...as("waiting") });
    await session.post("a", message("m"));
    await hinted(rig, "the other watcher hears", () => kept.live.length > 0 && kept.changes > before[2]);
    assert.deepEqual([undone.changes, undone.live.length], before.slice(0, 2));
  },
};
