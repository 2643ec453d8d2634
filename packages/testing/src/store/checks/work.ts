import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Claim } from "@ptc/core/store";
import { message, range, request, started, step, T0, WORKFLOW, yes } from "../fixtures.ts";
import { append, as, begun, claim, journal, queued, same, statusOf } from "../moves.ts";
import type { Checks } from "../rig.ts";

async function finish({ lease, events }: Claim): Promise<void> {
  await append(lease, { events: [step(events.length + 1)], ...as("succeeded") });
}

/** A `drive` that keeps its slot until the check frees it. */
function slots() {
  const held: (() => void)[] = [];
  return {
    drive: () => new Promise<void>((resolve) => held.push(resolve)),
    freeOne: () => held.shift()?.(),
  };
}

export const work: Checks = {
  async "it claims the runs that were due before it began, and those that come later"(session, rig) {
    await queued(session, "early");
    const worker = rig.work(rig.open());
    await rig.until("the early run is claimed", () => worker.claims.length === 1);
    await queued(session, "late");
    await rig.until("the late run is claimed", () => worker.claims.length === 2);

    same(worker.ids(), ["early", "late"]);
    for (const claimed of worker.claims) {
      same([claimed.events, claimed.inbox, claimed.crashes], [[started()], [], 0]);
      assert.equal(await statusOf(session, claimed.run.id), "running");
      await finish(claimed);
    }
  },

  async "it takes only its workflows, and leaves the others due"(session, rig) {
    for (const index of range(12)) await queued(session, `foreign-${index}`, { workflow: "Orders" });
    await queued(session, "a");
    await queued(session, "b", { workflow: "refunds" });
    const idle = rig.work(rig.open(), { workflows: [] });
    const worker = rig.work(rig.open(), { workflows: [WORKFLOW, "refunds"], concurrency: 2 });
    await rig.until("its own runs are claimed", () => worker.claims.length >= 2);
    await rig.aWhile();
    same([worker.ids(), idle.ids()], [["a", "b"], []]);

    const other = rig.work(session, { workflows: ["Orders"] });
    await rig.until("the others are claimed", () => other.claims.length === 12);
  },

  async "it leaves alone the runs that are parked, owned or ended"(session, rig) {
    for (const status of ["waiting", "blocked", "succeeded", "failed", "cancelled"] as const) {
      await queued(session, status);
      await append((await claim(session, status)).lease, as(status));
    }
    await queued(session, "owned");
    await claim(session, "owned");
    await begun(session, "distant", as("waiting", Date.now() + 40 * 86_400_000));
    await queued(session, "due");

    const worker = rig.work(rig.open());
    await rig.until("the due run is claimed", () => worker.claims.length > 0);
    await rig.aWhile();
    same(worker.ids(), ["due"]);
  },

  async "it holds no more runs than its concurrency, and fills a slot that comes free"(session, rig) {
    for (const index of range(6)) await queued(session, `run-${index}`, { workflow: index % 2 ? "odd" : "even" });
    const { drive, freeOne } = slots();
    const worker = rig.work(rig.open(), { workflows: ["odd", "even"], concurrency: 3, drive });

    for (const count of [3, 4, 5]) {
      await rig.until(`${count} runs are claimed`, () => worker.claims.length >= count);
      await rig.aWhile();
      assert.equal(worker.claims.length, count);
      assert.equal((await session.list({ status: "queued", limit: 10 })).runs.length, 6 - count);
      freeOne();
    }
  },

  async "several workers drive each run once"(session, rig) {
    const workers = (await rig.rivals(3)).map((rival) => rig.work(rival, { concurrency: 4, drive: finish }));
    const ids = range(60).map((index) => `run-${index}`);
    await Promise.all(ids.map((id) => queued(session, id)));

    const ended = async () => (await session.list({ status: "succeeded", limit: 100 })).runs.length;
    await rig.until("every run has ended", async () => (await ended()) === ids.length);
    same(workers.flatMap((worker) => worker.ids()).sort(), ids.sort());
  },

  async "a signal, an answer, a retry and a hand-over each make a run due"(session, rig) {
    await begun(session, "answered", { opened: [request("ask")], ...as("waiting") });
    await begun(session, "blocked", as("blocked"));
    await begun(session, "failed", as("failed"));
    await begun(session, "sleeping", as("waiting", Date.now() + 3_600_000));
    const lease = await begun(session, "handed over");
    const worker = rig.work(rig.open());

    await session.decide("ask", yes("ada"));
    for (const id of ["blocked", "sleeping"]) await session.post(id, message("m"));
    await session.post("failed", { id: "retry", at: T0, type: "retry" });
    await append(lease, as("queued"));
    await rig.until("all five are claimed", () => worker.claims.length >= 5);
    same(worker.ids(), ["answered", "blocked", "failed", "handed over", "sleeping"]);
  },

  async "a run comes back each time it is due again"(session, rig) {
    await queued(session, "a");
    const worker = rig.work(session, {
      async drive(claimed) {
        const seq = claimed.events.length + 1;
        if (seq === 5) return finish(claimed);
        await append(claimed.lease, { events: [step(seq)], ...(seq === 3 ? as("waiting", T0) : as("queued")) });
      },
    });
    await rig.until("the run has ended", async () => (await statusOf(session, "a")) === "succeeded");
    same(
      worker.claims.map(({ crashes }) => crashes),
      [0, 0, 0, 0],
    );
  },

  async "a timer makes a waiting or blocked run due, no sooner, with its session gone"(session, rig) {
    const parker = rig.open();
    const wakeAt = Date.now() + 700;
    for (const status of ["waiting", "blocked"] as const) await begun(parker, status, as(status, wakeAt));
    await rig.close(parker);

    // A timer may fire a millisecond or two ahead of the clock.
    const drive = async () => assert.ok(Date.now() >= wakeAt - 5, "The run was claimed before its time.");
    const worker = rig.work(session, { drive });
    await rig.until("both runs are claimed", () => worker.claims.length === 2);
    same(
      worker.claims.map(({ crashes }) => crashes),
      [0, 0],
    );
  },

  async "only a run's latest timer counts"(session, rig) {
    const soon = Date.now() + 300;
    const hour = soon + 3_600_000;
    const timers = { dropped: [soon, undefined], postponed: [soon, hour], advanced: [hour, soon + 100] };
    for (const [id, [first, second]] of Object.entries(timers)) {
      await begun(session, id, as("waiting", first));
      await append((await claim(session, id)).lease, as("waiting", second));
    }
    await sleep(Math.max(0, soon - Date.now()));

    const worker = rig.work(rig.open());
    await rig.until("the advanced run is claimed", () => worker.claims.length > 0);
    await rig.aWhile();
    same(worker.ids(), ["advanced"]);
  },

  async "the runs of an owner that died become due"(session, rig) {
    const dying = rig.open();
    await Promise.all(range(25).map((index) => begun(dying, `run-${index}`, { events: [started(), step(2)] })));
    const worker = rig.work(session);
    await rig.close(dying);

    await rig.until("every run is claimed", () => worker.claims.length === 25);
    for (const { events, crashes } of worker.claims) same([events, crashes], [[started(), step(2)], 1]);
  },

  async "after an abort it claims no more, its leases hold, and the rest stay due"(session, rig) {
    for (const id of ["a", "b", "c"]) await queued(session, id);
    const { drive, freeOne } = slots();
    const worker = rig.work(rig.open(), { concurrency: 1, drive });
    const held = await rig.until("a run is claimed", () => worker.claims[0]);

    const stopped = worker.stop();
    await finish(held);
    freeOne();
    await stopped;
    await queued(session, "d");
    const next = rig.work(session);
    await rig.until("another worker has the rest", () => next.claims.length === 3);
    assert.equal(worker.claims.length, 1);
    same(
      next.claims.map(({ crashes }) => crashes),
      [0, 0, 0],
    );
  },

  async "an abort in the midst of claiming strands no run"(session, rig) {
    const ids = range(30).map((index) => `run-${index}`);
    await Promise.all(ids.map((id) => queued(session, id)));
    for (const ms of [0, 1, 2, 4, 8]) {
      const worker = rig.work(session, { concurrency: 2, drive: finish });
      await sleep(ms);
      await worker.stop();
    }

    rig.work(rig.open(), { drive: finish });
    for (const id of ids) {
      await rig.until(`"${id}" has ended`, async () => (await statusOf(session, id)) === "succeeded");
      same(await journal(session, id), [started(), step(2)]);
    }
  },

  async "it claims nothing if its signal has aborted already"(session, rig) {
    await queued(session, "a");
    const options = { workflows: [WORKFLOW], concurrency: 1, signal: AbortSignal.abort(), drive: finish };
    await rig.settles("work ends", session.work(options));
    assert.equal(await statusOf(session, "a"), "queued");
  },

  async "it ends when its session closes"(session, rig) {
    await queued(session, "a");
    const worker = rig.work(session);
    await rig.until("the run is claimed", () => worker.claims.length === 1);
    await rig.close(session);
    await rig.settles("work ends", worker.ended);
  },
};
