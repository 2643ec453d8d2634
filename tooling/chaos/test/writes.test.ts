import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { caught, hasPostgres, SLOW, test } from "./support/world.ts";

describe.skipIf(!hasPostgres).concurrent("writes", SLOW, () => {
  test("5. a cancel from another process reaches a nested tool that ignores it, then throws", async ({ world }) => {
    const { ledger, client } = world;
    const holds = [ledger.hold({ call: "inner/stubborn" }), ledger.hold({ call: "inner/pay" })];
    const worker = world.worker();
    await world.start("cancellable");
    for (const hold of holds) await caught(hold);

    await client.cancel("run");
    await until("the tool's signal aborts", () => ledger.find({ call: "aborted" })[0]);
    for (const hold of holds) hold.release();

    await world.reaches("cancelled");
    expect(await world.node("inner/pay")).toMatchObject({ status: "succeeded", output: holds[1].caught[0].receipt });
    expect(await world.node("inner/stubborn")).toMatchObject({ status: "cancelled" });
    await world.start("order", "next");
    await world.reaches("succeeded", "next");
    expect(worker.isAlive).toBe(true);
    expect(ledger.effects("run")).toEqual(["inner/pay"]);
  });

  test("7. a called workflow mails and waits; after a kill and an approval there is one mail", async ({ world }) => {
    const first = world.worker();
    await world.start("mailing");
    const { id } = await world.approval();
    await first.kill();

    await world.client.answer(id, { approved: true });
    world.worker();
    await world.reaches("succeeded");
    expect(world.ledger.entries.map(({ call }) => call)).toEqual(["inner/mail", "inner/review-pay"]);
  });

  test("8. killed in the second refund, it is made again with the same input and key", async ({ world }) => {
    const { ledger, client } = world;
    const hold = ledger.hold({ call: "second" });
    const first = world.worker();
    await world.start("refunds");
    await caught(hold);
    await first.kill();

    world.worker();
    const { output } = await world.reaches("succeeded");
    const [one, two, again] = ledger.entries;
    expect(ledger.entries.map(({ call }) => call)).toEqual(["first", "second", "second"]);
    expect(again).toMatchObject({ key: two.key, input: two.input, tookEffect: false, worker: "worker-2" });
    expect(output).toEqual([one.receipt, two.receipt]);

    expect(await client.prune({ endedBefore: Date.now() + 1000 })).toMatchObject({ runs: 1 });
    await world.start("refunds");
    await world.reaches("succeeded");
    expect(ledger.effects("run")).toEqual(["first", "second", "first", "second"]);
  });

  for (const fault of ["the worker is killed", "the connection resets"]) {
    test(`9. a payment lands and ${fault}: it is in doubt until it is settled`, async ({ world }) => {
      const { ledger, client } = world;
      const hold = ledger.hold({ call: "pay" });
      const first = world.worker();
      await world.start("doubtful");
      await caught(hold);
      if (fault === "the connection resets") hold.reset();
      else await first.kill().then(() => world.worker());

      expect((await world.reaches("blocked")).error).toMatchObject({ code: "in_doubt", path: "pay" });
      await client.send("run", "go", null);
      await until("the other branch ends", async () => (await world.node("other"))?.status === "succeeded");
      await world.reaches("blocked");

      const { receipt } = hold.caught[0];
      await client.settle("run", "pay", { done: true, output: receipt });
      expect((await world.reaches("succeeded")).output[0]).toBe(receipt);
      expect(ledger.entries.map(({ call }) => call)).toEqual(["pay", "other"]);
    });
  }

  for (const lands of [true, false]) {
    test(`9. after a kill, reconcile finds a payment that ${lands ? "landed" : "was lost"}`, async ({ world }) => {
      const { ledger } = world;
      const hold = ledger.hold({ op: "write" }, { lands });
      const first = world.worker();
      await world.start("reconciling");
      await caught(hold);
      await first.kill();

      world.worker();
      const { output } = await world.reaches("succeeded");
      expect(ledger.entries.map(({ op }) => op)).toEqual(["write", "reconcile", ...(lands ? [] : ["write"])]);
      expect(ledger.entries.filter(({ tookEffect }) => tookEffect)).toMatchObject([{ receipt: output }]);
    });
  }

  for (const booking of ["hotel", "flight"]) {
    test(`10. the card is declined, and the worker is killed as it undoes the ${booking}`, async ({ world }) => {
      const { ledger, client } = world;
      const hold = ledger.hold({ op: "undo", call: booking });
      const first = world.worker();
      await world.start("trip");
      await caught(hold);
      await first.kill();

      world.worker();
      expect((await world.reaches("failed")).error).toMatchObject({ code: "declined", path: "card" });
      expect(ledger.effects("run")).toEqual(["flight", "hotel", "undo hotel", "undo flight"]);
      expect(ledger.find({ worker: "worker-2" }).map(({ op, call }) => `${op} ${call}`)).toEqual(
        booking === "hotel" ? ["undo hotel", "undo flight"] : ["undo flight"],
      );
      await expect(client.retry("run")).rejects.toMatchObject({ code: "cannot_retry" });
    });
  }
});
