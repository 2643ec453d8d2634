import assert from "node:assert/strict";
import type { RunFilter, StoreSession } from "@ptc/core/store";
import { range, T0 } from "../fixtures.ts";
import { as, begun, idsOf, queued, same } from "../moves.ts";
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

  async "a cursor that the store did not give is refused"(session) {
    await queued(session, "a");
    for (const cursor of ["nonsense", "", "-1", "1.5", "9".repeat(40), "' or 1=1 --", "\0", "e30"]) {
      await assert.rejects(session.list({ limit: 1, cursor }), { code: "invalid_input" }, JSON.stringify(cursor));
    }
  },
};
