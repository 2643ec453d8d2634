import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { has, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

const change = (from: string | undefined, to: string, holders: string[] = []) => ({ from, to, holders, keepUntil: 0 });

export const limits: Checks = {
  async "a record is replaced only from the value that it has"(session, rig) {
    const key = randomUUID();
    has(await session.swapLimit(key), { isSwapped: false, value: undefined, gone: [] });
    has(await session.swapLimit(key, change("a", "b")), { isSwapped: false, value: undefined });
    has(await session.swapLimit(key, change(undefined, "a")), { isSwapped: true, value: "a" });
    const other = rig.open();
    has(await other.swapLimit(key, change(undefined, "b")), { isSwapped: false, value: "a" });
    has(await other.swapLimit(key, change("a", '"\\u0000"')), { isSwapped: true });
    has(await session.swapLimit(key), { isSwapped: false, value: '"\\u0000"' });
    has(await session.swapLimit(`${key} `), { value: undefined });
  },

  async "of sessions that race for a record, one wins and the others see its value"(_session, rig) {
    const key = randomUUID();
    const rivals = await rig.rivals(4);
    let from: string | undefined;
    for (const round of ["first", "second"]) {
      const records = await Promise.all(rivals.map((rival, at) => rival.swapLimit(key, change(from, round + at))));
      const [winner, ...others] = records.filter(({ isSwapped }) => isSwapped);
      same([others, new Set(records.map(({ value }) => value)).size], [[], 1]);
      from = winner?.value;
    }
  },

  async "a holder is gone once its session has closed"(session, rig) {
    const key = randomUUID();
    const other = rig.open();
    const [mine, theirs] = [await session.swapLimit(key), await other.swapLimit(key)];
    assert.ok(Math.abs(mine.now - Date.now()) < 3_600_000, "A record's time is in milliseconds since 1970.");
    has(await session.swapLimit(key, change(undefined, "a", [mine.self, theirs.self])), { gone: [] });
    await rig.close(other);
    await rig.until("a holder is gone", async () => (await session.swapLimit(key)).gone.length > 0);
    has(await session.swapLimit(key), { gone: [theirs.self] });
  },

  async "prune keeps the records that are held or still matter"(session) {
    const [held, fresh, spent] = [randomUUID(), randomUUID(), randomUUID()];
    const { self, now } = await session.swapLimit(held);
    await session.swapLimit(held, change(undefined, "held", [self]));
    await session.swapLimit(fresh, { ...change(undefined, "fresh"), keepUntil: now + 3_600_000 });
    await session.swapLimit(spent, change(undefined, "spent"));
    await session.prune(Number.MAX_SAFE_INTEGER);
    const values = await Promise.all([held, fresh, spent].map(async (key) => (await session.swapLimit(key)).value));
    same(values, ["held", "fresh", undefined]);
  },
};
