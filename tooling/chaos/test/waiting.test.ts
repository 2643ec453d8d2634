import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect } from "vitest";
import { until } from "../src/rig/until.ts";
import { caught, hasPostgres, SAFE_LEASE_MS, SLOW, test } from "./support/world.ts";

describe.skipIf(!hasPostgres).concurrent("waiting", SLOW, () => {
  test("11. of three approvals, two processes approve the third at once, and one is told who won", async ({
    world,
  }) => {
    const { ledger, client } = world;
    world.worker();
    await world.start("three-reviews");
    await world.reaches("waiting");
    const ids = Object.fromEntries((await client.approvals()).map(({ path, id }) => [path, id]));

    const gate = ledger.hold({ call: "calling" }, { count: 2 });
    const answers = ["ada", "bo"].map((by, usd) => ({ approved: true, by, value: { usd } }));
    const answering = Promise.all(answers.map((answer) => world.operator(["answer", ids.c, answer])));
    await caught(gate, 2);
    gate.release();
    const outcomes = await answering;
    const winner = answers[outcomes.findIndex(({ error }) => !error)];
    expect(outcomes.filter(({ error }) => error)).toEqual([
      { error: { code: "already_decided", message: expect.stringMatching(new RegExp(`\\b${winner.by}\\b`)) } },
    ]);

    await client.answer(ids.a, { approved: false });
    const unfit = client.answer(ids.b, { approved: true, value: { usd: "many" } });
    await expect(unfit).rejects.toMatchObject({ code: "invalid_input" });
    expect((await client.approvals()).map(({ id }) => id)).toEqual([ids.b]);
    await client.answer(ids.b, { approved: false });

    const { output } = await world.reaches("succeeded");
    expect(output).toEqual(["rejected", "rejected", expect.stringContaining("receipt")]);
    expect(ledger.find({ op: "write" })).toMatchObject([{ call: "c-pay", input: winner.value }]);
  });

  test("12. a deploy changes what was approved: there is a new approval, with a new id", async ({ world }) => {
    const { ledger, client } = world;
    await world.operator(["run", "priced", null, { id: "run" }]);
    const old = await world.approval();
    await client.answer(old.id, { approved: true });

    world.worker({ version: 2 });
    const renewed = await world.approval();
    expect([old.show, renewed.show]).toEqual([{ usd: 40 }, { usd: 900 }]);
    expect(renewed.id).not.toBe(old.id);
    await world.reaches("waiting");
    expect(ledger.effects("run")).toEqual([]);

    await client.answer(renewed.id, { approved: true });
    await world.reaches("succeeded");
    expect(ledger.find({ op: "write" })).toMatchObject([{ input: { usd: 900 } }]);
  });

  test("13. an answer is acted on while another branch still runs", async ({ world }) => {
    const hold = world.ledger.hold({ call: "look" });
    world.worker();
    await world.start("busy");
    await caught(hold);
    await world.client.answer((await world.approval()).id, { approved: true });

    await until("the payment is made", () => world.ledger.effects("run")[0]);
    hold.release();
    await world.reaches("succeeded");
    expect(world.ledger.effects("run")).toEqual(["review-pay"]);
  });

  test("13. an answer arrives after the parking is committed, before the worker hears so", async ({ world }) => {
    const proxy = await world.proxy();
    const parking = proxy.withhold(/run\.waiting/, "committed");
    world.worker({ through: proxy.url });
    await world.start("priced");
    const reply = await parking;
    await world.client.answer((await world.approval()).id, { approved: true });
    reply.deliver();

    await world.reaches("succeeded");
    expect(world.ledger.effects("run")).toEqual(["review-pay"]);
  });

  test("13. an early message outlives the worker that it was sent to", async ({ world }) => {
    const hold = world.ledger.hold({ call: "look" });
    const first = world.worker();
    await world.start("listening");
    await caught(hold);
    first.freeze();
    await world.client.send("run", "go", "early");
    await first.kill();

    world.worker();
    await world.reaches("succeeded");
    expect(world.ledger.find({ op: "write" })).toMatchObject([{ input: "early" }]);
  });

  test("13. answers race their deadlines on two workers, and each race has one winner", async ({ world }) => {
    const { ledger, client } = world;
    for (const _ of [1, 2]) world.worker({ leaseMs: 5 * SAFE_LEASE_MS });
    const race = async (index: number) => {
      const run = `run-${index}`;
      await world.start("hurried", run);
      const { approval, until: deadline } = await until("it asks", async () => {
        const node = await world.node("review", run);
        return node?.approval && node;
      });
      await sleep(Math.max(0, (deadline ?? 0) - Date.now() + (index - 15) * 20));
      const isAccepted = await client.answer(approval, { approved: true }).then(
        () => true,
        (refusal) => void expect(refusal).toMatchObject({ code: "already_decided" }),
      );

      const { output } = await world.reaches("succeeded", run);
      expect(output).toEqual(isAccepted ? expect.stringContaining("receipt") : "expired");
      expect(ledger.effects(run)).toEqual(isAccepted ? ["review-pay"] : []);
      expect((await world.journal(run)).filter(({ type }) => type === "approval.answered")).toHaveLength(1);
    };
    await Promise.all(Array.from({ length: 30 }, (_, index) => race(index)));
  });

  test("13. a timer and an approval's deadline fire, though the process that set them has exited", async ({
    world,
  }) => {
    for (const id of ["sleepy", "hurried"])
      expect(await world.operator(["run", id, null, { id }])).toMatchObject({ result: { status: "waiting" } });
    expect(world.ledger.effects("sleepy")).toEqual([]);

    world.worker();
    await world.reaches("succeeded", "sleepy");
    expect((await world.reaches("succeeded", "hurried")).output).toBe("expired");
    expect(world.ledger.find({ op: "write" })).toMatchObject([{ run: "sleepy", worker: "worker-3" }]);
    expect(await world.client.approvals()).toEqual([]);
  });
});
