import assert from "node:assert/strict";
import type { JournalEvent, Json } from "@ptc/core/store";
import { newRun, noise, range, started, step, T0 } from "../fixtures.ts";
import { append, as, begun, claim, journal, loaded, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

const LARGE = noise(10_000);

export const largeValues: Checks = {
  async "a value comes back whole, whatever its size and wherever its bulk lies"(session, rig) {
    const values: Json[] = [
      ...[4093, 4094, 4095, 4096, 4097, 400_000].map((length) => noise(length)),
      "😀".repeat(1500),
      { small: 1, nested: [{ deeper: [LARGE, LARGE, noise(5000, "other")] }] },
      range(3000),
      range(200).map((index) => ({ index, text: noise(100, index) })),
      range(150).reduce<Json>((inner, index) => ({ inner, beside: noise(3000, index) }), LARGE),
      { [LARGE]: "a large key" },
      { $ptc: "bytes", value: LARGE },
    ];
    const events = [started(), ...values.map((value, index) => step(index + 2, value))];
    await begun(session, "a", { events, ...as("waiting") });

    const other = rig.open();
    same(await journal(other, "a"), events);
    same(await loaded(other, (await claim(other, "a")).events), events);
  },

  async "only an event's input, output and value are ever set aside"(session) {
    const error = { code: "tool_failed", message: LARGE };
    const events: JournalEvent[] = [
      started({ LARGE }),
      { type: "node.started", seq: 2, at: T0, path: "a", input: [LARGE], value: LARGE },
      { type: "attempt.failed", seq: 3, at: T0, path: "a", attempt: 1, error, value: LARGE },
      {
        type: "approval.requested",
        seq: 4,
        at: T0,
        path: "b",
        approval: "b",
        title: LARGE,
        value: 1,
        editSchema: { LARGE },
      },
    ];
    await session.create(newRun("a"), events[0] as JournalEvent);
    await append((await claim(session, "a")).lease, { events: events.slice(1) });
    same(await journal(session, "a"), events);
  },

  async "load keeps the order, takes any mix of values, and changes none that it is given"(session) {
    await begun(session, "a", { events: [started(), step(2, LARGE), step(3, { list: [noise(5000, 3)] })] });
    const [first, second] = (await session.read("a", 1)).map((event) => (event as { output: Json }).output);
    const given = [second, null, first, { again: [first] }, "plain"] as Json[];
    const before = JSON.stringify(given);

    same(await session.load(given), [{ list: [noise(5000, 3)] }, null, LARGE, { again: [LARGE] }, "plain"]);
    assert.equal(JSON.stringify(given), before);
    same(await session.load([]), []);
  },

  async "an append leaves the values that it is given as they are"(session) {
    const make = () => [started({ nested: { text: LARGE } }), step(2, [LARGE])];
    const events = make();
    await begun(session, "a", { events });
    same(events, make());
  },

  async "sessions may store the same values at once, in any order"(session, rig) {
    const rivals = await rig.rivals(4);
    for (const round of range(4)) {
      const values = range(8).map((index) => noise(5000, `${round}/${index}`));
      await Promise.all(
        rivals.map(async (rival, index) => {
          const ordered = index % 2 ? values : values.toReversed();
          const events = [started(), ...ordered.map((value, at) => step(at + 2, value))];
          await begun(rival, `${round}/${index}`, { events });
          same(await journal(session, `${round}/${index}`), events);
        }),
      );
    }
  },
};
