import { nodeIds, type Value } from "../../src/engine.ts";
import { type DurableEngine, type DurableWork, POOL_SIZE } from "../../src/postgres/engine.ts";

/** Its tracing does nothing without an OpenTelemetry SDK. */
async function open({ url, nodes, step }: DurableWork) {
  const { OpenWorkflow } = await import("openworkflow");
  const { BackendPostgres } = await import("openworkflow/postgres");
  const backend = await BackendPostgres.connect(`${url}?max=${POOL_SIZE}`);
  const client = new OpenWorkflow({ backend });
  const names = nodeIds(nodes);
  const flow = client.defineWorkflow<Value, Value>({ name: "bench" }, async ({ input, step: steps }) => {
    let value = input;
    for (const name of names) value = await steps.run({ name }, () => step(value));
    return value;
  });

  /** A tick sends a claim for every free slot, so a worker of one slot for each run wastes none. */
  const add = async (input: Value) => {
    const { workflowRun } = await flow.run(input);
    const worker = client.newWorker({ concurrency: 1 });
    while ((await worker.tick()) === 0);
    return workflowRun.id;
  };
  return { backend, add, close: () => backend.stop() };
}

export default {
  name: "openworkflow",
  store: "postgres",

  // `result()` polls once a second, so the end of a run is taken from the statement that stores it.
  async chain(work) {
    const { backend, add, close } = await open(work);
    const waiting = new Map<number, (output: Value) => void>();
    const complete = backend.completeWorkflowRun.bind(backend);
    backend.completeWorkflowRun = async (params) => {
      const run = await complete(params);
      const { n } = run.input as unknown as Value;
      waiting.get(n)?.(run.output as unknown as Value);
      waiting.delete(n);
      return run;
    };
    const run = (input: Value) =>
      new Promise<Value>((resolve, reject) => {
        waiting.set(input.n, resolve);
        add(input).catch(reject);
      });
    return { run, close };
  },

  async queue(work) {
    const { backend, add, close } = await open(work);
    const output = async (workflowRunId: string) => {
      const run = await backend.getWorkflowRun({ workflowRunId });
      return run?.status === "completed" ? (run.output as unknown as Value) : undefined;
    };
    return { add, output, close };
  },
} satisfies DurableEngine;
