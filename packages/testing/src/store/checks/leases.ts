import assert from "node:assert/strict";
import type { Commit } from "@ptc/core/store";
import { commit, ENDS, message, NO_USAGE, newRun, range, request, started, step } from "../fixtures.ts";
import { append, as, begun, claim, has, idsOf, journal, listenTo, queued, same, statusOf } from "../moves.ts";
import type { Checks } from "../rig.ts";

export const leases: Checks = {
  async "a claim gives the run with its journal, and makes it running"(session, rig) {
    await begun(session, "a", { events: [started(), step(2)], ...as("queued") }, { tenant: "acme" });

    const { run, events, inbox, crashes } = await claim(rig.open(), "a");
    has(run, newRun("a", { tenant: "acme" }));
    same({ events, inbox, crashes }, { events: [started(), step(2)], inbox: [], crashes: 0 });
    assert.equal(await statusOf(session, "a"), "running");
  },

  async "a waiting or blocked run can be claimed before it is due, and loses its error"(session) {
    for (const status of ["waiting", "blocked"] as const) {
      await begun(session, status, as(status, Date.now() + 3_600_000));
      await claim(session, status);
      has(await session.get(status), { status: "running", error: undefined });
    }
  },

  async "a run that has ended cannot be claimed"(session) {
    for (const status of ENDS) {
      await begun(session, status, as(status));
      assert.equal(await session.claim(status), undefined);
      assert.equal(await statusOf(session, status), status);
    }
  },

  async "a run with a live owner cannot be claimed, even by its own session"(session, rig) {
    await queued(session, "claimed");
    const owners = { claimed: (await claim(session, "claimed")).lease, begun: await begun(session, "begun") };

    for (const [id, lease] of Object.entries(owners)) {
      for (const rival of [session, rig.open()]) assert.equal(await rival.claim(id), undefined);
      await append(lease, { events: [step(2)] });
    }
  },

  async "of the sessions that claim one run at once, one wins"(session, rig) {
    const rivals = await rig.rivals(4);
    await queued(session, "a");
    for (const round of range(10)) {
      const claims = await Promise.all([...rivals, ...rivals].map((rival) => rival.claim("a")));
      const [winner, ...others] = claims.filter((claimed) => claimed !== undefined);
      assert.ok(winner && others.length === 0, "Exactly one claim must succeed.");
      assert.equal(winner.events.length, round + 1);
      await append(winner.lease, { events: [step(round + 2)], ...as("waiting") });
    }
  },

  async "a lease ends with its release, even if its session claims the run again"(session) {
    const old = await begun(session, "a", as("waiting"));
    assert.equal(await old.append(commit({ events: [step(2, "stale")] })), "lost");

    const { lease } = await claim(session, "a");
    assert.equal(await old.append(commit({ events: [step(2, "stale")] })), "lost");
    await append(lease, { events: [step(2)] });
    same(await journal(session, "a"), [started(), step(2)]);
  },

  async "close loses the session's leases and tells their holders, and no others"(session, rig) {
    const dying = rig.open();
    const [lost, kept] = [await begun(dying, "lost"), await begun(session, "kept")];
    const unstored = dying.begin(newRun("unstored"));
    const [heardLost, heardKept] = [listenTo(lost), listenTo(kept)];
    await rig.close(dying);

    await rig.until("the holder hears that its lease is lost", () => heardLost.isLost);
    assert.equal(await lost.append(commit({ events: [step(2)] })), "lost");
    assert.equal(await unstored.append(commit({ events: [started()] })), "lost");
    assert.equal(await session.get("unstored"), undefined);
    await append(kept, { events: [step(2)] });
    assert.equal(heardKept.isLost, false);
  },

  async "a stale lease commits nothing after a takeover"(session, rig) {
    const dying = rig.open();
    const stale = await begun(dying, "a", { opened: [request("first")] });
    await session.post("a", message("m"));
    await rig.close(dying);
    const { lease } = await rig.takeOver(session, "a");

    const everything = commit({
      events: [step(2, "stale")],
      consumed: ["m"],
      opened: [request("second")],
      withdrawn: ["first"],
      usage: { ...NO_USAGE, toolCalls: 9 },
      ...as("succeeded"),
    });
    assert.equal(await stale.append(everything), "lost");
    has(await session.get("a"), { status: "running", seq: 1, usage: NO_USAGE });
    same(idsOf(await session.approvals({})), ["first"]);
    same(idsOf((await append(lease, { events: [step(2)] })).inbox), ["m"]);
    same(await journal(session, "a"), [started(), step(2)]);
  },

  async "an append that races its session's close is in the next claim, or nowhere"(session, rig) {
    for (const id of range(5).map(String)) {
      const dying = rig.open();
      const stale = await begun(dying, id);
      const racing = stale.append(commit({ events: [step(2, "raced")] })).catch(() => "lost");
      const closing = rig.close(dying);
      const { lease, events } = await rig.takeOver(session, id);
      await closing;

      if ((await racing) !== "lost") assert.equal(events.length, 2);
      const next = step(events.length + 1);
      await append(lease, { events: [next] });
      same(await journal(session, id), [...events, next]);
    }
  },

  async "crashes count the owners that died in a row, until progress or a release"(session, rig) {
    await queued(session, "a");
    const lives: (Partial<Commit> | undefined)[] = [
      undefined,
      { events: [step(2)] },
      undefined,
      { events: [step(3)], progressed: true },
      undefined,
      as("waiting"),
      undefined,
    ];
    const counts = [];
    for (const life of lives) {
      const owner = rig.open();
      const { lease, crashes } = await rig.takeOver(owner, "a");
      counts.push(crashes);
      if (life) await append(lease, life);
      await rig.close(owner);
    }
    same(counts, [0, 1, 2, 3, 1, 2, 0]);
  },
};
