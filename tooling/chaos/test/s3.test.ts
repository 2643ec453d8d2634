import { isAvailable, startS3 } from "@ptc/services";
import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { largeText } from "./support/values.ts";
import { test as base, caught, SLOW } from "./support/world.ts";

const IDS = ["a", "b", "c"];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async s3({}, use) {
    const s3 = await startS3();
    await use(s3);
    await s3.close();
  },
  layers: ({ s3 }, use) => use({ ...s3.env, PTC_S3_PREFIX: "fleet" }),
});

describe.skipIf(!(await isAvailable("postgres", "weed")))("three workers and S3", SLOW, () => {
  test("they wait for it, share one object, resume from it, and leave nothing to keep", async ({ world, s3 }) => {
    const { ledger, client, sql } = world;
    const startWorkers = () => IDS.map(() => world.worker({ concurrency: 1, leaseMs: 60_000 }));
    const looks = ledger.hold({ call: "look" }, { count: 3 });
    const first = startWorkers();
    for (const id of IDS) await world.start("filing", id);
    await caught(looks, 3);

    await s3.freeze();
    looks.release();
    await until("each worker says why it waits", () => first.every(({ output }) => output.includes("wait for it")));
    expect(ledger.find({ op: "write" })).toEqual([]);
    expect([...(await sql`select from ptc.journal where events like '%"blob"%'`)]).toEqual([]);
    await s3.thaw();
    for (const id of IDS) await world.reaches("waiting", id);
    expect(new Set(ledger.find({ call: "pay" }).map(({ worker }) => worker)).size).toBe(3);
    const [key, ...more] = await s3.keys("fleet/");
    expect(more).toEqual([]);
    expect([...(await sql`select value from ptc.blobs`)]).toEqual([{ value: key.replace("fleet/", "@") }]);

    await client.send("a", "go", null);
    await world.reaches("succeeded", "a");
    expect(await client.prune({ endedBefore: Date.now() + 1000 })).toEqual({ runs: 1, blobs: 0 });

    await Promise.all(first.map((worker) => worker.kill()));
    await client.send("b", "go", null);
    await s3.write(key, '"forged"');
    startWorkers();
    expect((await world.reaches("blocked", "b")).error.message).toContain(`s3://ptc-test/${key} was altered`);
    await s3.remove(key);
    await client.retry("b");
    expect((await world.reaches("blocked", "b")).error.message).toContain(`s3://ptc-test/${key} is missing`);
    await s3.write(key, JSON.stringify(largeText("papers")));
    await client.retry("b");
    await client.send("c", "go", null);
    for (const id of ["b", "c"]) await world.reaches("succeeded", id);

    expect(IDS.map((id) => ledger.effects(id))).toEqual(IDS.map(() => ["pay", "file"]));
    expect(ledger.find({ call: "file" }).every(({ input }) => input === largeText("papers"))).toBe(true);
    expect(await client.prune({ endedBefore: Date.now() + 1000 })).toEqual({ runs: 2, blobs: 1 });
    expect(await s3.keys("fleet/")).toEqual([]);
  });
});
