import { memoryStore } from "@ptc/core";
import { isAvailable, startRedis } from "@ptc/services";
import { test as base, vi } from "vitest";
import { redisCache } from "../src/index.ts";

export const hasRedis = await isAvailable("redis-server");

export const clock = {
  now: () => Date.now(),
  setTimer(ms, fire) {
    const timer = setTimeout(fire, ms);
    return () => clearTimeout(timer);
  },
  defer: (next) => void setImmediate(next),
};

export const until = (condition) => vi.waitUntil(condition, { interval: 10, timeout: 30_000 });

/** Begins a run, and gives the way to add an event to it. */
export async function begin(session, id = "a") {
  const lease = session.begin({ id, workflow: "orders", createdAt: Date.now() });
  const usage = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
  let seq = 0;
  async function advance(release?) {
    const events = [{ type: "node.succeeded", seq: ++seq, at: 1, path: `step-${seq}`, output: null }];
    await lease.append({ events, consumed: [], opened: [], withdrawn: [], usage, progressed: true, release });
  }
  await advance();
  return { lease, advance };
}

/** One store, and sessions on it that each stand for a process. */
function openFleet(url) {
  const store = memoryStore();
  const sessions = [];
  return {
    /** It tells Redis nothing. */
    uncached() {
      sessions.push(store.open({ clock }));
      return sessions.at(-1);
    },
    /** `probe` counts its reads of the store, and `probe.stall` holds their answers back. */
    async cached(options?) {
      const probe = { reads: 0, stall: undefined };
      function open(openOptions) {
        const inner = store.open(openOptions);
        const get = inner.get.bind(inner);
        inner.get = async (id) => {
          const run = await get(id);
          probe.reads++;
          await probe.stall?.();
          return run;
        };
        return inner;
      }
      const session = (await redisCache({ storeVersion: 1, open }, { url, ...options })).open({ clock });
      sessions.push(session);
      /** Resolves once Redis has answered for the run. */
      const warm = (id = "a") =>
        until(async () => {
          const before = probe.reads;
          await session.get(id);
          return probe.reads === before;
        });
      return { session, probe, warm };
    },
    close: () => Promise.all(sessions.map((session) => session.close())),
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async redis({}, use) {
    const redis = await startRedis();
    await use(redis);
    await redis.close();
  },
  async fleet({ redis }, use) {
    const fleet = openFleet(redis.url);
    await use(fleet);
    await fleet.close();
  },
});
