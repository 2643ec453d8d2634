import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { TakenErrand } from "@ptc/core/store";
import { commit, newRun, range, started, step } from "../fixtures.ts";
import { append, as, begun, has, idsOf, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

const LONG = { limit: 100, holdMs: 3_600_000 };
const newQueue = () => `errands/${randomUUID()}`;

export const errands: Checks = {
  async "one is added once, and taken only from its queue and when it is due"(session) {
    const queue = newQueue();
    const body = JSON.stringify({ text: "\0 \ud83d ' \\" });
    await session.addErrand({ queue, id: "a", body });
    await session.addErrand({ queue, id: "a", body: "2" });
    await session.addErrand({ queue, id: "later", body, dueAt: Date.now() + 86_400_000 });
    same(await session.takeErrands([newQueue()], LONG), []);
    const [taken, ...others] = await session.takeErrands([newQueue(), queue], LONG);
    has(taken, { queue, id: "a", body, takes: 1 });
    same([others, await session.takeErrands([queue], LONG)], [[], []]);
  },

  async "sessions that race take each one once, and no more than they ask for"(session, rig) {
    const queues = [newQueue(), newQueue()];
    for (const at of range(12)) await session.addErrand({ queue: queues[at % 2] as string, id: `${at}`, body: "0" });
    const rivals = await rig.rivals(3);
    const shares = await Promise.all(rivals.map((rival) => rival.takeErrands(queues, { ...LONG, limit: 4 })));
    assert.ok(shares.every(({ length }) => length <= 4));
    const ids = idsOf([...shares.flat(), ...(await session.takeErrands(queues, LONG))]);
    same(
      ids.map(Number).sort((a, b) => a - b),
      range(12),
    );
  },

  async "one that is not settled comes back, and then only its new taker can settle it"(session, rig) {
    const queue = newQueue();
    const take = () =>
      rig.until("it is due", async () => (await session.takeErrands([queue], { limit: 1, holdMs: 20 }))[0]);
    await session.addErrand({ queue, id: "a", body: "1" });
    const [first, second] = [await take(), await take()] as [TakenErrand, TakenErrand];
    await session.settleErrand(first);
    await session.settleErrand(second, { body: "2", dueAt: second.takenAt });
    await session.settleErrand(first, { body: "stale", dueAt: 0 });
    const third = await take();
    has(third, { body: "2", takes: 3 });
    await session.settleErrand(third);
    await rig.aWhile();
    same(await session.takeErrands([queue], LONG), []);
  },

  async "those of a commit are stored with it, or not at all, and outlive the run"(session, rig) {
    const queue = newQueue();
    const errand = (id: string) => ({ errands: [{ queue, id, body: "0" }] });
    const lease = await begun(session, "run", errand("1 first"));
    await append(lease, { events: [step(2)], ...errand("2 middle") });
    same(
      await rig
        .open()
        .begin(newRun("run"))
        .append(commit({ events: [started()], ...errand("refused") })),
      "exists",
    );
    await append(lease, { events: [step(3)], ...as("succeeded"), ...errand("3 last") });
    same(await lease.append(commit({ events: [step(4)], ...errand("lost") })), "lost");
    await begun(session, "whole", { ...as("succeeded"), ...errand("4 whole") });
    await session.prune(Number.MAX_SAFE_INTEGER);
    same(idsOf(await session.takeErrands([queue], LONG)).sort(), ["1 first", "2 middle", "3 last", "4 whole"]);
  },
};
