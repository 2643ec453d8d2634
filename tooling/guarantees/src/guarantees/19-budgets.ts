import { type Graph, llm, type Task, ToolError } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect } from "vitest";
import { z } from "zod";
import { aWhile, id, proceed, until } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, never, pause, read, throws } from "../support/tasks.ts";

const USAGE = { inputTokens: 10, outputTokens: 990 };
const prices = { input: 1000, output: 1000 };
const ask = llm({ name: "ask", input: z.unknown(), prompt: () => "Hi", maxOutputTokens: USAGE.outputTokens });
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Each call costs 1,000 tokens, or a dollar. The half to spare covers the guess at a prompt's size. */
const budgetsForTen = { tokens: { tokens: 10_500 }, usd: { usd: 10.5 } };

/** Catches each refusal, so that all 100 calls get their chance to overspend. */
function fanOut(g: Graph, task: Task<unknown, unknown>, length = 100) {
  return g.map("items", range(length), { max: length, concurrency: length }, (item) =>
    g.try(
      "try",
      () => g.call("call", task, item),
      (error) => error.code,
    ),
  );
}

export function budgets(scenario: Scenario) {
  for (const [unit, budget] of Object.entries(budgetsForTen)) {
    scenario(`fan out 100 model calls with ${unit} for ten`, async (boot) => {
      const model = scriptedModel(() => ({ text: "ok", usage: USAGE }), { prices });
      const main = graph((g) => fanOut(g, ask), { budget });
      const { output, usage } = await boot(main, { models: { default: model } }).run(main, null);

      expect(model.requests).toHaveLength(10);
      expect(output?.filter((outcome) => outcome === "budget_exceeded")).toHaveLength(90);
      expect(usage).toMatchObject({ inputTokens: 100, outputTokens: 9900, modelCalls: 10, usd: expect.closeTo(10) });
    });

    scenario(
      `the same with a restart midway: calls that died with the worker count against the ${unit}`,
      async (boot) => {
        const dying = scriptedModel(() => (dying.requests.length <= 3 ? { text: "ok", usage: USAGE } : never()), {
          prices,
        });
        const main = graph(
          (g) => g.map("items", range(100), { max: 100, concurrency: 3 }, (item) => g.call("call", ask, item)),
          { budget },
        );
        const first = boot(main, { models: { default: dying } });
        void first.run(main, null, { id });
        await until(() => dying.requests.length === 6);

        const model = scriptedModel(() => ({ text: "ok", usage: USAGE }), { prices });
        const run = await (await first.restart({ models: { default: model } })).resume(id);
        expect(run).toMatchObject({ status: "failed", error: { code: "budget_exceeded" } });
        expect(model.requests.length).toBeGreaterThan(0);
        expect(model.requests.length).toBeLessThanOrEqual(4);
      },
    );
  }

  scenario("a call's share is committed before the call is made", async (boot) => {
    const model = scriptedModel(() => "ok");
    const look = read("look");
    const main = graph((g) => [g.call("ask", ask, null), g.call("look", look, null)], {
      budget: { tokens: 5000, toolCalls: 1 },
    });
    const runtime = boot(main, { models: { default: model } });
    const firstCommit = runtime.holdCommit(() => true);
    const running = runtime.run(main, null);
    await firstCommit.reached;
    await aWhile();
    expect([model.requests, look.calls]).toEqual([[], []]);

    firstCommit.release();
    expect((await running).status).toBe("succeeded");
  });

  scenario("a call with no limit of its own is told how many tokens it may write", async (boot) => {
    const model = scriptedModel(({ maxOutputTokens = 100_000 }) => ({
      text: "ok",
      usage: { inputTokens: 1, outputTokens: maxOutputTokens },
    }));
    const main = graph((g) => fanOut(g, llm({ name: "ramble", input: z.unknown(), prompt: () => "Hi" }), 20), {
      budget: { tokens: 20_000 },
    });
    const { usage } = await boot(main, { models: { default: model } }).run(main, null);
    expect(usage.modelCalls).toBeGreaterThan(0);
    expect(usage.inputTokens + usage.outputTokens).toBeLessThanOrEqual(20_000);
  });

  scenario("a prompt that alone is over the budget is never sent", async (boot) => {
    const model = scriptedModel(() => "ok");
    const summarise = llm({ name: "summarise", input: z.string(), prompt: (text) => text, maxOutputTokens: 10 });
    const main = graph((g) => g.call("summary", summarise, "退款".repeat(1000)), { budget: { tokens: 1000 } });
    expect((await boot(main, { models: { default: model } }).run(main, null)).error?.code).toBe("budget_exceeded");
    expect(model.requests).toEqual([]);
  });

  scenario("a budget in dollars lets no call through to a model without prices", async (boot) => {
    const model = scriptedModel(() => "ok");
    const main = graph((g) => g.call("ask", ask, null), { budget: { usd: 1 } });
    expect((await boot(main, { models: { default: model } }).run(main, null)).status).toBe("failed");
    expect(model.requests).toEqual([]);
  });

  scenario("nested tasks share the budget, and a larger one of their own does not lift it", async (boot) => {
    const look = read("look");
    const inner = graph((g) => fanOut(g, look, 5), { name: "inner", budget: { toolCalls: 100 } });
    const middle = code((context) => context.call("inner", inner, null), { name: "middle" });
    const main = graph((g) => [g.call("left", inner, null), g.call("right", middle, null)], {
      budget: { toolCalls: 7 },
    });
    expect((await boot(main).run(main, null)).usage.toolCalls).toBe(7);
    expect(look.calls).toHaveLength(7);
  });

  scenario("a nested task's smaller budget binds that task alone", async (boot) => {
    const [inside, outside] = [read("inside"), read("outside")];
    const inner = graph((g) => fanOut(g, inside, 5), { name: "inner", budget: { toolCalls: 2 } });
    const main = graph((g) => [g.call("inner", inner, null), fanOut(g, outside, 5)], { budget: { toolCalls: 100 } });
    await boot(main).run(main, null);
    expect([inside.calls.length, outside.calls.length]).toEqual([2, 5]);
  });

  scenario("retries are paid for", async (boot) => {
    const flaky = read("flaky", throws(new ToolError("Busy", { retry: true })), { retries: 10 });
    const main = graph((g) => g.call("flaky", flaky, null), { budget: { toolCalls: 2 } });
    expect((await boot(main).run(main, null)).status).toBe("failed");
    expect(flaky.calls).toHaveLength(2);
  });

  scenario("what a finished nested task spent is still spent after a restart", async (boot) => {
    const look = read("look");
    const inner = graph((g) => fanOut(g, look, 3), { name: "inner" });
    const main = graph((g) => g.call("after", inner, pause(g, g.call("before", inner, null))), {
      budget: { toolCalls: 4 },
    });
    const first = boot(main);
    await first.run(main, null, { id });
    await proceed(await first.restart());
    expect(look.calls).toHaveLength(4);
  });

  scenario("retrying a failed run does not refill its budget", async (boot) => {
    const look = read("look");
    const main = graph((g) => g.call("second", look, g.call("first", look, null)), { budget: { toolCalls: 1 } });
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    await runtime.retry(id);
    expect((await runtime.resume(id)).error?.code).toBe("budget_exceeded");
    expect(look.calls).toHaveLength(1);
  });
}
