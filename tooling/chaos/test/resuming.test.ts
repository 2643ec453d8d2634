import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { awkwardValues, LARGE_BYTES, largeText } from "./support/values.ts";
import { caught, hasPostgres, SLOW, test } from "./support/world.ts";

describe.skipIf(!hasPostgres).concurrent("resuming in another process", SLOW, () => {
  test("17. park on v1; v2 adds a node; v3 renames a finished write, and is rolled back", async ({ world }) => {
    const { ledger, client } = world;
    for (const id of ["added", "renamed"]) await world.operator(["run", "evolving", null, { id }]);
    await world.start("retired");

    const v2 = world.worker({ version: 2 });
    await client.send("added", "go", null);
    await world.reaches("succeeded", "added");
    expect(ledger.effects("added").toSorted()).toEqual(["audit", "charge", "ship"]);
    await v2.kill();

    const v3 = world.worker({ version: 3 });
    await client.send("renamed", "go", null);
    const { error } = await world.reaches("blocked", "renamed");
    expect(error).toMatchObject({ code: "incompatible_code", message: expect.stringContaining("charge") });
    expect(ledger.effects("renamed")).toEqual(["charge"]);
    await v3.kill();
    // Neither v2 nor v3 has its workflow.
    expect(await client.get("run")).toMatchObject({ status: "queued" });

    world.worker({ version: 1 });
    await client.retry("renamed");
    for (const id of ["renamed", "run"]) await world.reaches("succeeded", id);
    expect(ledger.effects("renamed")).toEqual(["charge", "ship"]);
  });

  test("18. a routine's race has the same winner after an approval and a kill", async ({ world }) => {
    const { ledger, client } = world;
    const slow = ledger.hold({ call: "slow" });
    const first = world.worker();
    await world.start("racing");
    await caught(slow);
    await until("the race is won", async () => (await world.node("fast"))?.status === "succeeded");
    slow.release();
    await world.reaches("waiting");
    await first.kill();

    await client.answer((await world.approval()).id, { approved: true });
    world.worker();
    expect((await world.reaches("succeeded")).output).toBe("fast");
    expect(
      ledger
        .find({ worker: first.name })
        .map(({ call }) => call)
        .toSorted(),
    ).toEqual(["fast", "slow"]);
    expect(ledger.find({ worker: "worker-2" })).toMatchObject([{ call: "pay", input: "fast" }, { call: "finally" }]);
  });

  test("19. 100 model calls with a budget for ten, and a kill midway", async ({ world }) => {
    const { ledger } = world;
    const [answered, dying] = [1, 2].map(() => ledger.hold({ worker: "worker-1" }, { count: 3 }));
    const first = world.worker();
    await world.start("spending");
    await caught(answered, 3);
    answered.release();
    await caught(dying, 3);
    await first.kill();

    world.worker();
    expect((await world.reaches("failed")).error).toMatchObject({ code: "budget_exceeded" });
    expect(ledger.find({ worker: "worker-2" }).length).toBeGreaterThan(0);
    expect(ledger.find({ call: "model" }).length).toBeLessThanOrEqual(10);
  });

  test("21. a node sees the same values before and after a kill", async ({ world }) => {
    const { ledger, client } = world;
    const first = world.worker();
    await world.start("awkward");
    await world.reaches("waiting");
    await first.kill();

    await client.send("run", "go", null);
    world.worker();
    await world.reaches("succeeded");
    const [listed] = (await client.list()).runs;
    expect(ledger.entries).toMatchObject([{ worker: "worker-1" }, { worker: "worker-2" }]);
    for (const seen of [...ledger.entries.map(({ input }) => input), listed.output]) {
      expect(seen).toEqual(awkwardValues());
      expect(Object.keys(seen)).toEqual(Object.keys(awkwardValues()));
      expect(Object.keys(seen.proto)).toEqual(["__proto__"]);
    }
    expect({}.polluted).toBeUndefined();
  });

  test("22. 50 nodes each return 400 KB and share one value; a kill halfway stores nothing twice", async ({
    world,
  }) => {
    const hold = world.ledger.hold({ call: "halfway" });
    const first = world.worker();
    await world.start("bulky");
    await caught(hold);
    await until("half is committed", async () => (await world.node("grow-24"))?.status === "succeeded", 500);
    await first.kill();

    world.worker();
    const { output } = await world.reaches("succeeded");
    const shared = largeText("shared");
    const expected = Array.from({ length: 50 }).reduce((last) => largeText(shared + last), shared);
    expect(output === expected).toBe(true);
    const [{ bytes }] = await world.sql`
      select sum(pg_total_relation_size(oid))::int as bytes from pg_class
      where relkind = 'r' and relnamespace = 'ptc'::regnamespace`;
    expect(bytes / (51 * LARGE_BYTES)).toBeGreaterThan(0.7);
    expect(bytes / (51 * LARGE_BYTES)).toBeLessThan(1.2);
  });
});
