import assert from "node:assert/strict";
import type { Json, StoreSession } from "@ptc/core/store";
import { commit, ENDS, message, newRun, noise, range, request, started, step, T0 } from "../fixtures.ts";
import { append, as, begun, claim, has, idsOf, journal, queued, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

const holding = (...values: Json[]) => [started(), ...values.map((value, index) => step(index + 2, value))];

async function allIds(session: StoreSession): Promise<string[]> {
  return idsOf((await session.list({ limit: 100 })).runs).sort();
}

export const pruning: Checks = {
  async "it deletes the runs that ended before the time, and never an unfinished one"(session) {
    for (const status of [...ENDS, "waiting", "blocked", "queued"] as const) await begun(session, status, as(status));
    await begun(session, "running");
    await begun(session, "on the dot", { events: [started(), step(2, null, T0 + 10)], ...as("succeeded") });
    await begun(session, "retried", as("failed"));
    await session.post("retried", { id: "retry", at: T0, type: "retry" });
    const unfinished = ["blocked", "queued", "retried", "running", "waiting"];

    same(await session.prune(T0 + 10), { runs: 3, blobs: 0 });
    same(await allIds(session), ["on the dot", ...unfinished].sort());
    same(await session.prune(Date.now()), { runs: 1, blobs: 0 });
    same(await allIds(session), unfinished);
    for (const id of unfinished) same(await journal(session, id), [started()]);
  },

  async "nothing is left of a pruned run, and its id starts afresh"(session) {
    const old = await begun(session, "a", { events: holding("old"), opened: [request("ask")] });
    await session.post("a", message("m"));
    await append(old, as("failed"));
    await session.prune(Date.now());
    same([await session.get("a"), await session.read("a", 0), await session.approval("ask")], [null, [], null]);

    await queued(session, "a");
    const { lease, events, inbox, crashes } = await claim(session, "a");
    same([events, inbox, crashes], [[started()], [], 0]);
    assert.equal(await old.append(commit({ events: [step(2, "stale")] })), "lost");
    await append(lease, { events: [step(2)], opened: [request("ask")] });
    has(await session.approval("ask"), { status: "open" });
  },

  async "it deletes a blob with the last run that uses it"(session) {
    const [shared, own] = [noise(9000, "shared"), noise(9000, "own")];
    await begun(session, "ended", { events: holding(shared, own), ...as("succeeded") });
    const lease = await begun(session, "live", { events: holding({ nested: [shared] }) });
    const setsAside = !JSON.stringify(await session.read("ended", 0)).includes(own);

    const first = await session.prune(Date.now());
    same(await journal(session, "live"), holding({ nested: [shared] }));
    await append(lease, as("succeeded"));
    const second = await session.prune(Date.now());

    same([first.runs, second.runs], [1, 1]);
    if (setsAside) same([first.blobs > 0, second.blobs > 0], [true, true]);
    same(await session.prune(Date.now()), { runs: 0, blobs: 0 });
  },

  async "a value that was pruned can be stored again"(session, rig) {
    const events = holding(noise(9000));
    await begun(session, "a", { events, ...as("succeeded") });
    await rig.open().prune(Date.now());

    await begun(session, "b", { events });
    same(await journal(rig.open(), "b"), events);
  },

  async "a run keeps a value that it stores while the value's last user is pruned"(session, rig) {
    const [pruner, reader] = (await rig.rivals(2)) as [StoreSession, StoreSession];
    for (const round of range(20)) {
      const value = noise(9000, round);
      await begun(session, `old-${round}`, { events: holding(value), ...as("succeeded") });
      await Promise.all([
        pruner.prune(Date.now()),
        begun(session, `begun-${round}`, { events: holding(value) }),
        round % 2 && session.create(newRun(`created-${round}`), started(value)),
      ]);
      same(await journal(reader, `begun-${round}`), holding(value));
      if (round % 2) same(await journal(reader, `created-${round}`), [started(value)]);
    }
  },

  async "a retry that races the pruning keeps the whole run, or finds none"(session, rig) {
    const pruner = rig.open();
    for (const id of range(20).map(String)) {
      const events = holding(noise(9000, id));
      await begun(session, id, { events, ...as("failed") });
      const retrying = () => session.post(id, { id: "retry", at: T0, type: "retry" });
      const early = Number(id) % 2 ? retrying() : undefined;
      const [{ runs }, outcome] = await Promise.all([pruner.prune(Date.now()), early ?? retrying()]);

      same([runs, await journal(pruner, id)], outcome === "posted" ? [0, events] : [1, []]);
    }
  },
};
