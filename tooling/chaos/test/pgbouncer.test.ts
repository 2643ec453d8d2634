import { isAvailable, startPgBouncer } from "@ptc/services";
import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { caught, SLOW, test as withWorld } from "./support/world.ts";

const test = withWorld.extend({
  pool: [
    async ({ postgres }, use) => {
      const pool = await startPgBouncer(postgres, { wipeSessions: true });
      await use(pool);
      await pool.close();
    },
    { scope: "file" },
  ],
});

// No notification reaches these workers, and each transaction gets a wiped session.
describe.skipIf(!(await isAvailable("postgres", "pgbouncer"))).concurrent("23. behind PgBouncer", SLOW, () => {
  test("a frozen worker's run goes on elsewhere, and it starts no write when it thaws", async ({ world, pool }) => {
    const { ledger } = world;
    const through = pool.through(world.url);
    const hold = ledger.hold({ call: "pay" });
    const stale = world.worker({ through, concurrency: 1 });
    await world.start("order");
    await caught(hold);
    stale.freeze();
    hold.release();

    const second = world.worker({ through });
    await world.reaches("succeeded");
    await second.kill();
    stale.thaw();
    await world.start("order", "other");
    await world.reaches("succeeded", "other");
    expect(ledger.effects("run")).toEqual(["pay", "ship"]);
    expect(ledger.find({ run: "run", worker: stale.name })).toEqual(hold.caught);
  });

  test("timers, answers and cancels arrive", async ({ world, pool }) => {
    const { ledger, client } = world;
    const hold = ledger.hold({ call: "inner/stubborn" });
    world.worker({ through: pool.through(world.url) });
    for (const id of ["sleepy", "priced", "cancellable"]) await world.start(id, id);
    await world.reaches("waiting", "priced");
    await client.answer((await world.approval("priced")).id, { approved: true });
    await caught(hold);
    await client.cancel("cancellable");

    await until("the tool's signal aborts", () => ledger.find({ call: "aborted" })[0]);
    await world.reaches("cancelled", "cancellable");
    for (const id of ["sleepy", "priced"]) await world.reaches("succeeded", id);
    expect(["sleepy", "priced"].map((id) => ledger.effects(id))).toEqual([["pay"], ["review-pay"]]);
  });

  test("13. a run does not park on an answer that its worker has not heard of", async ({ world, pool }) => {
    const hold = world.ledger.hold({ call: "look" });
    // No heartbeat comes in time to bring the answer either.
    world.worker({ through: pool.through(world.url), leaseMs: 3_600_000 });
    await world.start("busy");
    await caught(hold);
    await world.client.answer((await world.approval()).id, { approved: true });
    hold.release();

    await world.reaches("succeeded");
    expect(world.ledger.effects("run")).toEqual(["review-pay"]);
  });

  test("three processes set up one empty database at once", async ({ world, postgres, pool }) => {
    const empty = pool.through(await postgres.createDatabase());
    const ids = ["a", "b", "c"];
    const gate = world.ledger.hold({ call: "connecting" }, { count: ids.length });
    const running = Promise.all(ids.map((id) => world.operator(["run", "order", null, { id }], empty)));
    await caught(gate, ids.length);
    gate.release();
    expect(await running).toMatchObject(ids.map((id) => ({ result: { id, status: "succeeded" } })));
  });
});
