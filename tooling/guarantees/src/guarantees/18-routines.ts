import { randomUUID } from "node:crypto";
import { CallError, type Task, ToolError } from "@ptc/core";
import { expect } from "vitest";
import { z } from "zod";
import { approve, aWhile, committed, id, proceed, until } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, read, throws, write } from "../support/tasks.ts";

const review = { title: "Go on?", show: null };

export function routines(scenario: Scenario) {
  for (const winner of ["a", "b"]) {
    scenario(`a race of two calls that ${winner} wins, then an approval, then a restart`, async (boot) => {
      const racer = read("racer", async (_, { path }): Promise<string> => {
        if (path !== winner) await committed(first, winner);
        return path;
      });
      const main = code(async (context) => {
        const calls = [context.call("a", racer, null), context.call("b", racer, null)];
        const fastest = await Promise.race(calls);
        await Promise.all(calls);
        await context.approval("review", review);
        return fastest;
      });
      const first = boot(main);
      await first.run(main, null, { id });

      expect((await approve(await first.restart())).output).toBe(winner);
      expect(racer.calls).toHaveLength(2);
    });
  }

  scenario("results and failures of interleaved chains arrive in the same order on resume", async (boot) => {
    const order = ["c1", "a1", "c2", "b1", "b2", "a2"];
    const inTurn = read("in_turn", async (_, { path }): Promise<void> => {
      await until(() => traces[0]?.length === order.indexOf(path));
      if (path === "b1") throw new ToolError("No");
    });
    const traces: string[][] = [];
    const main = code(async (context) => {
      const trace: string[] = [];
      traces.push(trace);
      await Promise.all(
        ["a", "b", "c"].map(async (chain) => {
          for (const key of [`${chain}1`, `${chain}2`]) {
            await context.call(key, inTurn, null).catch(() => {});
            trace.push(key);
          }
        }),
      );
      await context.approval("review", review);
      return trace;
    });
    const first = boot(main);
    await first.run(main, null, { id });
    expect(traces).toEqual([order]);
    expect((await approve(await first.restart())).output).toEqual(order);
  });

  scenario("a step's value and a call's error are the same live and on resume", async (boot) => {
    const broken = read("broken", throws(new ToolError("No such order", { code: "not_found" })));
    const seen: unknown[] = [];
    const main = code(async (context) => {
      const token = await context.step("token", () => randomUUID());
      const error = await context.call("order", broken, null).catch((thrown: CallError) => thrown);
      seen.push({
        token,
        isCallError: error instanceof CallError,
        code: error.code,
        message: error.message,
        path: error.path,
      });
      await context.approval("review", review);
    });
    const first = boot(main);
    await first.run(main, null, { id });
    await approve(await first.restart());

    expect(seen[0]).toMatchObject({ isCallError: true, code: "not_found", message: "No such order", path: "order" });
    expect(seen).toEqual([seen[0], seen[0]]);
    expect(broken.calls).toHaveLength(1);
  });

  for (const restarts of [false, true]) {
    scenario(`a key used twice throws${restarts ? ", also with a restart between the two" : ""}`, async (boot) => {
      const pay = write("pay");
      const main = code(async (context) => {
        await context.call("pay", pay, 1);
        await context.approval("review", review);
        await context.call("pay", pay, 1);
      });
      const first = boot(main);
      await first.run(main, null, { id });

      const run = await approve(restarts ? await first.restart() : first);
      expect(run).toMatchObject({
        status: "failed",
        error: { code: "duplicate_key", message: expect.stringContaining("pay") },
      });
      expect(pay.calls).toHaveLength(1);
    });
  }

  for (const [change, name, usd] of [
    ["task", "other", 40],
    ["input", "quote", 41],
  ] as const) {
    scenario(`a key whose ${change} changed blocks the run, and catch does not see it`, async (boot) => {
      const pay = write("pay");
      const version = (task: Task<unknown, unknown>, input: unknown) =>
        code(async (context) => {
          await context.call("quote", task, input).catch(() => {});
          await context.approval("review", review);
          await context.call("pay", pay, null);
        });
      const v1 = version(read("quote"), { usd: 40 });
      const first = boot(v1);
      await first.run(v1, null, { id });

      const run = await approve(await first.restart({ workflows: [version(read(name), { usd })] }));
      expect(run).toMatchObject({ status: "blocked", error: { code: "incompatible_code", path: "quote" } });
      expect(pay.calls).toEqual([]);
    });
  }

  scenario("an input whose fields merely come in another order has not changed", async (boot) => {
    const quote = read("quote");
    const version = (input: object) =>
      code(async (context) => {
        await context.call("quote", quote, input);
        await context.approval("review", review);
      });
    const v1 = version({ usd: 40, order: "o-1" });
    const first = boot(v1);
    await first.run(v1, null, { id });
    const run = await approve(await first.restart({ workflows: [version({ order: "o-1", usd: 40 })] }));
    expect(run.status).toBe("succeeded");
  });

  scenario("parking abandons its promises: no rejection and no finally, even when the runtime closes", async (boot) => {
    const trace: string[] = [];
    const main = code(async (context) => {
      try {
        await Promise.all([context.approval("review", review), context.receive("pause", "go", z.unknown())]);
        trace.push("went on");
      } catch {
        trace.push("caught");
      } finally {
        trace.push("finally");
      }
    });
    const first = boot(main);
    expect((await first.run(main, null, { id })).status).toBe("waiting");
    expect((await approve(first)).status).toBe("waiting");
    await first.close();
    await aWhile();
    expect(trace).toEqual([]);

    expect((await proceed(boot(main))).status).toBe("succeeded");
    expect(trace).toEqual(["went on", "finally"]);
  });
}
