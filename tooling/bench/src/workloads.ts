import { setImmediate } from "node:timers/promises";
import type { Timing } from "./case.ts";
import type { Engine, Runner, Value, Work } from "./engine.ts";

/** A workflow on one engine, with the input of a run and the output that it must give. */
interface Workload<I, O> {
  nodes: number;
  define(engine: Engine, work: Work): Promise<Runner<I, O>>;
  input(start: number): I;
  isRight(output: O, start: number): boolean;
}

export function chain(nodes: number) {
  return costPerNode<Value, Value>({
    nodes,
    define: (engine, work) => engine.chain(work),
    input: (start) => ({ n: start }),
    isRight: (output, start) => output.n === start + nodes,
  });
}

export function fanOut(nodes: number) {
  return costPerNode<Value[], Value[]>({
    nodes,
    define: (engine, work) => engine.fanOut(work),
    input: (start) => Array.from({ length: nodes }, (_, index) => ({ n: start + index })),
    isRight: (output, start) => output.length === nodes && output.every(({ n }, index) => n === start + index + 1),
  });
}

export function branches(nodes: number) {
  return costPerNode<Value, Value[]>({
    nodes,
    define: (engine, work) => engine.branches(work),
    input: (start) => ({ n: start }),
    isRight: (output, start) => output.length === nodes && output.every(({ n }) => n === start + 1),
  });
}

/** Gives microseconds a node, over whole runs made one after another. */
function costPerNode<I, O>({ nodes, define, input, isRight }: Workload<I, O>) {
  return async (engine: Engine, { warmUpMs, measureMs }: Timing): Promise<number> => {
    let calls = 0;
    let runs = 0;
    const step = async ({ n }: Value) => {
      calls++;
      return { n: n + 1 };
    };
    const runner = await define(engine, { nodes, step });

    const runFor = async (ms: number) => {
      const callsBefore = calls;
      const startedAt = performance.now();
      do {
        // No two runs have the same input, so no cache can answer.
        const start = runs++;
        const output = await runner.run(input(start));
        if (calls !== runs * nodes) {
          throw new Error(`${engine.name} made ${calls - start * nodes} calls in a run of ${nodes} nodes.`);
        }
        if (!isRight(output, start)) throw new Error(`${engine.name} gave a wrong output.`);
      } while (performance.now() - startedAt < ms);
      // Work that an engine put off until the next turn of the event loop counts too.
      await setImmediate();
      return ((performance.now() - startedAt) * 1000) / (calls - callsBefore);
    };

    try {
      await runFor(warmUpMs);
      return await runFor(measureMs);
    } finally {
      await runner.close?.();
    }
  };
}
