import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect } from "vitest";
import { begin, hasRedis, test, until } from "./support.ts";

describe.skipIf(!hasRedis).concurrent("the cache", () => {
  test("shows a change to every process as soon as it is made", async ({ fleet }) => {
    const [worker, gateway] = [await fleet.cached(), await fleet.cached()];
    const { advance } = await begin(worker.session);
    const changes = [
      [() => advance(), { seq: 2, status: "running" }],
      [() => advance({ status: "waiting" }), { seq: 3, status: "waiting" }],
      [() => worker.session.post("a", { id: "m", at: 1, type: "cancel" }), { status: "queued" }],
      [() => worker.session.claim("a"), { status: "running" }],
      [() => worker.session.close(), { status: "queued" }],
    ];
    for (const [change, state] of changes) {
      await gateway.warm();
      await change();
      expect(await gateway.session.get("a")).toMatchObject(state);
    }
  });

  test("keeps a slow reader from filling it with what was true before a change", async ({ fleet }) => {
    const [worker, slow, other] = [await fleet.cached(), await fleet.cached(), await fleet.cached()];
    const { advance } = await begin(worker.session);
    const gate = Promise.withResolvers();
    slow.probe.stall = () => gate.promise;
    const reading = slow.session.get("a");
    await until(() => slow.probe.reads > 0);
    await advance();
    expect((await other.session.get("a")).seq).toBe(2);
    gate.resolve();
    await reading;
    expect((await other.session.get("a")).seq).toBe(2);
  });

  for (const [way, look] of [
    ["a list", (session) => session.list({ limit: 1 })],
    ["the journal", (session) => session.read("a", 0)],
  ]) {
    test(`takes nobody back behind what ${way} has shown, though Redis was not told`, async ({ fleet }) => {
      const [one, other] = [await fleet.cached(), await fleet.cached()];
      const { advance } = await begin(fleet.uncached());
      await other.warm();
      await advance();
      await look(one.session);
      expect((await other.session.get("a")).seq).toBe(2);
    });
  }

  test("catches up by itself with a change that it was not told of", async ({ fleet }) => {
    const { session, warm } = await fleet.cached();
    const { advance } = await begin(fleet.uncached());
    await warm();
    await advance({ status: "waiting" });
    await until(async () => (await session.get("a")).status === "waiting");
  });

  test("forgets a pruned run", async ({ fleet }) => {
    const [one, other] = [await fleet.cached(), await fleet.cached()];
    await (await begin(one.session)).advance({ status: "succeeded", output: 1 });
    await other.warm();
    await one.session.prune(Date.now());
    expect(await other.session.get("a")).toBeUndefined();
  });

  test("holds no failed run and no large output, and nothing for long", async ({ fleet, redis }) => {
    const { session, probe } = await fleet.cached();
    await (await begin(session, "failed")).advance({ status: "failed", error: { code: "x", message: "x" } });
    await (await begin(session, "large")).advance({ status: "succeeded", output: "x".repeat(20_000) });
    for (const id of ["failed", "large", "unknown", "failed", "large", "unknown"]) await session.get(id);
    expect(probe.reads).toBe(6);
    await until(async () => (await redis.command("KEYS", "*")) === "");
  });

  test("does not trust a Redis that comes back from a snapshot", async ({ fleet, redis }) => {
    const { session, probe, warm } = await fleet.cached();
    const { advance } = await begin(session);
    // As if it were back within the entry's second.
    await until(async () => {
      await warm();
      return (await redis.command("PERSIST", "ptc:run:a")) === "1";
    });
    await redis.command("SAVE");
    await advance();
    await redis.kill();
    const isServedByRedis = async () => {
      const before = probe.reads;
      expect((await session.get("a")).seq).toBe(2);
      return probe.reads === before;
    };
    await Promise.all([until(isServedByRedis), redis.start()]);
  });

  for (const [fault, strike, mend] of [
    ["killed", (redis) => redis.kill(), (redis) => redis.start()],
    ["frozen", (redis) => redis.freeze(), (redis) => redis.thaw()],
    [
      "full",
      (redis) => redis.command("CONFIG", "SET", "maxmemory", "1"),
      (redis) => redis.command("CONFIG", "SET", "maxmemory", "0"),
    ],
  ]) {
    test(`goes on without a Redis that is ${fault}, and uses it again afterwards`, async ({ fleet, redis }) => {
      const [worker, gateway] = [await fleet.cached(), await fleet.cached()];
      const { advance } = await begin(worker.session);
      await gateway.warm();
      await strike(redis);
      await advance();
      expect((await gateway.session.get("a")).seq).toBe(2);
      await mend(redis);
      await gateway.warm();
      expect((await gateway.session.get("a")).seq).toBe(2);
    });
  }

  test("never goes back under overlapping readers, untold changes and flushes", async ({ fleet, redis }) => {
    const gateways = [await fleet.cached(), await fleet.cached(), await fleet.cached()];
    const { advance } = await begin(fleet.uncached());
    let [newest, turn, isOver] = [0, 0, false];
    for (const { probe } of gateways) probe.stall = () => sleep((turn++ * 7) % 11);
    const readers = [...gateways, ...gateways].map(async ({ session }, index) => {
      while (!isOver) {
        const floor = newest;
        const isListing = index === 0 && turn++ % 20 === 0;
        const { seq } = isListing ? (await session.list({ limit: 1 })).runs[0] : await session.get("a");
        expect(seq).toBeGreaterThanOrEqual(floor);
        newest = Math.max(newest, seq);
        await sleep(1);
      }
    });
    const writing = (async () => {
      for (let step = 0; step < 300; step++) {
        await advance();
        await (step % 10 === 0 ? redis.command("FLUSHALL") : sleep(2));
      }
      await until(() => newest === 301);
    })();
    await Promise.all([writing.finally(() => (isOver = true)), ...readers]);
  });

  test("keeps prefixes apart", async ({ fleet }) => {
    const [one, other] = [await fleet.cached(), await fleet.cached({ prefix: "staging" })];
    await begin(fleet.uncached());
    await one.warm();
    await other.session.get("a");
    expect(other.probe.reads).toBe(1);
  });
});
