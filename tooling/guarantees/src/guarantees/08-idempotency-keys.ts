import { randomUUID } from "node:crypto";
import { tool } from "@ptc/core";
import { expect } from "vitest";
import { z } from "zod";
import { withEvent } from "../support/process.ts";
import { aWhile, called, id, node, until } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, hangsOnce, inputsOf, keysOf, never, read, write } from "../support/tasks.ts";

export function idempotencyKeys(scenario: Scenario) {
  for (const [type, path] of [
    ["node.succeeded", "amount"],
    ["node.started", "refund"],
  ] as const) {
    scenario(`a write does not start until ${type} of "${path}" is committed`, async (boot) => {
      const amount = read("amount", (): number => amount.calls.length);
      const refund = write("refund");
      const main = graph((g) => g.call("refund", refund, g.call("amount", amount, null)));
      const first = boot(main);
      await first.start(main, null, { id });
      const commit = first.holdCommit(withEvent(type, path));
      void first.resume(id);
      await commit.reached;
      await aWhile();
      expect(refund.calls).toEqual([]);

      const second = await first.restart();
      expect((await second.resume(id)).status).toBe("succeeded");
      expect(inputsOf(refund)).toEqual([(await node(second, "amount"))?.output]);
    });
  }

  scenario("as a write runs, another process can read its input and the choice that led to it", async (boot) => {
    const refund = write("refund", (): Promise<unknown> => reader.nodes(id));
    const main = graph((g) =>
      g.if(
        "check",
        g.call(
          "allowed",
          read("allowed", () => true),
          null,
        ),
        () => g.call("refund", refund, 40),
      ),
    );
    const reader = boot(main);
    expect((await boot(main).run(main, null, { id })).output).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ path: "allowed", output: true }),
        expect.objectContaining({ path: "check", arm: "true" }),
        expect.objectContaining({ path: "refund", input: 40 }),
      ]),
    );
  });

  scenario("two refunds in one run; the worker is killed in the second", async (boot) => {
    const quote = read("quote", (): number => quote.calls.length * 10);
    const second = hangsOnce("refunded");
    const refund = write("refund", (_, { path }) => (path === "second" ? second() : "refunded"), { idempotent: true });
    const main = graph((g) => {
      const first = g.call("first", refund, g.call("quote-1", quote, null));
      return g.call("second", refund, g.call("quote-2", quote, first));
    });
    const worker = boot(main);
    void worker.run(main, null, { id });
    await called(refund, 2);

    expect((await (await worker.restart()).resume(id)).status).toBe("succeeded");
    expect(inputsOf(refund)).toEqual([10, 20, 20]);
    expect(refund.calls.map(({ attempt }) => attempt)).toEqual([1, 1, 2]);
    const [firstKey, secondKey, repeatedKey] = keysOf(refund);
    expect(repeatedKey).toBe(secondKey);
    expect(secondKey).not.toBe(firstKey);
  });

  scenario("a default that the schema makes up is the same in every attempt, also after a crash", async (boot) => {
    const attempts: { reference: string; key: string }[] = [];
    const refund = tool({
      name: "refund",
      kind: "write",
      idempotent: true,
      input: z.object({ reference: z.string().default(() => randomUUID()) }),
      run({ reference }, { attempt, idempotencyKey }) {
        attempts.push({ reference, key: idempotencyKey });
        if (attempt === 1) throw new Error("Connection reset");
        return attempt === 2 ? never() : "refunded";
      },
    });
    const main = graph((g) => g.call("refund", refund, {}));
    const first = boot(main);
    void first.run(main, null, { id });
    await until(() => attempts.length === 2);

    expect((await (await first.restart()).resume(id)).status).toBe("succeeded");
    expect(attempts).toEqual([attempts[0], attempts[0], attempts[0]]);
  });

  scenario("calls with equal input have different keys: by item, round, depth and run", async (boot) => {
    const pay = write("pay", () => 0);
    const sub = code((context) => context.call("b", pay, null), { name: "sub" });
    const lookalikes = code(
      (context) =>
        Promise.all([context.call("a", sub, null), context.call("a/b", pay, null), context.call("a%2Fb", pay, null)]),
      { name: "lookalikes" },
    );
    const main = graph((g) => [
      g.map("items", [1, 1], { max: 2 }, () => g.call("pay", pay, null)),
      g.loop("rounds", 0, { max: 2, until: () => false }, () => g.call("pay", pay, null)),
      g.call("lookalikes", lookalikes, null),
    ]);
    const runtime = boot(main);
    await runtime.run(main, null);
    await runtime.run(main, null);
    expect(pay.calls).toHaveLength(14);
    expect(new Set(keysOf(pay)).size).toBe(14);
  });

  scenario("a later run with a reused id has other keys", async (boot) => {
    const pay = write("pay");
    const main = graph((g) => g.call("pay", pay, null));
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    await runtime.prune({ endedBefore: Date.now() + 60_000 });
    await runtime.run(main, null, { id });
    expect(new Set(keysOf(pay)).size).toBe(2);
  });

  scenario("a deploy between two attempts changes neither input nor key", async (boot) => {
    const refund = write("refund", hangsOnce("refunded"), { idempotent: true });
    const version = (usd: number) => graph((g) => g.call("refund", refund, usd));
    const v1 = version(40);
    const first = boot(v1);
    void first.run(v1, null, { id });
    await called(refund);

    await (await first.restart({ workflows: [version(900)] })).resume(id);
    expect(inputsOf(refund)).toEqual([40, 40]);
    expect(new Set(keysOf(refund)).size).toBe(1);
  });
}
