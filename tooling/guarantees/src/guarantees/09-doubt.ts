import { type Run, type Runtime, type Task, ToolError } from "@ptc/core";
import { expect, vi } from "vitest";
import { called, committed, id, node } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, inputsOf, keysOf, never, read, throws, write } from "../support/tasks.ts";

const reset = throws(new Error("Connection reset"));
const paying = (pay: Task<unknown, unknown>) => graph((g) => g.call("pay", pay, 40));

async function expectDoubt(runtime: Runtime, run: Run) {
  expect(run).toMatchObject({ status: "blocked", error: { code: "in_doubt", path: "pay" } });
  expect((await node(runtime, "pay"))?.status).toBe("in_doubt");
}

export function doubt(scenario: Scenario) {
  const unknownEndings: Record<string, () => unknown> = {
    "the connection resets": reset,
    "it throws an error that only looks like a ToolError": throws(
      Object.assign(new Error("No"), { name: "ToolError", retry: true }),
    ),
    "it times out": never,
    "its result cannot be stored": () => ({ receipt: () => {} }),
  };
  for (const [ending, run] of Object.entries(unknownEndings)) {
    scenario(`a payment is in doubt, and is not repeated, when ${ending}`, async (boot) => {
      const pay = write("pay", run, { retries: 3, timeoutMs: 50 });
      const main = paying(pay);
      const first = boot(main);
      await expectDoubt(first, await first.run(main, null, { id }));

      const second = await first.restart();
      await expectDoubt(second, await second.resume(id));
      // Whether `retry` refuses or merely looks again, it is no licence to pay.
      await second.retry(id).catch(() => {});
      await expectDoubt(second, await second.resume(id));
      expect(pay.calls).toHaveLength(1);
    });
  }

  scenario("the worker is killed mid-payment; settling it as done carries the run on", async (boot) => {
    const pay = write("pay", never, { retries: 3 });
    const main = paying(pay);
    const first = boot(main);
    void first.run(main, null, { id });
    await called(pay);

    const second = await first.restart();
    await expectDoubt(second, await second.resume(id));
    await second.settle(id, "pay", { done: true, output: "receipt" });
    expect(await second.resume(id)).toMatchObject({ status: "succeeded", output: "receipt" });
    expect(pay.calls).toHaveLength(1);
  });

  scenario("settling it as not done permits one more attempt, with the same key", async (boot) => {
    const pay = write("pay", reset, { retries: 3 });
    const main = paying(pay);
    const runtime = boot(main);
    await runtime.run(main, null, { id });

    await runtime.settle(id, "pay", { done: false });
    await expectDoubt(runtime, await runtime.resume(id));
    expect(keysOf(pay)).toEqual([keysOf(pay)[0], keysOf(pay)[0]]);
  });

  scenario("a ToolError is a definite failure, and is retried only if it asks for that", async (boot) => {
    const pay = write(
      "pay",
      (_, { attempt }) => {
        throw attempt === 1 ? new ToolError("Busy", { retry: true }) : new ToolError("Declined", { code: "declined" });
      },
      { retries: 5 },
    );
    const main = paying(pay);
    expect(await boot(main).run(main, null)).toMatchObject({ status: "failed", error: { code: "declined" } });
    expect(pay.calls).toHaveLength(2);
  });

  scenario("an idempotent write is in doubt once all its retries have ended unknown", async (boot) => {
    const pay = write("pay", reset, { idempotent: true });
    const main = paying(pay);
    const runtime = boot(main);
    await expectDoubt(runtime, await runtime.run(main, null, { id }));
    expect(pay.calls).toHaveLength(3);
  });

  scenario("after a crash, reconcile finds the payment by its input and key", async (boot) => {
    const ledger = new Map<string, unknown>();
    const pay = write<unknown>(
      "pay",
      (input, { idempotencyKey }) => {
        ledger.set(`${idempotencyKey} ${input}`, "receipt");
        return never();
      },
      {
        reconcile: async (input, { idempotencyKey }) => ({
          done: true,
          output: ledger.get(`${idempotencyKey} ${input}`),
        }),
      },
    );
    const main = paying(pay);
    const first = boot(main);
    void first.run(main, null, { id });
    await called(pay);

    expect(await (await first.restart()).resume(id)).toMatchObject({ status: "succeeded", output: "receipt" });
    expect(pay.calls).toHaveLength(1);
  });

  scenario("reconcile says that it never landed, which permits one more attempt", async (boot) => {
    const reconcile = vi.fn(async () => ({ done: false as const }));
    const pay = write("pay", (_, { attempt }) => (attempt === 1 ? reset() : "receipt"), { reconcile });
    const main = paying(pay);
    expect((await boot(main).run(main, null)).output).toBe("receipt");
    expect(reconcile).toHaveBeenCalledTimes(1);
    expect(keysOf(pay)).toEqual([keysOf(pay)[0], keysOf(pay)[0]]);
  });

  scenario("a reconcile that fails leaves the doubt standing", async (boot) => {
    const pay = write("pay", reset, { reconcile: throws(new ToolError("The ledger is down")) });
    const main = paying(pay);
    const runtime = boot(main);
    await expectDoubt(runtime, await runtime.run(main, null, { id }));
    expect(pay.calls).toHaveLength(1);
  });

  scenario("try does not catch doubt, and other branches go on", async (boot) => {
    const pay = write("pay", reset);
    const [recover, dependent, other] = [write("recover"), write("dependent"), write("other")];
    const slow = read("slow", (): Promise<unknown> => committed(runtime, "pay", "in_doubt"));
    const main = graph((g) => {
      const paid = g.try(
        "try",
        () => g.call("pay", pay, 40),
        () => g.call("recover", recover, null),
      );
      return [g.call("dependent", dependent, paid), g.call("other", other, g.call("slow", slow, null))];
    });
    const runtime = boot(main);
    await expectDoubt(runtime, await runtime.run(main, null, { id }));
    expect([recover, dependent, other].map(({ calls }) => calls.length)).toEqual([0, 0, 1]);

    await runtime.settle(id, "pay", { done: true, output: "receipt" });
    expect((await runtime.resume(id)).status).toBe("succeeded");
    expect(inputsOf(dependent)).toEqual(["receipt"]);
    expect(recover.calls).toEqual([]);
  });

  scenario("a routine's catch does not see doubt either", async (boot) => {
    const pay = write("pay", reset);
    const main = code((context) => context.call("pay", pay, 40).catch(() => context.call("again", pay, 40)));
    const runtime = boot(main, { tools: [pay] });
    await expectDoubt(runtime, await runtime.run(main, null, { id }));
    expect(pay.calls).toHaveLength(1);
  });

  scenario("a deploy that declares the write idempotent does not make its earlier attempt so", async (boot) => {
    const [plain, idempotent] = [write("pay", never), write("pay", undefined, { idempotent: true })];
    const v1 = paying(plain);
    const first = boot(v1);
    void first.run(v1, null, { id });
    await called(plain);

    const second = await first.restart({ workflows: [paying(idempotent)] });
    await expectDoubt(second, await second.resume(id));
    expect(idempotent.calls).toEqual([]);
  });

  scenario("a cancel does not hide doubt", async (boot) => {
    const pay = write("pay", reset);
    const main = paying(pay);
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    await runtime.cancel(id);
    await expectDoubt(runtime, await runtime.resume(id));

    await runtime.settle(id, "pay", { done: false });
    expect((await runtime.resume(id)).status).toBe("cancelled");
    expect(pay.calls).toHaveLength(1);
  });

  scenario("of two people who settle the same doubt, one is refused", async (boot) => {
    const pay = write("pay", reset);
    const main = paying(pay);
    const [here, there] = [boot(main), boot(main)];
    await here.run(main, null, { id });

    const outcomes = await Promise.allSettled([here, there].map((desk) => desk.settle(id, "pay", { done: false })));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await here.resume(id);
    expect(pay.calls).toHaveLength(2);
  });
}
