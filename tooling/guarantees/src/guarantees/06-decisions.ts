import { createHash } from "node:crypto";
import { decision, ModelError } from "@ptc/core";
import { type ScriptedTurn, scriptedModel } from "@ptc/testing";
import { expect } from "vitest";
import { z } from "zod";
import { id, node, proceed } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { graph, pause } from "../support/tasks.ts";

const classify = decision({
  name: "classify",
  input: z.object({ text: z.string(), card: z.string() }),
  choices: { refund: "Wants money back", technical: "Something is broken", other: "Anything else" },
  rules: ({ text }) => (text === "REFUND" ? "refund" : undefined),
  summary: ({ text }) => `The customer wrote: ${text}`,
  fallback: "other",
});
const main = graph((g, input) => {
  const ticket = g.step("ticket", input, (text) => ({ text: String(text), card: "4242-4242" }));
  const topic = g.call("topic", classify, ticket);
  pause(g, topic);
  return topic;
});

export function decisions(scenario: Scenario) {
  const outsiders: Record<string, ScriptedTurn> = {
    prose: "This might be a refund, or else something technical.",
    "a choice that is not offered": "billing",
    "a property of every object": "constructor",
    "a value of another shape": { output: { verdict: 42 } },
    nothing: "",
    "a candidate, but cut short": { text: "refund", stop: "truncated" },
    "a refusal": { text: "I cannot help with that.", stop: "refused" },
  };
  for (const [name, answer] of Object.entries(outsiders)) {
    scenario(`an answer of ${name} takes the fallback, without asking again`, async (boot) => {
      const model = scriptedModel([answer, "refund"]);
      const runtime = boot(main, { models: { default: model } });
      await runtime.run(main, "Hello", { id });
      expect(await node(runtime, "topic")).toMatchObject({
        output: "other",
        by: "fallback",
        reason: expect.any(String),
      });
      expect(model.requests).toHaveLength(1);
    });
  }

  scenario("a model that is down gives the fallback, and the journal says why", async (boot) => {
    const model = scriptedModel(() => new ModelError("Service unavailable", { retry: true, status: 503 }));
    const runtime = boot(main, { models: { default: model } });
    await runtime.run(main, "Hello", { id });
    expect(await node(runtime, "topic")).toMatchObject({
      output: "other",
      by: "fallback",
      reason: expect.stringContaining("Service unavailable"),
      prompt: { summary: "The customer wrote: Hello" },
    });
  });

  scenario("the journal holds the summary, its hash, the candidates, the choice and who made it", async (boot) => {
    const model = scriptedModel(["technical", "refund"]);
    const first = boot(main, { models: { default: model } });
    await first.run(main, "It crashes", { id });

    const second = await first.restart();
    expect((await proceed(second)).output).toBe("technical");
    const record = await node(second, "topic");
    const summary = "The customer wrote: It crashes";
    expect(record).toMatchObject({
      output: "technical",
      by: "model",
      prompt: { summary, summaryHash: expect.stringContaining(createHash("sha256").update(summary).digest("hex")) },
    });
    expect(JSON.stringify(record?.prompt)).toMatch(/"candidates".*refund.*technical.*other/);

    expect(model.requests).toHaveLength(1);
    expect(JSON.stringify(model.requests)).toContain(summary);
    expect(JSON.stringify(model.requests)).not.toContain("4242");
  });

  scenario("a rule's choice is recorded as such, and no model is asked", async (boot) => {
    const model = scriptedModel([]);
    const runtime = boot(main, { models: { default: model } });
    await runtime.run(main, "REFUND", { id });
    expect(await node(runtime, "topic")).toMatchObject({ output: "refund", by: "rule" });
    expect(model.requests).toEqual([]);
  });

  scenario("with no model configured, the fallback is recorded as such", async (boot) => {
    const runtime = boot(main);
    await runtime.run(main, "Hello", { id });
    expect(await node(runtime, "topic")).toMatchObject({ output: "other", by: "fallback" });
  });
}
