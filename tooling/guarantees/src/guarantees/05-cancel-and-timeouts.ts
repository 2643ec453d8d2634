import { llm, PtcError, type Task } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect } from "vitest";
import { z } from "zod";
import { withEvent } from "../support/process.ts";
import { approval, aWhile, called, committed, id, journal, node, proceed, until } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, never, pause, read, verdictArms, write } from "../support/tasks.ts";

/** Calls `task` three levels down, at "outer/inner/items/0/deep", and then `next`. */
function nested(
  task: Task<unknown, unknown>,
  next: Task<unknown, unknown>,
  timeoutMs: { run?: number; node?: number } = {},
) {
  const inner = graph(
    (g) => g.map("items", [1], { max: 1 }, (item) => g.call("next", next, g.call("deep", task, item))),
    { name: "inner" },
  );
  const outer = code(
    async (context) => {
      // Catching the stop must not let the routine start anything.
      await context.call("inner", inner, null).catch(() => {});
      return context.call("next", next, null);
    },
    { name: "outer" },
  );
  return graph((g) => g.call("next", next, g.call("outer", outer, null, { timeoutMs: timeoutMs.node })), {
    timeoutMs: timeoutMs.run,
  });
}
const DEEP = "outer/inner/items/0/deep";

export function cancelAndTimeouts(scenario: Scenario) {
  // Vitest fails the test run on an unhandled rejection, which is what would end a real process.
  for (const ending of ["throws", "returns"]) {
    scenario(`cancel from another process while a nested read ignores its signal, then ${ending}`, async (boot) => {
      const held = Promise.withResolvers<string>();
      const stubborn = read("stubborn", () => held.promise);
      const next = read("next");
      const main = nested(stubborn, next);
      const owner = boot(main);
      const running = owner.run(main, null, { id });
      await committed(owner, DEEP, "running");

      await boot(main).cancel(id);
      expect((await running).status).toBe("cancelled");
      expect(stubborn.calls[0]?.signal.aborted).toBe(true);
      const events = await journal(owner);

      if (ending === "throws") held.reject(new Error("Too late"));
      else held.resolve("too late");
      await aWhile();
      expect(await journal(owner)).toEqual(events);
      expect((await node(owner, DEEP))?.status).toBe("cancelled");
      expect(stubborn.calls).toHaveLength(1);
      expect(next.calls).toEqual([]);

      held.promise = Promise.resolve("in time");
      expect((await owner.run(main, null)).status).toBe("succeeded");
    });
  }

  scenario("cancel reaches a nested write, and its late result is recorded", async (boot) => {
    const held = Promise.withResolvers<string>();
    const pay = write("pay", () => held.promise);
    const next = read("next");
    const main = nested(pay, next);
    const owner = boot(main);
    const running = owner.run(main, null, { id });
    await called(pay);

    await boot(main).cancel(id);
    await until(() => pay.calls[0]?.signal.aborted);
    held.resolve("receipt");

    expect((await running).status).toBe("cancelled");
    expect(await node(owner, DEEP)).toMatchObject({ status: "succeeded", output: "receipt" });
    expect(next.calls).toEqual([]);
  });

  scenario("cancel reaches a model call, which then takes no fallback", async (boot) => {
    let signal: AbortSignal | undefined;
    const model = scriptedModel((_, context) => {
      signal = context.signal;
      return never();
    });
    const next = read("next");
    const main = nested(llm({ name: "ask", input: z.unknown(), prompt: () => "Hi", fallback: () => "Sorry" }), next);
    const runtime = boot(main, { models: { default: model } });
    const running = runtime.run(main, null, { id });
    await until(() => signal);
    await committed(runtime, DEEP, "running");

    await runtime.cancel(id);
    expect((await running).status).toBe("cancelled");
    expect(signal?.aborted).toBe(true);
    expect((await node(runtime, DEEP))?.status).toBe("cancelled");
    expect(next.calls).toEqual([]);
  });

  scenario("a cancel that is stored before a write's start keeps the write from running", async (boot) => {
    const pay = write("pay");
    const main = graph((g) => g.call("pay", pay, pause(g)));
    const owner = boot(main);
    await owner.run(main, null, { id });
    const start = owner.holdCommit(withEvent("node.started", "pay"));
    const running = proceed(owner);
    await start.reached;

    await boot(main).cancel(id);
    start.release();
    expect((await running).status).toBe("cancelled");
    expect(pay.calls).toEqual([]);
  });

  scenario("cancelling a parked run closes its nested approval", async (boot) => {
    const next = read("next");
    const main = nested(
      graph((g) => g.approval("review", { title: "Go?", show: 1 }, verdictArms), { name: "ask" }),
      next,
    );
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    const review = await approval(runtime);

    await runtime.cancel(id);
    expect((await runtime.resume(id)).status).toBe("cancelled");
    expect(await runtime.approvals()).toEqual([]);
    await expect(runtime.answer(review.id, { approved: true })).rejects.toThrow(PtcError);
    expect(next.calls).toEqual([]);
  });

  for (const level of ["run", "node"]) {
    scenario.withRuntimeClock(`the timeout of a ${level} reaches a nested read`, async (boot, clock) => {
      const stubborn = read("stubborn", never);
      const next = read("next");
      const main = nested(stubborn, next, { [level]: 5000 });
      const running = boot(main).run(main, null);
      await called(stubborn);

      await clock.advance(4999);
      expect(stubborn.calls[0]?.signal.aborted).toBe(false);
      await clock.advance(1);
      expect(await running).toMatchObject({ status: "failed", error: { code: "timeout" } });
      expect(stubborn.calls.map(({ signal }) => signal.aborted)).toEqual([true]);
      expect(next.calls).toEqual([]);
    });

    scenario.withRuntimeClock(
      `the timeout of a ${level} reaches a nested write, whose late result is recorded`,
      async (boot, clock) => {
        const held = Promise.withResolvers<string>();
        const pay = write("pay", () => held.promise);
        const next = read("next");
        const main = nested(pay, next, { [level]: 5000 });
        const runtime = boot(main);
        const running = runtime.run(main, null, { id });
        await called(pay);

        await clock.advance(5000);
        expect(pay.calls[0]?.signal.aborted).toBe(true);
        held.resolve("receipt");
        expect(await running).toMatchObject({ status: "failed", error: { code: "timeout" } });
        expect(await node(runtime, DEEP)).toMatchObject({ status: "succeeded", output: "receipt" });
        expect(next.calls).toEqual([]);
      },
    );
  }

  scenario("a read's attempt that timed out cannot answer for the next one", async (boot) => {
    const first = Promise.withResolvers<string>();
    const main = read(
      "slow",
      async (_, { attempt }) => {
        if (attempt === 1) return first.promise;
        first.resolve("stale");
        await first.promise;
        return "fresh";
      },
      { timeoutMs: 50 },
    );
    expect((await boot(main).run(main, null)).output).toBe("fresh");
    expect(main.calls[0]?.signal.aborted).toBe(true);
  });

  scenario("a write that answers after its attempt timed out has that result recorded", async (boot) => {
    const held = Promise.withResolvers<string>();
    const pay = write("pay", () => held.promise, { timeoutMs: 20 });
    const main = graph((g) => g.call("pay", pay, null));
    const runtime = boot(main);
    expect((await runtime.run(main, null, { id })).status).toBe("blocked");
    expect(pay.calls[0]?.signal.aborted).toBe(true);

    held.resolve("receipt");
    await until(async () => (await runtime.get(id))?.status !== "blocked");
    expect(await runtime.resume(id)).toMatchObject({ status: "succeeded", output: "receipt" });
    expect(pay.calls).toHaveLength(1);
  });
}
