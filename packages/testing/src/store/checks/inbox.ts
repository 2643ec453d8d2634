import assert from "node:assert/strict";
import type { Signal } from "@ptc/core/store";
import { ENDS, message, range, step, T0, yes } from "../fixtures.ts";
import { append, as, begun, claim, has, idsOf, listenTo, queued, same, statusOf } from "../moves.ts";
import type { Checks } from "../rig.ts";

const retry: Signal = { id: "retry", at: T0, type: "retry" };
/** Neither their ids nor their times are in the order in which they are posted. */
const EVERY_KIND: Signal[] = [
  { id: "z", at: T0 + 5, type: "message", channel: "news", value: { list: [1, null] } },
  { id: "b", at: T0 + 4, type: "answer", approval: "ask", decision: { ...yes("ada"), value: 3, note: "Fine." } },
  {
    id: "y",
    at: T0 + 3,
    type: "settle",
    path: "pay",
    attempt: 2,
    settlement: { done: true, output: 1, by: "operator" },
  },
  { id: "a", at: T0 + 2, type: "cancel" },
  retry,
];

export const inbox: Checks = {
  async "a claim holds every kind of signal, in the order of posting"(session, rig) {
    await queued(session, "a");
    for (const signal of EVERY_KIND) assert.equal(await session.post("a", signal), "posted");
    same((await claim(rig.open(), "a")).inbox, EVERY_KIND);
  },

  async "a signal makes a waiting or blocked run queued"(session) {
    for (const status of ["waiting", "blocked"] as const) {
      await begun(session, status, as(status));
      assert.equal(await session.post(status, message("m")), "posted");
      has(await session.get(status), { status: "queued", error: undefined });
    }
  },

  async "an unknown run refuses a signal, and keeps none for later"(session) {
    assert.equal(await session.post("a", message("m")), "unknown");
    await queued(session, "a");
    same((await claim(session, "a")).inbox, []);
  },

  async "an ended run refuses a signal, except that retry queues a failed one"(session) {
    for (const status of ENDS) {
      await begun(session, status, as(status));
      for (const signal of EVERY_KIND) {
        if (signal !== retry || status !== "failed") assert.equal(await session.post(status, signal), "ended");
      }
      assert.equal(await statusOf(session, status), status);
    }

    assert.equal(await session.post("failed", retry), "posted");
    has(await session.get("failed"), { status: "queued", error: undefined, endedAt: undefined });
    same((await claim(session, "failed")).inbox, [retry]);
  },

  async "an id is refused while it is in that run's inbox, and no longer"(session) {
    const lease = await begun(session, "a");
    await queued(session, "b");
    await session.post("a", message("m", "first"));

    assert.equal(await session.post("a", message("m", "second")), "duplicate");
    assert.equal(await session.post("b", message("m")), "posted");
    same((await append(lease, { events: [step(2)] })).inbox, [message("m", "first")]);
    await append(lease, { consumed: ["m"] });
    assert.equal(await session.post("a", message("m", "third")), "posted");
    same((await claim(session, "b")).inbox, [message("m")]);
  },

  async "of signals posted at once, each id gets in once"(session, rig) {
    const rivals = await rig.rivals(4);
    await begun(session, "a", as("waiting"));
    const ids = range(10).map(String);
    const outcomes = await Promise.all(ids.map((id) => Promise.all(rivals.map((one) => one.post("a", message(id))))));

    for (const outcome of outcomes) same(outcome.sort(), ["duplicate", "duplicate", "duplicate", "posted"]);
    same(idsOf((await claim(session, "a")).inbox).sort(), ids);
  },

  async "an append takes out the signals that it consumed, and gives the rest"(session, rig) {
    const lease = await begun(session, "a");
    const other = rig.open();
    for (const id of ["3", "1", "2"]) await other.post("a", message(id));
    assert.equal(await statusOf(other, "a"), "running");

    same(await append(lease, { events: [step(2)], consumed: ["1"] }), {
      status: "running",
      inbox: [message("3"), message("2")],
    });
    same((await append(lease, { consumed: ["2"] })).inbox, [message("3")]);
    has(await append(lease, { consumed: ["3"], ...as("waiting") }), { status: "waiting", inbox: [] });
    same((await claim(other, "a")).inbox, []);
  },

  async "signals stay in the inbox when their owner dies"(session, rig) {
    await queued(session, "a");
    await session.post("a", message("m"));
    const dying = rig.open();
    await claim(dying, "a");
    await rig.close(dying);
    same((await rig.takeOver(session, "a")).inbox, [message("m")]);
  },

  async "a live owner is told of signals, also of those from before it listened"(session, rig) {
    const lease = await begun(session, "a");
    const bystander = listenTo(await begun(session, "b"));
    const other = rig.open();
    await other.post("a", message("early"));

    const heard = listenTo(lease);
    await rig.until("the owner hears of the early signal", () => heard.inbox.length === 1);
    await other.post("a", message("late"));
    await rig.until("the owner hears of the late signal", () => heard.inbox.length === 2);
    same(heard, { inbox: [message("early"), message("late")], isLost: false });
    same(bystander.inbox, []);
  },

  async "a run that parks with a signal in its inbox is queued instead"(session) {
    for (const status of ["waiting", "blocked"] as const) {
      const lease = await begun(session, status);
      await session.post(status, message("m"));

      same(await append(lease, as(status)), { status: "queued", inbox: [message("m")] });
      has(await session.get(status), { status: "queued", error: undefined });
    }
  },

  async "a run ends even with a signal in its inbox"(session) {
    const lease = await begun(session, "a");
    await session.post("a", message("m"));
    has(await append(lease, as("succeeded")), { status: "succeeded" });
    assert.equal(await statusOf(session, "a"), "succeeded");
  },

  async "a signal that races the parking always wakes the run"(session, rig) {
    const other = rig.open();
    const ids = range(40).map((index) => `run-${index}`);
    for (const [index, id] of ids.entries()) {
      const lease = await begun(session, id);
      const moves = [() => append(lease, as("waiting")), () => other.post(id, message("m"))];
      await Promise.all((index % 2 ? moves : moves.reverse()).map((move) => move()));
      assert.equal(await statusOf(session, id), "queued");
    }

    const worker = rig.work(other);
    await rig.until("every run is claimed", () => worker.claims.length === ids.length);
    for (const { inbox } of worker.claims) same(inbox, [message("m")]);
  },

  async "a signal that races a claim is in the claim, or reaches the owner"(session, rig) {
    const other = rig.open();
    const owners = [];
    for (const id of range(20).map(String)) {
      await begun(session, id, as("waiting"));
      const [{ lease, inbox }] = await Promise.all([claim(session, id), other.post(id, message("m"))]);
      assert.equal(await statusOf(session, id), "running");
      owners.push({ inbox, heard: listenTo(lease) });
    }
    for (const { inbox, heard } of owners) {
      await rig.until("the owner has the signal", () => inbox.length + heard.inbox.length > 0);
    }
  },
};
