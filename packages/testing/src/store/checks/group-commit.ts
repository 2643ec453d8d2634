import assert from "node:assert/strict";
import type { Commit, Lease, StoreSession } from "@ptc/core/store";
import { commit, NO_USAGE, newRun, noise, range, request, started, step } from "../fixtures.ts";
import { append, as, begun, has, journal, queued, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

/** Sends one append in the midst of those of 20 sound runs, all of which must commit. */
async function amongOthers(session: StoreSession, odd: Lease, fields: Partial<Commit>) {
  const ids = range(20).map((index) => `sound-${index}`);
  const leases = await Promise.all(ids.map((id) => begun(session, id)));
  const send = (lease: Lease) => append(lease, { events: [step(2)] });

  const before = leases.slice(0, 10).map(send);
  const outcome = odd.append(commit(fields)).catch(() => "rejected" as const);
  await Promise.all([...before, ...leases.slice(10).map(send)]);
  for (const id of ids) same(await journal(session, id), [started(), step(2)]);
  return outcome;
}

export const groupCommit: Checks = {
  async "runs that append at the same time each keep their own journal"(_, rig) {
    const sessions = await rig.rivals(2);
    await Promise.all(
      range(60).map(async (index) => {
        const [session, id] = [sessions[index % 2] as StoreSession, `run-${index}`];
        const events = [started(id), ...range(4).map((turn) => step(turn + 2, `${id}/${turn}`))];
        const usage = { ...NO_USAGE, toolCalls: index };
        const lease = session.begin(newRun(id));
        for (const event of events) has(await append(lease, { events: [event], usage }), { status: "running" });
        await append(lease, { usage, release: { status: "succeeded", output: id } });

        same(await journal(session, id), events);
        has(await session.get(id), { seq: 5, usage, output: id });
      }),
    );
  },

  async "a taken id fails no other run"(session) {
    await queued(session, "odd");
    assert.equal(await amongOthers(session, session.begin(newRun("odd")), { events: [started()] }), "exists");
  },

  async "a lost lease fails no other run"(session) {
    const released = await begun(session, "odd", as("waiting"));
    assert.equal(await amongOthers(session, released, { events: [step(2)] }), "lost");
  },

  async "two runs with one id in the same moment have one winner"(session) {
    const twins = range(2).map((index) => session.begin(newRun("a")).append(commit({ events: [started(index)] })));
    const outcomes = await Promise.all([...twins, begun(session, "sound")]);

    assert.equal(outcomes.filter((outcome) => outcome === "exists").length, 1);
    same(await journal(session, "a"), [started(outcomes[0] === "exists" ? 1 : 0)]);
  },

  async "an id that a database may refuse fails no other run"(session) {
    await amongOthers(session, session.begin(newRun("odd\0")), { events: [started()] });
  },

  async "a commit that a database may refuse is stored whole or not at all, and fails no other run"(session, rig) {
    const lease = await begun(session, "odd");
    const opened = [request("fine"), request("odd\0")];
    const outcome = await amongOthers(session, lease, { events: [step(2)], opened });

    const isStored = typeof outcome === "object";
    assert.equal((await session.get("odd"))?.seq, isStored ? 2 : 1);
    assert.equal((await session.read("odd", 1)).length, isStored ? 1 : 0);
    assert.equal((await session.approval("fine")) !== undefined, isStored);
    if (isStored) return;
    assert.equal(await lease.append(commit({ events: [step(2)] })), "lost");
    await rig.takeOver(rig.open(), "odd");
  },

  async "a huge value fails no other run"(session) {
    const events = [started(noise(6_000_000))];
    await amongOthers(session, session.begin(newRun("odd")), { events });
    assert.ok(JSON.stringify(await journal(session, "odd")).includes(noise(6_000_000)), "The value came back changed.");
  },
};
