import assert from "node:assert/strict";
import type { Policy, Run } from "@ptc/core";
import { z } from "zod";
import { nodeIds, type Value } from "../engine.ts";
import { type DurableEngine, type DurableWork, PAGE_SIZE, PARKED_WORKFLOWS, RUNS_AT_ONCE } from "../postgres/engine.ts";

const ValueSchema = z.object({ n: z.number() });
const WEEK_MS = 7 * 86_400_000;

/** Nothing is turned off: each call is validated, put to a policy, given the default timeout and journalled. */
async function open({ url, kind, nodes, step }: DurableWork) {
  const { createRuntime, tool, workflow } = await import("@ptc/core");
  const { postgresStore } = await import("@ptc/store-postgres");
  const task = tool({ name: "step", kind, input: ValueSchema, run: step });
  const chain = workflow({ name: "bench", input: ValueSchema }, (g, input) =>
    nodeIds(nodes).reduce((previous, id) => g.call(id, task, previous), input),
  );
  const parked = PARKED_WORKFLOWS.map((name) =>
    workflow({ name, input: ValueSchema }, (g, input) =>
      g.approval(
        "review",
        { title: "Go on?", show: g.call("step", task, input), timeoutMs: WEEK_MS },
        { approved: () => "approved", rejected: () => "rejected" },
      ),
    ),
  );
  let [verdicts, journalled] = [0, 0];
  const allow: Policy = () => {
    verdicts++;
    return { action: "allow", reason: "Steps are allowed" };
  };
  const store = await postgresStore({ url });
  const runtime = createRuntime({ workflows: [chain, ...parked], policies: [allow], store });

  const outputOf = ({ status, error, usage, output }: Run) => {
    if (status !== "succeeded") throw new Error(`The run is ${status}: ${error?.message}`);
    journalled += usage.toolCalls;
    if (usage.toolCalls !== nodes) throw new Error(`Of ${nodes} calls, the journal has ${usage.toolCalls}.`);
    return output as Value;
  };
  const close = async () => {
    await runtime.close();
    assert(verdicts >= journalled, `Of ${journalled} calls, the policy saw ${verdicts}.`);
  };
  return { runtime, chain, outputOf, close };
}

export default {
  name: "PTC",
  store: "postgres",

  async chain(work) {
    const { runtime, chain, outputOf, close } = await open(work);
    return { run: async (input) => outputOf(await runtime.run(chain, input)), close };
  },

  // Two stores, so that the worker hears of a run only through the database.
  async queue(work) {
    const [client, worker] = [await open(work), await open(work)];
    const working = worker.runtime.work({ concurrency: RUNS_AT_ONCE });
    return {
      add: async (input) => (await client.runtime.start(client.chain, input)).id,
      async output(id) {
        const run = await client.runtime.get(id);
        assert(run, `The run ${id} was not stored.`);
        return run.status === "queued" || run.status === "running" ? undefined : client.outputOf(run);
      },
      async close() {
        await Promise.all([client.runtime.close(), worker.close(), working]);
      },
    };
  },

  async parking(work) {
    const { runtime, close } = await open(work);
    const limit = PAGE_SIZE;
    return {
      async park({ workflow, tenant }, input) {
        const { status, error } = await runtime.run(runtime.workflow(workflow), input, { tenant });
        if (status !== "waiting") throw new Error(`The run is ${status}: ${error?.message}`);
      },
      async runsPage(filter, page) {
        let cursor: string | undefined;
        for (let index = 0; index < page; index++) ({ cursor } = await runtime.list({ ...filter, limit, cursor }));
        return async () => (await runtime.list({ ...filter, limit, cursor })).runs.length;
      },
      async approvalsPage(filter, page) {
        let after: string | undefined;
        for (let index = 0; index < page; index++) {
          after = (await runtime.approvals({ ...filter, limit, after })).at(-1)?.id;
        }
        return async () => (await runtime.approvals({ ...filter, limit, after })).length;
      },
      close,
    };
  },
} satisfies DurableEngine;
