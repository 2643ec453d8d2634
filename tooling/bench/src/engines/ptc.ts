import type { Graph, Policy, Ref, Schema, Task } from "@ptc/core";
import { z } from "zod";
import { type Engine, nodeIds, type Runner, type Value, type Work } from "../engine.ts";

const load = () => import("@ptc/core");
const ValueSchema = z.object({ n: z.number() });

/** Nothing is turned off: each call is validated, put to a policy, given the default timeout and journalled. */
async function define<I, O>(
  { nodes, step }: Work,
  input: Schema<I>,
  build: (g: Graph, input: Ref<I>, step: Task<Value, Value>) => unknown,
): Promise<Runner<I, O>> {
  const { createRuntime, tool, workflow } = await load();
  const read = tool({ name: "step", kind: "read", input: ValueSchema, run: step });
  const flow = workflow({ name: "bench", input }, (g, value) => build(g, value, read));
  let verdicts = 0;
  const allow: Policy = () => {
    verdicts++;
    return { action: "allow", reason: "Reads are allowed" };
  };
  const runtime = createRuntime({ workflows: [flow], policies: [allow] });

  return {
    async run(value) {
      verdicts = 0;
      const { status, error, usage, output } = await runtime.run(flow, value);
      if (status !== "succeeded") throw new Error(`The run is ${status}: ${error?.message}`);
      if (verdicts !== nodes || usage.toolCalls !== nodes) {
        throw new Error(`Of ${nodes} calls, the policy saw ${verdicts} and the journal ${usage.toolCalls}.`);
      }
      return output as O;
    },
    close: () => runtime.close(),
  };
}

export default {
  name: "PTC",
  store: "memory",
  load,
  chain: (work) =>
    define(work, ValueSchema, (g, input, step) =>
      nodeIds(work.nodes).reduce((previous, id) => g.call(id, step, previous), input),
    ),
  fanOut: (work) =>
    define(work, z.array(ValueSchema), (g, items, step) =>
      g.map("items", items, { max: work.nodes }, (item) => g.call("step", step, item)),
    ),
  branches: (work) =>
    define(work, ValueSchema, (g, input, step) => nodeIds(work.nodes).map((id) => g.call(id, step, input))),
} satisfies Engine;
