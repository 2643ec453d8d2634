import type { AnyWorkflow, Step } from "@mastra/core/workflows";
import "zod/v3";
import "zod/v4";
import { z } from "zod";
import { CONCURRENCY, type Engine, nodeIds, type Runner, type Value, type Work } from "../../src/engine.ts";

// The narrowest entry point that has workflows.
const load = () => import("@mastra/core/workflows");
const ValueSchema = z.object({ n: z.number() });

/** No storage, validation, step events or snapshots: a third faster on a chain than the defaults. */
async function define<I, O>(
  { step }: Work,
  build: (flow: AnyWorkflow, node: (id: string) => Step<string, unknown, Value, Value>) => AnyWorkflow,
): Promise<Runner<I, O>> {
  const { createStep, createWorkflow } = await load();
  const empty = createWorkflow({
    id: "bench",
    inputSchema: z.unknown(),
    outputSchema: z.unknown(),
    options: { validateInputs: false, emitStepEvents: false, shouldPersistSnapshot: () => false },
  });
  const node = (id: string) =>
    createStep({
      id,
      inputSchema: ValueSchema,
      outputSchema: ValueSchema,
      execute: ({ inputData }) => step(inputData),
    });
  const flow = build(empty, node).commit();

  return {
    async run(inputData) {
      const outcome = await (await flow.createRun()).start({ inputData });
      if (outcome.status !== "success") throw new Error(`The run is ${outcome.status}.`, { cause: outcome });
      return outcome.result;
    },
  };
}

export default {
  name: "Mastra",
  store: "memory",
  env: { MASTRA_TELEMETRY_DISABLED: "1" },
  load,
  chain: (work) => define(work, (empty, node) => nodeIds(work.nodes).reduce((flow, id) => flow.then(node(id)), empty)),
  fanOut: (work) => define(work, (flow, node) => flow.foreach(node("step"), { concurrency: CONCURRENCY })),
  async branches(work) {
    const { run } = await define<Value, Record<string, Value>>(work, (flow, node) =>
      flow.parallel(nodeIds(work.nodes).map(node)),
    );
    return { run: async (input) => Object.values(await run(input)) };
  },
} satisfies Engine;
