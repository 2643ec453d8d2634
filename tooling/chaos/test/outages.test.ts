import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { caught, hasPostgres, SAFE_LEASE_MS, SLOW, test } from "./support/world.ts";

// One after the other, because each stops the server.
describe.skipIf(!hasPostgres)("16. outages", SLOW, () => {
  test("a worker holding 250 runs is killed, and PostgreSQL crashes during the takeover", async ({
    world,
    postgres,
  }) => {
    const { ledger, client } = world;
    const ids = Array.from({ length: 250 }, (_, index) => `run-${index}`);
    const held = ledger.hold({ worker: "worker-1" }, { count: 250 });
    const first = world.worker({ concurrency: 250 });
    await Promise.all(ids.map((id) => world.start("order", id)));
    await caught(held, 250);
    await first.kill();

    const takenOver = ledger.hold({ worker: "worker-2" }, { count: 50 });
    world.worker({ concurrency: 50 });
    await caught(takenOver, 50);
    await postgres.stop("immediate");
    takenOver.release();
    await postgres.start();

    const succeeded = async () => (await client.list({ status: "succeeded", limit: 1000 })).runs.length;
    await until("all have succeeded", async () => (await succeeded()) === 250, 200);
    for (const id of ids) expect(ledger.effects(id)).toEqual(["pay", "ship"]);
  });

  for (const mode of ["fast", "immediate"]) {
    test(`no write starts while the database is away (${mode} stop), and then all goes on`, async ({
      world,
      postgres,
    }) => {
      const { ledger } = world;
      const holds = [ledger.hold({ run: "reading", call: "look" }), ledger.hold({ run: "paying", call: "pay" })];
      const workers = [1, 2].map(() => world.worker({ leaseMs: SAFE_LEASE_MS }));
      for (const id of ["reading", "paying"]) await world.start("quote", id);
      for (const hold of holds) await caught(hold);
      await until("both workers beat", async () => (await world.sql`select from ptc.owners`).length === 2);

      await postgres.stop(mode);
      const before = ledger.entries.length;
      for (const hold of holds) hold.release();
      const refusal = await world.start("quote", "refused").catch((thrown) => thrown);
      // Long enough for every lease to run out.
      await sleep(1.25 * SAFE_LEASE_MS);
      const during = ledger.entries.slice(before);
      await postgres.start();
      expect(during).toEqual([]);
      expect(refusal).toMatchObject({ code: "store_unavailable" });

      await until("a new run is accepted", () => world.start("quote", "later"));
      for (const id of ["reading", "paying", "later"]) {
        await world.reaches("succeeded", id);
        expect(ledger.effects(id)).toEqual(["pay", "ship"]);
      }
      expect(await world.client.get("refused")).toBeUndefined();
      expect(workers.map(({ isAlive }) => isAlive)).toEqual([true, true]);
    });
  }
});
