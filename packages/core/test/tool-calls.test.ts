import { createRuntime, tool, workflow } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";

const N = z.object({ n: z.number() });
const allow = () => ({ action: "allow", reason: "fine" });
async function runOne(kind, policies, run = ({ n }) => n) {
  const step = tool({ name: "step", kind, input: N, run });
  const flow = workflow({ name: "flow", input: N }, (g, input) => g.call("a", step, input));
  const runtime = createRuntime({ workflows: [flow], policies });
  const result = await runtime.run(flow, { n: 1 });
  return { result, node: (await runtime.nodes(result.id))[0] };
}

test.each(["read", "write"])("the verdicts on a %s are journalled in order", async (kind) => {
  for (const [later, actions, status] of [
    [allow, ["allow", "allow"], "succeeded"],
    [() => undefined, ["allow"], "succeeded"],
    [async () => allow(), ["allow", "allow"], "succeeded"],
    [() => ({ action: "rewrite", input: { n: 2 }, reason: "r" }), ["allow", "rewrite"], "succeeded"],
    [() => ({ action: "deny", reason: "r" }), ["allow", "deny"], "failed"],
    [() => ({ action: "ask", reason: "r" }), ["allow", "ask"], "waiting"],
    [() => null, ["allow", "deny"], "failed"],
    [() => JSON.parse("{"), ["allow", "deny"], "failed"],
  ]) {
    const { result, node } = await runOne(kind, [allow, later]);
    expect([result.status, node.verdicts.map(({ action }) => action)]).toEqual([status, actions]);
    expect(node.verdicts[0]).toEqual({ policy: "allow", action: "allow", reason: "fine" });
  }
});

test.each([
  ["spread", (context) => ({ ...context })],
  ["frozen", Object.freeze],
  ["inherited", Object.create],
])("a %s context keeps its signal and key", async (_, copy) => {
  const { result } = await runOne("write", [], (_input, context) => {
    const { signal, idempotencyKey } = copy(context);
    return [signal instanceof AbortSignal, signal === context.signal, idempotencyKey.length];
  });
  expect(result.output).toEqual([true, true, 32]);
});

test("a policy sees a Date in the run's input", async () => {
  const input = z.object({ at: z.date() });
  const step = tool({ name: "step", kind: "read", input, run: () => 1 });
  const flow = workflow({ name: "flow", input }, (g, value) => g.call("a", step, value));
  const seen = [];
  const policies = [({ run }) => void seen.push(run.input)];
  await createRuntime({ workflows: [flow], policies }).run(flow, { at: new Date(5) });
  expect(seen).toEqual([{ at: new Date(5) }]);
});

test("slow calls of a fan-out still fill every slot", async () => {
  let running = 0;
  const full = Promise.withResolvers();
  const run = () => (++running === 256 ? full.resolve() : full.promise);
  const step = tool({ name: "step", kind: "read", input: z.number(), run });
  const flow = workflow({ name: "flow", input: z.array(z.number()) }, (g, items) =>
    g.map("all", items, { max: 300 }, (item) => g.call("a", step, item)),
  );
  const result = await createRuntime({ workflows: [flow] }).run(flow, Array(300).fill(0));
  expect([result.status, running]).toEqual(["succeeded", 300]);
});
