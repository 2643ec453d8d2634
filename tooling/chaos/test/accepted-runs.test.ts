import { createRuntime } from "@ptc/core";
import { describe, expect } from "vitest";
import { openStore } from "../src/rig/store.ts";
import config from "./support/scenarios.config.ts";
import { caught, hasPostgres, SLOW, test } from "./support/world.ts";

/** What tells each commit apart on the wire. */
const commits = {
  "a claim": /"run":\d/,
  "a write's start": /node\.started[^{]*pay/,
  "a write's result": /node\.succeeded[^{]*pay/,
  "a run's end": /run\.succeeded/,
};

describe.skipIf(!hasPostgres).concurrent("16. an accepted run is never lost", SLOW, () => {
  test("a run that kills five workers is blocked, spares the sixth, and goes on when retried", async ({ world }) => {
    const { ledger, client } = world;
    await world.start("poisonous");
    for (let deaths = 0; deaths < 5; deaths++) expect(await world.worker().exited).toBe("SIGKILL");

    const sixth = world.worker();
    expect((await world.reaches("blocked")).error).toMatchObject({ code: "crash_loop" });
    await world.start("order", "other");
    await world.reaches("succeeded", "other");
    expect(ledger.find({ call: "poison" })).toHaveLength(5);

    await sixth.kill();
    world.worker({ version: 2 });
    await client.retry("run");
    expect((await world.reaches("succeeded")).output).toBe("cured");
  });

  for (const [commit, request] of Object.entries(commits)) {
    test(`the connection is cut just as ${commit} is committed`, async ({ world }) => {
      const proxy = await world.proxy();
      const landing = proxy.withhold(request, "committed");
      await world.start("quote");
      world.worker({ through: proxy.url, concurrency: 1 });
      (await landing).cut();

      await world.reaches("succeeded");
      // Its one slot is free again only once the worker has got over the cut.
      await world.start("order", "other");
      await world.reaches("succeeded", "other");
      expect(world.ledger.find({ run: "run" }).map(({ call }) => call)).toEqual(["look", "pay", "ship"]);
      const ends = (await world.journal()).filter(({ type }) => type.endsWith(".succeeded"));
      expect(ends.map(({ path }) => path)).toEqual(["look", "pay", "ship", undefined]);
    });
  }

  test("the connection is cut as a run is stored: it is whole, and its id joins it", async ({ world }) => {
    const proxy = await world.proxy();
    const caller = createRuntime({ ...config, store: await openStore({ DATABASE_URL: proxy.url }) });
    const start = () => caller.start(caller.workflow("quote"), null, { id: "run" });
    proxy.withhold(/run\.started/, "committed").then(({ cut }) => cut());
    await expect(start()).rejects.toMatchObject({ code: "store_unavailable" });

    world.worker();
    await world.reaches("succeeded");
    expect(await start()).toMatchObject({ status: "succeeded" });
    await caller.close();
    expect(world.ledger.effects("run")).toEqual(["pay", "ship"]);
  });

  test("four processes set up one empty database at once", async ({ world, postgres }) => {
    const empty = await postgres.createDatabase();
    const ids = ["a", "b", "c", "d"];
    const gate = world.ledger.hold({ call: "connecting" }, { count: ids.length });
    const running = Promise.all(ids.map((id) => world.operator(["run", "order", null, { id }], empty)));
    await caught(gate, ids.length);
    gate.release();

    expect(await running).toMatchObject(ids.map((id) => ({ result: { id, status: "succeeded" } })));
    for (const id of ids) expect(world.ledger.effects(id)).toEqual(["pay", "ship"]);
  });
});
