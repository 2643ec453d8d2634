import { createRuntime } from "@ptc/core";
import { isAvailable, startRedis } from "@ptc/services";
import { describe, expect, onTestFinished } from "vitest";
import { openStore } from "../src/rig/store.ts";
import { until } from "../src/rig/until.ts";
import config from "./support/scenarios.config.ts";
import { test as base, caught, SLOW } from "./support/world.ts";

/** No worker is hit here, so none may lose a run. */
const LEASE_MS = 60_000;
const IDS = ["a", "b", "c"];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async redis({}, use) {
    const redis = await startRedis();
    await use(redis);
    await redis.close();
  },
  layers: ({ redis }, use) => use({ PTC_REDIS_URL: redis.url }),
});

describe.skipIf(!(await isAvailable("postgres", "redis-server")))("three workers and Redis", SLOW, () => {
  test("live events reach every gateway, and a killed and emptied Redis loses nothing", async ({ world, redis }) => {
    const { ledger } = world;
    for (const id of IDS) {
      world.worker({ concurrency: 1, leaseMs: LEASE_MS });
      await world.start("ticking", id);
    }
    const other = createRuntime({ ...config, store: await openStore(world.env) });
    onTestFinished(() => other.close());
    const readers = [world.client, other].flatMap((gateway) =>
      IDS.map((id) => {
        const events = [];
        const done = (async () => {
          for await (const event of gateway.stream(id)) events.push(event);
        })();
        return { id, events, done, chunks: () => events.flatMap(({ chunk }) => chunk ?? []) };
      }),
    );
    async function allHearMore(what: string) {
      const before = readers.map(({ chunks }) => chunks().length);
      await until(what, () => readers.every(({ chunks }, index) => chunks().length > before[index] + 3));
    }
    const isThroughRedis = async () => (await redis.command("PUBSUB", "NUMSUB", "ptc:0:watch:a")).endsWith("2");

    await allHearMore("all hear through Redis");
    await until("both gateways subscribe", isThroughRedis);
    expect(await redis.command("INFO", "commandstats")).toContain("cmdstat_publish");
    await redis.command("FLUSHALL");
    await allHearMore("all hear after it is emptied");
    await redis.kill();
    await allHearMore("all hear through PostgreSQL");
    await redis.start();
    await until("both gateways subscribe again", isThroughRedis);
    await allHearMore("all hear through Redis again");
    const last = IDS.map((run) => ledger.hold({ run, call: "ticker" }));
    for (const hold of last) await caught(hold);
    await redis.kill();
    for (const hold of last) hold.reset();

    for (const { id, events, done, chunks } of readers) {
      await done;
      expect(events.filter(({ seq }) => seq)).toEqual(await world.journal(id));
      expect(events.at(-1).type).toBe("run.succeeded");
      expect(ledger.effects(id)).toEqual(["pay"]);
      const counts = chunks().map((chunk) => Number(chunk.split(" ")[1]));
      expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
    }
    expect(new Set(readers.map(({ chunks }) => chunks()[0].split(" ")[0])).size).toBe(3);
    for (const { output } of world.children) {
      expect(output).toContain("PTC goes on without it");
      expect(output).not.toContain(new URL(redis.url).password);
    }
  });
});
