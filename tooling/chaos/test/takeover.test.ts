import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { caught, hasPostgres, SAFE_LEASE_MS, SLOW, test } from "./support/world.ts";

describe.skipIf(!hasPostgres).concurrent("15. takeover", SLOW, () => {
  test("a worker that is already running takes over from a killed one", async ({ world }) => {
    const { ledger } = world;
    const hold = ledger.hold({ run: "run", call: "pay" });
    const first = world.worker({ concurrency: 1, leaseMs: SAFE_LEASE_MS });
    await world.start("order");
    await caught(hold);
    world.worker({ leaseMs: SAFE_LEASE_MS });
    await world.start("order", "other");
    await world.reaches("succeeded", "other");
    await first.kill();

    await world.reaches("succeeded");
    expect(ledger.effects("run")).toEqual(["pay", "ship"]);
    expect(ledger.find({ run: "run", call: "ship" })).toMatchObject([{ worker: "worker-2" }]);
  });

  for (const [workflow, call] of [
    ["order", "pay"],
    ["quote", "look"],
  ]) {
    test(`frozen in "${call}" and thawed after the takeover, it commits nothing and starts no write`, async ({
      world,
    }) => {
      const { ledger } = world;
      const [staleCall, newCall] = ["worker-1", "worker-2"].map((worker) => ledger.hold({ worker, run: "run", call }));
      // With one slot each, the stale worker can take another run only once it has let go of this one.
      const stale = world.worker({ concurrency: 1, leaseMs: SAFE_LEASE_MS });
      await world.start(workflow);
      await caught(staleCall);
      stale.freeze();
      staleCall.release();
      world.worker({ concurrency: 1, leaseMs: SAFE_LEASE_MS });
      await caught(newCall);

      stale.thaw();
      await world.start("order", "other");
      await world.reaches("succeeded", "other");
      expect(ledger.find({ run: "other", worker: stale.name })).toHaveLength(2);
      expect(await world.node(call)).toMatchObject({ status: "running" });

      newCall.release();
      await world.reaches("succeeded");
      expect(ledger.effects("run")).toEqual(["pay", "ship"]);
      expect(ledger.find({ run: "run", worker: stale.name })).toEqual(staleCall.caught);
    });
  }

  test("frozen in the middle of a claim's transaction, it loses its locks and then the run", async ({ world }) => {
    const { ledger } = world;
    const proxy = await world.proxy();
    // The ids of fetched jobs are sent back with their runs.
    const claiming = proxy.withhold(/"run":\d/, "in a transaction");
    await world.start("quote");
    const stale = world.worker({ through: proxy.url });
    const reply = await claiming;
    stale.freeze();
    reply.deliver();

    const second = world.worker();
    await world.reaches("succeeded");
    const journal = await world.journal();
    await second.kill();
    stale.thaw();
    await world.start("order", "other");
    await world.reaches("succeeded", "other");

    expect(ledger.effects("run")).toEqual(["pay", "ship"]);
    expect(ledger.find({ run: "run", worker: stale.name })).toEqual([]);
    expect(await world.journal()).toEqual(journal);
  });

  test("a live worker keeps a run whose write outlasts the lease", async ({ world }) => {
    const { ledger, sql } = world;
    const hold = ledger.hold({ call: "pay" });
    for (const _ of [1, 2]) world.worker({ leaseMs: SAFE_LEASE_MS });
    await world.start("quote");
    await caught(hold);
    await until("both workers beat", async () => (await sql`select from ptc.owners`).length === 2);
    await sleep(2.5 * SAFE_LEASE_MS);

    hold.release();
    await world.reaches("succeeded");
    const { worker } = hold.caught[0];
    expect(ledger.entries).toMatchObject(["look", "pay", "ship"].map((call) => ({ call, worker })));
  });
});
