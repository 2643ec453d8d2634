import assert from "node:assert/strict";
import type { RunFilter, StoreSession } from "@ptc/core/store";
import { message, range, T0 } from "../fixtures.ts";
import { append, as, begun, claim, idsOf, queued, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

async function pages(session: StoreSession, filter: RunFilter & { limit: number }): Promise<string[][]> {
  const { runs, cursor } = await session.list(filter);
  assert.ok(cursor === undefined || cursor !== filter.cursor, "The cursor did not move.");
  return [idsOf(runs), ...(cursor === undefined ? [] : await pages(session, { ...filter, cursor }))];
}

export const listing: Checks = {
  async "runs come newest first, as get gives them"(session) {
    same(await session.list({ limit: 10 }), { runs: [] });
    await begun(session, "b", as("succeeded"), { createdAt: T0 + 1, tenant: "acme" });
    await begun(session, "c", as("blocked"), { createdAt: T0 + 2 });
    await queued(session, "a", { createdAt: T0 + 3 });

    same(await session.list({ limit: 10 }), { runs: await Promise.all(["a", "c", "b"].map((id) => session.get(id))) });
  },

  async "filters by workflow, status and tenant hold together, and over pages"(session) {
    const runs = range(24).map((index) => ({
      id: `run-${index}`,
      workflow: index % 2 ? "odd" : "even",
      tenant: ["acme", "zenith", undefined][index % 3],
      status: index % 4 < 2 ? ("waiting" as const) : ("failed" as const),
      createdAt: T0 + index,
    }));
    for (const { status, ...run } of runs) await begun(session, run.id, as(status), run);

    const filters: RunFilter[] = [
      { workflow: "odd" },
      { status: "failed" },
      { tenant: "acme" },
      { workflow: "even", status: "waiting", tenant: "zenith" },
      { status: "running" },
      { workflow: "%" },
      { tenant: "ACME" },
    ];
    for (const filter of filters) {
      const wanted = runs.filter((run) => Object.entries(filter).every(([key, is]) => run[key as "id"] === is));
      same((await pages(session, { ...filter, limit: 5 })).flat(), idsOf(wanted).reverse());
    }
  },

  async "paging gives each run once though they share a time, and the last page has no cursor"(session) {
    const ids = range(12).map((index) => `run-${index}`);
    await Promise.all(ids.map((id) => queued(session, id)));

    const found = await pages(session, { limit: 4 });
    same(
      found.map((page) => page.length),
      [4, 4, 4],
    );
    same(found.flat().sort(), ids.sort());
    same((await pages(session, { limit: 5, createdAfter: 0 })).flat().sort(), ids);
  },

  async "a cursor holds in another session, while runs are added and pruned"(session, rig) {
    await queued(session, "a", { createdAt: T0 + 1 });
    for (const [index, id] of ["b", "c"].entries()) {
      await begun(session, id, as("succeeded"), { createdAt: T0 + 2 + index });
    }
    const { cursor } = await session.list({ limit: 1 });
    await session.prune(Date.now());
    await queued(session, "d", { createdAt: T0 + 4 });

    same(await pages(rig.open(), { limit: 5, cursor }), [["a"]]);
  },

  async "list goes by the time of creation, from one time up to another"(session) {
    for (const index of range(5)) await queued(session, `run-${index}`, { createdAt: T0 + index });
    same(await pages(session, { limit: 2, createdAfter: T0 + 1, createdBefore: T0 + 4 }), [
      ["run-3", "run-2"],
      ["run-1"],
    ]);
    same(await pages(session, { limit: 9, createdAfter: T0 + 4 }), [["run-4"]]);
    same(await pages(session, { limit: 9, createdBefore: T0 + 1 }), [["run-0"]]);
  },

  async "count goes by status and tenant, and stops at its limit"(session) {
    for (const index of range(12)) {
      const tenant = ["acme", "zenith", undefined][index % 3];
      await begun(session, `run-${index}`, as(index < 9 ? "waiting" : "failed"), { tenant });
    }
    const counts = (...filters: RunFilter[]) => Promise.all(filters.map((filter) => session.count(filter)));

    same(
      await counts({}, { status: "waiting" }, { tenant: "acme" }, { status: "failed", tenant: "acme" }),
      [12, 9, 4, 1],
    );
    same(await counts({ status: "running" }, { tenant: "%" }), [0, 0]);
    same(await counts({ limit: 5 }, { limit: 2 ** 40 }, { tenant: "acme", limit: 3 }), [5, 12, 3]);
  },

  async "count follows a run through every status, and out of the store"(session, rig) {
    async function countedAs(...expected: string[]) {
      const counted = [];
      for (const status of ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"] as const) {
        const count = await session.count({ status });
        if (count !== 0) counted.push(`${count} ${status}`);
      }
      same([counted, await session.count({})], [expected.map((status) => `1 ${status}`), expected.length]);
    }
    const dying = rig.open();
    await begun(dying, "a");
    await countedAs("running");
    await rig.close(dying);
    await append((await rig.takeOver(session, "a")).lease, as("blocked"));
    await countedAs("blocked");
    await session.post("a", message("m"));
    await countedAs("queued");
    await append((await claim(session, "a")).lease, as("failed"));
    await countedAs("failed");
    await session.prune(Date.now());
    await countedAs();
  },

  async "a cursor that the store did not give is refused"(session) {
    await queued(session, "a");
    for (const cursor of ["nonsense", "", "-1", "1.5", "9".repeat(40), "' or 1=1 --", "\0", "e30"]) {
      await assert.rejects(session.list({ limit: 1, cursor }), { code: "invalid_input" }, JSON.stringify(cursor));
    }
  },
};
