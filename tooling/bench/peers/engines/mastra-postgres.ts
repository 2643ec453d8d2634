import type { AnyWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import { nodeIds } from "../../src/engine.ts";
import { type DurableEngine, POOL_SIZE } from "../../src/postgres/engine.ts";
import inMemory from "./mastra.ts";

const ValueSchema = z.object({ n: z.number() });

export default {
  name: inMemory.name,
  store: "postgres",
  env: inMemory.env,

  // Snapshots are on, and validation and step events off.
  async chain({ url, nodes, step }) {
    const { Mastra } = await import("@mastra/core/mastra");
    const { createStep, createWorkflow } = await import("@mastra/core/workflows");
    const { PostgresStore } = await import("@mastra/pg");
    const schemas = { inputSchema: ValueSchema, outputSchema: ValueSchema };
    let flow: AnyWorkflow = createWorkflow({
      id: "bench",
      ...schemas,
      options: { validateInputs: false, emitStepEvents: false },
    });
    for (const id of nodeIds(nodes)) {
      flow = flow.then(createStep({ id, ...schemas, execute: ({ inputData }) => step(inputData) }));
    }
    const storage = new PostgresStore({ id: "bench", connectionString: url, max: POOL_SIZE });
    await storage.init();
    const stored = new Mastra({ workflows: { bench: flow.commit() }, storage, logger: false }).getWorkflow("bench");

    return {
      async run(inputData) {
        const outcome = await (await stored.createRun()).start({ inputData });
        if (outcome.status !== "success") throw new Error(`The run is ${outcome.status}.`, { cause: outcome });
        return outcome.result;
      },
      close: () => storage.close(),
    };
  },
} satisfies DurableEngine;
