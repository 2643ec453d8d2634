import { expect, test, vi } from "vitest";
import { z } from "zod";
import { createRuntime, describe, memoryStore, routine, rule, workflow } from "../src/index.ts";
import { checkConfig } from "../src/internal.ts";

const input = z.object({ usd: z.number() });
const ruleOf = (decide, more = {}) => rule({ name: "risk", input, output: z.enum(["low", "high"]), decide, ...more });
const high = () => ({ output: "high", reason: "It is a lot" });

test("a rule's reason is recorded, and it meets no policy or budget", async () => {
  const policy = vi.fn();
  const flow = workflow({ name: "flow", input, budget: { toolCalls: 0 } }, (g, x) => g.call("risk", ruleOf(high), x));
  const runtime = createRuntime({ workflows: [flow], policies: [policy] });
  const run = await runtime.run(flow, { usd: 1 });
  expect(run).toMatchObject({ output: "high", usage: { toolCalls: 0, modelCalls: 0 } });
  expect(await runtime.nodes(run.id)).toMatchObject([{ kind: "rule", task: "risk", reason: "It is a lot" }]);
  expect(policy).not.toHaveBeenCalled();
  expect(describe(flow).graph.nodes).toMatchObject([{ kind: "rule", task: "risk" }]);
});

test.each([
  [() => ({ output: "medium", reason: "" }), "The output of"],
  [() => "high", "must return { output, reason }"],
  [() => undefined, "must return { output, reason }"],
  [async () => high(), "decide"],
])("a wrong result %# fails once, with the cause", async (decide, message) => {
  const runtime = createRuntime({ workflows: [] });
  const run = await runtime.run(ruleOf(decide), { usd: 1 });
  expect(run.error.message).toContain(message);
  expect((await runtime.nodes(run.id))[0].attempts).toBe(1);
});

test("a run keeps what a rule decided before a deploy", async () => {
  const store = memoryStore();
  const deploy = (decide) => {
    const flow = workflow({ name: "flow", input }, (g, x) => [
      g.call("risk", ruleOf(decide), x),
      g.receive("m", "m", input),
    ]);
    return createRuntime({ workflows: [flow], store });
  };
  const before = deploy(high);
  const { id } = await before.run(before.workflow("flow"), { usd: 1 });
  const after = deploy(() => ({ output: "low", reason: "" }));
  await after.send(id, "m", { usd: 2 });
  expect((await after.resume(id)).output).toEqual(["high", { usd: 2 }]);
});

test("the check reaches a rule through arms and routines, once", () => {
  const risk = ruleOf(high, { check: () => [{ code: "uncovered", message: "A gap" }] });
  const inner = routine({ name: "inner", input, tools: [risk], run: async () => null });
  const flow = workflow({ name: "flow", input }, (g, x) =>
    g.try(
      "try",
      () => g.call("a", inner, x),
      () => g.spawn("b", inner, x),
    ),
  );
  expect(checkConfig({ workflows: [flow], policies: [() => undefined] }).findings).toEqual([
    { level: "warning", task: "risk", code: "uncovered_input", message: "A gap" },
  ]);
});
