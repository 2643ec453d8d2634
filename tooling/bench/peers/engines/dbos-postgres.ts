import { nodeIds, type Value } from "../../src/engine.ts";
import { type DurableEngine, type DurableWork, POOL_SIZE, RUNS_AT_ONCE } from "../../src/postgres/engine.ts";

/** Its default is a second. */
const POLL_MS = 5;

async function launch({ url, nodes, step }: DurableWork) {
  const { DBOS } = await import("@dbos-inc/dbos-sdk");
  const steps = nodeIds(nodes).map((name) => DBOS.registerStep((input: Value) => step(input), { name }));
  const chain = async (input: Value) => {
    let value = input;
    for (const next of steps) value = await next(value);
    return value;
  };
  const flow = DBOS.registerWorkflow(chain, { name: "bench" });
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: url,
    systemDatabasePoolSize: POOL_SIZE,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: "error",
  });
  await DBOS.launch();
  return { DBOS, flow, close: () => DBOS.shutdown() };
}

export default {
  name: "DBOS",
  store: "postgres",
  // Its use of `pg` draws a warning in every sample.
  env: { NODE_NO_WARNINGS: "1" },

  async chain(work) {
    const { flow, close } = await launch(work);
    return { run: (input) => flow(input), close };
  },

  async queue(work) {
    const { DBOS, flow, close } = await launch(work);
    const queueName = "bench";
    await DBOS.registerQueue(queueName, { workerConcurrency: RUNS_AT_ONCE, minPollingIntervalMs: POLL_MS });
    return {
      add: async (input) => (await DBOS.startWorkflow(flow, { queueName })(input)).workflowID,
      async output(id) {
        const run = await DBOS.getWorkflowStatus(id);
        return run?.status === "SUCCESS" ? (run.output as Value) : undefined;
      },
      close,
    };
  },
} satisfies DurableEngine;
