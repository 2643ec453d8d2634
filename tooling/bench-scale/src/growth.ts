import { deepStrictEqual } from "node:assert";
import { agent } from "@ptc/agent";
import { type Config, type Run, type Runtime, routine, tool } from "@ptc/core";
import { adaptTool, conservative } from "@ptc/schema";
import { z } from "zod";
import { echo, flow, mapOver, modelThat, range } from "./parts.ts";

interface Workload {
  /** The usual size. */
  size: number;
  usesNoStore?: true;
  /** Does what is not measured, and gives what is. */
  prepare(size: number, open: (config: Config) => Runtime): Promise<() => Promise<unknown>>;
}

function demand<O>(run: Run<O>, status: Run["status"] = "succeeded"): Run<O> {
  deepStrictEqual([run.status, run.error], [status, undefined]);
  return run;
}

const once =
  (
    taskOf: (size: number) => ReturnType<typeof flow>,
    inputOf = (_size: number): unknown => null,
  ): Workload["prepare"] =>
  async (size, open) => {
    const [task, input] = [taskOf(size), inputOf(size)];
    const runtime = open({ workflows: [task] });
    return async () => demand(await runtime.run(task, input));
  };

const chainOf = (length: number, task = echo) =>
  flow((g, input) => range(length).reduce((last, index) => g.call(`n${index}`, task, last), input));

const rows = z.array(z.object({ id: z.number(), text: z.string() }));
const checkRows = tool({ name: "check_rows", kind: "read", input: rows, run: (input): unknown => input });

/** Each turn adds a call and its result, of about 200 bytes each. It then parks, and is resumed. */
const conversation =
  (budget?: { tokens: number }): Workload["prepare"] =>
  async (turns, open) => {
    const model = modelThat(({ messages: { length } }) =>
      length < 2 * turns - 1 ? { name: "echo", input: { text: String(length).padEnd(200, ".") } } : "Done",
    );
    const spec = { name: "helper", input: z.null(), prompt: () => "Go", tools: [echo], maxTurns: turns, budget };
    const task = agent({ ...spec, chat: { channel: "user" } });
    const runtime = open({ workflows: [task], models: { default: model } });
    return async () => {
      const { id } = demand(await runtime.run(task, null), "waiting");
      await runtime.send(id, "user", null);
      deepStrictEqual(demand(await runtime.resume(id)).usage.modelCalls, turns);
    };
  };

async function storeRuns(runtime: Runtime, task: ReturnType<typeof flow>, count: number): Promise<void> {
  const lanes = 50;
  const lane = async () => {
    for (const index of range(count / lanes)) demand(await runtime.run(task, index));
  };
  await Promise.all(range(lanes).map(lane));
}

export const WORKLOADS: Record<string, Workload> = {
  "Nodes in a map": { size: 4000, prepare: once(mapOver) },
  "Nodes in a chain": { size: 2000, prepare: once(chainOf) },
  "Calls of a routine, each with a timer, then a resume": {
    size: 1000,
    async prepare(size, open) {
      const task = routine({
        name: "calls",
        input: z.null(),
        tools: [echo],
        async run(_, context) {
          async function call(index: number) {
            context.sleep(`late-${index}`, 3_600_000);
            await context.call(`n${index}`, echo, index);
            context.cancel(`late-${index}`);
          }
          await Promise.all(range(size).map(call));
          return context.receive("go", "go", z.null());
        },
      });
      const runtime = open({ workflows: [task] });
      return async () => {
        const { id } = demand(await runtime.run(task, null), "waiting");
        await runtime.send(id, "go", null);
        demand(await runtime.resume(id));
      };
    },
  },
  "Bytes of text, through 5 nodes": {
    size: 3_000_000,
    prepare: once(
      () => chainOf(5),
      (bytes) => "word ".repeat(bytes / 5),
    ),
  },
  "Bytes of rows, through 5 nodes": {
    size: 1_000_000,
    prepare: once(
      () => chainOf(5, checkRows as typeof echo),
      (bytes) => range(bytes / 100).map((id) => ({ id, text: String(id).padEnd(80, ".") })),
    ),
  },
  "Turns of an agent, then a resume": { size: 100, prepare: conversation() },
  "The same, under a budget": { size: 100, prepare: conversation({ tokens: 1e9 }) },
  "Runs made, listed and pruned": {
    size: 500,
    async prepare(size, open) {
      const task = chainOf(1);
      const runtime = open({ workflows: [task] });
      return async () => {
        await storeRuns(runtime, task, size);
        let listed = 0;
        let cursor: string | undefined;
        do {
          const page = await runtime.list({ cursor });
          listed += page.runs.length;
          cursor = page.cursor;
        } while (cursor);
        const { runs: pruned } = await runtime.prune({ endedBefore: Date.now() + 1000 });
        deepStrictEqual([listed, pruned], [size, size]);
      };
    },
  },
  "Stored runs, beside 200 new ones and 200 lists": {
    size: 500,
    async prepare(size, open) {
      const task = chainOf(1);
      const runtime = open({ workflows: [task] });
      await storeRuns(runtime, task, size);
      return async () => {
        await storeRuns(runtime, task, 200);
        for (const _ of range(100)) await Promise.all([runtime.list(), runtime.list({ status: "blocked" })]);
      };
    },
  },
  "Objects held to `uniqueItems`": {
    size: 5000,
    usesNoStore: true,
    async prepare(size) {
      const inputSchema = { type: "object", properties: { rows: { type: "array", uniqueItems: true } } };
      const { encode, decode } = adaptTool({ name: "tool", inputSchema }, conservative);
      const sent = encode({ rows: range(size).map((id) => ({ id })) });
      return async () => decode(sent);
    },
  },
};
