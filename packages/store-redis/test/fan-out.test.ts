import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect } from "vitest";
import { begin, hasRedis, test, until } from "./support.ts";

const text = (text) => ({ type: "text", path: "reply", attempt: 1, text });

describe.skipIf(!hasRedis).concurrent("the fan-out", () => {
  test("watches that come and go in haste leave the last one hearing, and then nothing", async ({ fleet, redis }) => {
    const [worker, { session }] = [await fleet.cached(), await fleet.cached()];
    const { lease } = await begin(worker.session);
    for (let round = 0; round < 24; round++) {
      for (let count = 0; count <= round % 4; count++) {
        const undo = session.watch("a", { onChange() {} });
        if (round % 3 === 0) await nextTurn();
        undo();
        if (round % 2 === 0) await nextTurn();
      }
      const heard = [];
      const begun = Promise.withResolvers();
      const undo = session.watch("a", { onChange: begun.resolve, onLive: (event) => heard.push(event.text) });
      await begun.promise;
      await session.get("a");
      lease.publish(text(`${round}`));
      await worker.session.get("a");
      await session.get("a");
      expect(heard).toEqual([`${round}`]);
      undo();
    }
    session.watch("b", { onChange() {} })();
    await until(async () => (await redis.command("PUBSUB", "CHANNELS")) === "");
  });

  test("nobody hears a run of another prefix or Redis database", async ({ fleet, redis }) => {
    const options = [{}, { prefix: "staging" }, { url: `${redis.url}/1` }];
    const [worker, ...gateways] = await Promise.all([{}, ...options].map((some) => fleet.cached(some)));
    const { lease } = await begin(worker.session);
    const heard = gateways.map(() => 0);
    for (const [index, { session }] of gateways.entries()) {
      session.watch("a", { onChange() {}, onLive: () => heard[index]++ });
      await session.get("a");
    }
    lease.publish(text("Hello"));
    for (const { session } of [worker, ...gateways]) await session.get("a");
    expect(heard).toEqual([1, 0, 0]);
  });
});
