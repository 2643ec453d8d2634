import assert from "node:assert/strict";
import type { Claim, StoreSession } from "@ptc/core/store";
import { range } from "../fixtures.ts";
import { append, as, begun, claim, queued, same } from "../moves.ts";
import type { Checks, Rig } from "../rig.ts";

async function backlog(session: StoreSession, tenant: string | undefined, count: number): Promise<void> {
  for (const index of range(count)) await queued(session, `${tenant}-${index}`, { tenant });
}

/** The ids of the first runs that a worker with one slot takes. */
async function firstTaken(rig: Rig, count: number): Promise<string[]> {
  const drive = async ({ lease }: Claim) => void (await append(lease, as("succeeded")));
  const worker = rig.work(rig.open(), { concurrency: 1, drive });
  await rig.until(`${count} runs are claimed`, () => worker.claims.length >= count);
  await worker.stop();
  return worker.claims.slice(0, count).map(({ run }) => run.id);
}

export const fairness: Checks = {
  async "tenants take turns, each with its oldest run"(session, rig) {
    await backlog(session, "b", 8);
    await backlog(session, "a", 2);
    await backlog(session, "c", 1);
    const ids = await firstTaken(rig, 6);
    same(ids.slice(0, 3).sort(), ["a-0", "b-0", "c-0"]);
    same([ids.slice(3, 5).sort(), ids[5]], [["a-1", "b-1"], "b-2"]);
  },

  async "runs without a tenant and runs with one do not wait for each other's backlog"(session, rig) {
    await backlog(session, undefined, 6);
    await backlog(session, "a", 6);
    same((await firstTaken(rig, 4)).sort(), ["a-0", "a-1", "undefined-0", "undefined-1"]);
  },

  async "a run that lost its owner goes ahead of the backlog"(session, rig) {
    const dying = rig.open();
    await begun(dying, "orphan");
    await begun(dying, "orphan of a", {}, { tenant: "a" });
    await backlog(session, undefined, 5);
    await backlog(session, "a", 5);
    await rig.close(dying);
    await rig.until("they are due", async () => (await session.count({ status: "queued" })) === 12);
    const ids = await firstTaken(rig, 4);
    assert.ok(ids.includes("orphan") && ids.includes("orphan of a"), `The first runs taken were ${ids}.`);
  },

  async "a tenant's run that was claimed by its id takes no turn"(session, rig) {
    await backlog(session, "a", 2);
    await claim(session, "a-0");
    same(await firstTaken(rig, 1), ["a-1"]);
  },
};
