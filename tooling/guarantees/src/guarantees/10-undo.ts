import { type Graph, ToolError } from "@ptc/core";
import { expect, vi } from "vitest";
import { called, committed, id, node, proceed, statuses, until } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, hangsOnce, keysOf, never, pause, read, throws, write } from "../support/tasks.ts";

/** Books a flight and a hotel, and then charges a card that is declined until `card.works`. */
function trip(undo: (name: string) => unknown = () => {}) {
  const undone: { name: string; input: unknown; output: unknown; key: string }[] = [];
  const booking = (name: string) =>
    write(name, () => `${name}-booking`, {
      compensate(input, output, { idempotencyKey }) {
        undone.push({ name, input, output, key: idempotencyKey });
        return undo(name);
      },
    });
  const [flight, hotel] = [booking("flight"), booking("hotel")];
  const card = { works: false };
  const charge = write(
    "charge",
    () => (card.works ? "paid" : throws(new ToolError("Declined", { code: "declined" }))()),
    {
      compensate: () => undone.push({ name: "charge", input: null, output: null, key: "" }),
    },
  );
  const book = (g: Graph) => g.call("hotel", hotel, g.call("flight", flight, "Lisbon"));
  const pay = (g: Graph) => g.call("charge", charge, book(g));
  return { flight, hotel, charge, card, book, pay, undone, names: () => undone.map(({ name }) => name) };
}

export function undo(scenario: Scenario) {
  scenario("book a flight, book a hotel, the card is declined: both are undone, newest first", async (boot) => {
    const { flight, hotel, pay, undone } = trip();
    const main = graph(pay);
    const runtime = boot(main);

    expect(await runtime.run(main, null, { id })).toMatchObject({ status: "failed", error: { code: "declined" } });
    expect(undone).toMatchObject([
      { name: "hotel", input: "flight-booking", output: "hotel-booking" },
      { name: "flight", input: "Lisbon", output: "flight-booking" },
    ]);
    expect(await statuses(runtime)).toEqual({ flight: "undone", hotel: "undone", charge: "failed" });
    expect(new Set([...keysOf(flight), ...keysOf(hotel), ...undone.map(({ key }) => key)]).size).toBe(4);
  });

  for (const [victim, expected] of [
    ["hotel", ["hotel", "hotel", "flight"]],
    ["flight", ["hotel", "flight", "flight"]],
  ] as const) {
    scenario(`the worker is killed while it undoes the ${victim}`, async (boot) => {
      const hang = hangsOnce(null);
      const { flight, hotel, pay, undone, names } = trip((name) => name === victim && hang());
      const main = graph(pay);
      const first = boot(main);
      void first.run(main, null, { id });
      await until(() => names().includes(victim));

      expect(await (await first.restart()).resume(id)).toMatchObject({ status: "failed", error: { code: "declined" } });
      expect(names()).toEqual(expected);
      expect(new Set(undone.map(({ key }) => key)).size).toBe(2);
      expect([flight.calls.length, hotel.calls.length]).toEqual([1, 1]);
    });
  }

  scenario("a cancel undoes writes from before a restart, in called workflows and routines too", async (boot) => {
    const { flight, hotel, names } = trip();
    const fly = code((context) => context.call("flight", flight, null), { name: "fly" });
    const stay = graph((g) => g.call("hotel", hotel, null), { name: "stay" });
    const main = graph((g) => pause(g, g.call("stay", stay, g.call("mail", write("mail"), g.call("fly", fly, null)))));
    const first = boot(main, { tools: [flight] });
    await first.run(main, null, { id });

    const second = await first.restart();
    await second.cancel(id);
    expect((await second.resume(id)).status).toBe("cancelled");
    expect(names()).toEqual(["hotel", "flight"]);
    expect((await node(second, "mail"))?.status).toBe("succeeded");
  });

  scenario("a failed try body is undone before the recovery runs, and nothing outside it is", async (boot) => {
    const { flight, pay, names } = trip();
    const main = graph((g) => {
      const earlier = g.call("earlier", flight, null);
      return g.if(
        "then",
        g.step("ready", earlier, () => true),
        () =>
          g.try(
            "try",
            () => pay(g),
            () => g.step("recover", null, names),
          ),
      );
    });
    const runtime = boot(main);
    expect(await runtime.run(main, null, { id })).toMatchObject({ status: "succeeded", output: ["hotel", "flight"] });
    expect(await statuses(runtime)).toMatchObject({ earlier: "succeeded", flight: "undone", hotel: "undone" });
  });

  for (const done of [true, false]) {
    scenario(`nothing is undone until doubt is settled, here as ${done ? "done" : "not done"}`, async (boot) => {
      const { book, charge, names } = trip();
      const undoCar = vi.fn(names);
      const car = write<string>("car", throws(new Error("Connection reset")), { compensate: undoCar });
      const slow = read("slow", (): Promise<unknown> => committed(runtime, "car", "in_doubt"));
      const main = graph((g) => [g.call("car", car, book(g)), g.call("charge", charge, g.call("slow", slow, null))]);
      const runtime = boot(main);
      expect(await runtime.run(main, null, { id })).toMatchObject({ status: "blocked", error: { code: "in_doubt" } });
      expect(names()).toEqual([]);

      await runtime.settle(id, "car", done ? { done, output: "car-booking" } : { done });
      expect(await runtime.resume(id)).toMatchObject({ status: "failed", error: { code: "declined" } });
      expect(names()).toEqual(["hotel", "flight"]);
      expect(undoCar.mock.results.map(({ value }) => value)).toEqual(done ? [[]] : []);
      expect(car.calls).toHaveLength(1);
    });
  }

  for (const remedy of ["retry", "settle"]) {
    scenario(`a failed undo blocks the run until ${remedy}`, async (boot) => {
      let isClosed = true;
      const { pay, names } = trip(
        (name) => name === "hotel" && isClosed && throws(new ToolError("The desk is closed"))(),
      );
      const main = graph(pay);
      const runtime = boot(main);
      expect(await runtime.run(main, null, { id })).toMatchObject({
        status: "blocked",
        error: { code: "undo_failed", path: "hotel" },
      });
      expect(names()).not.toContain("flight");

      if (remedy === "retry") {
        isClosed = false;
        await runtime.retry(id);
      } else await runtime.settle(id, "hotel", { done: true, output: null });
      expect(await runtime.resume(id)).toMatchObject({ status: "failed", error: { code: "declined" } });
      expect(await statuses(runtime)).toMatchObject({ flight: "undone", hotel: "undone" });
    });
  }

  scenario("retry refuses a run that undid anything", async (boot) => {
    const { pay, card, charge } = trip();
    const main = graph(pay);
    const runtime = boot(main);
    await runtime.run(main, null, { id });

    card.works = true;
    await expect(runtime.retry(id)).rejects.toMatchObject({ code: "cannot_retry" });
    expect((await runtime.resume(id)).status).toBe("failed");
    expect(charge.calls).toHaveLength(1);
  });

  scenario('onFailure: "keep" undoes nothing, and retry goes on from the failed node', async (boot) => {
    const { flight, hotel, charge, pay, card, undone } = trip();
    const main = graph(pay, { onFailure: "keep" });
    const first = boot(main);
    expect((await first.run(main, null, { id })).status).toBe("failed");

    card.works = true;
    const second = await first.restart();
    await second.retry(id);
    expect(await second.resume(id)).toMatchObject({ status: "succeeded", output: "paid" });
    expect([flight, hotel, charge].map(({ calls }) => calls.length)).toEqual([1, 1, 2]);
    expect(undone).toEqual([]);
  });

  scenario("wherever the worker dies, no booking is made twice or left standing", async (boot) => {
    let crashes = 0;
    for (const when of ["before", "after"] as const) {
      for (let position = 1, hasCrashed = true; hasCrashed; position++) {
        const bookings: string[] = [];
        const cancelled = new Set<unknown>();
        const book = write(
          "book",
          (_, { idempotencyKey }) => {
            bookings.push(idempotencyKey);
            return idempotencyKey;
          },
          {
            reconcile: async (_, { idempotencyKey: key }) =>
              bookings.includes(key) ? { done: true, output: key } : { done: false },
            compensate: (_, booking) => cancelled.add(booking),
          },
        );
        const decline = read("decline", throws(new ToolError("Declined", { code: "declined" })));
        const main = graph((g) => g.call("charge", decline, g.call("hotel", book, g.call("flight", book, null))));

        const first = boot(main);
        const { id: runId } = await first.start(main, null);
        let commits = 0;
        const death = first.holdCommit(() => ++commits === position, when);
        hasCrashed = await Promise.race([death.reached.then(() => true), first.resume(runId).then(() => false)]);
        if (hasCrashed) crashes++;

        const second = await first.restart();
        const place = `${when} commit ${position}`;
        expect(await second.resume(runId), place).toMatchObject({ status: "failed", error: { code: "declined" } });
        expect(bookings, place).toHaveLength(2);
        expect([...cancelled], place).toEqual(bookings.toReversed());
        await second.close();
      }
    }
    // Two writes and two undos each need a commit of their own.
    expect(crashes).toBeGreaterThanOrEqual(8);
  });

  scenario("the worker dies while a failing run awaits a write, which is then finished and undone", async (boot) => {
    const undoCar = vi.fn();
    const car = write("car", hangsOnce("car-booking"), { idempotent: true, compensate: undoCar });
    const look = read("look", never);
    const decline = read("decline", () => called(car).then(throws(new ToolError("Declined", { code: "declined" }))));
    const main = graph((g) => [g.call("car", car, null), g.call("look", look, null), g.call("charge", decline, null)]);
    const first = boot(main);
    void first.run(main, null, { id });
    await committed(first, "look", "cancelled");

    expect(await (await first.restart()).resume(id)).toMatchObject({ status: "failed", error: { code: "declined" } });
    expect(undoCar.mock.calls.map(([, booking]) => booking)).toEqual(["car-booking"]);
    expect(look.calls).toHaveLength(1);
  });

  scenario("what a try has undone is not undone again when the run fails later, and bars a retry", async (boot) => {
    const { pay, charge, names } = trip();
    const main = graph((g) =>
      g.call(
        "again",
        charge,
        pause(
          g,
          g.try(
            "try",
            () => pay(g),
            () => null,
          ),
        ),
      ),
    );
    const first = boot(main);
    await first.run(main, null, { id });

    const second = await first.restart();
    expect((await proceed(second)).status).toBe("failed");
    expect(names()).toEqual(["hotel", "flight"]);
    await expect(second.retry(id)).rejects.toMatchObject({ code: "cannot_retry" });
  });

  scenario("doubt over a write that a deploy removed is also settled before anything is undone", async (boot) => {
    const { book, names } = trip();
    const v1 = graph((g) => g.call("car", write("car", throws(new Error("Connection reset"))), book(g)));
    const first = boot(v1);
    await first.run(v1, null, { id });

    const second = await first.restart({ workflows: [graph(book)] });
    await second.cancel(id);
    expect(await second.resume(id)).toMatchObject({ status: "blocked", error: { code: "in_doubt", path: "car" } });
    expect(names()).toEqual([]);

    await second.settle(id, "car", { done: false });
    expect((await second.resume(id)).status).toBe("cancelled");
    expect(names()).toEqual(["hotel", "flight"]);
  });
}
