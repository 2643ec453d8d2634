import {
  type Graph,
  type Ref,
  type RoutineContext,
  routine,
  type Task,
  type ToolContext,
  tool,
  workflow,
} from "@ptc/core";
import { z } from "zod";

export interface Call extends ToolContext {
  input: unknown;
}

/** A real tool that takes any input and keeps a record of its attempts. */
export interface Probe<O> extends Task<unknown, O> {
  calls: Call[];
}

type Run<O> = (input: unknown, context: ToolContext) => O | Promise<O>;

interface ProbeOptions<O> {
  timeoutMs?: number;
  retries?: number;
  idempotent?: boolean;
  reconcile?(input: unknown, context: ToolContext): Promise<{ done: true; output: O } | { done: false }>;
  compensate?(input: unknown, output: O, context: ToolContext): unknown;
}

function probe(kind: "read" | "write") {
  /** Without `run`, it returns its own name. */
  return <O = string>(name: string, run?: Run<O>, options?: ProbeOptions<NoInfer<O>>): Probe<O> => {
    const calls: Call[] = [];
    const task = tool<unknown, O>({
      name,
      kind,
      input: z.unknown(),
      ...options,
      run(input, context) {
        const { runId, path, deps, attempt, idempotencyKey, signal, emit } = context;
        calls.push({ input, runId, path, deps, attempt, idempotencyKey, signal, emit });
        return run ? run(input, context) : (name as O);
      },
    });
    return { ...task, calls };
  };
}
export const read = probe("read");
export const write = probe("write");

export const inputsOf = ({ calls }: Probe<unknown>) => calls.map(({ input }) => input);
export const keysOf = ({ calls }: Probe<unknown>) => calls.map(({ idempotencyKey }) => idempotencyKey);

type Options = Partial<Omit<Parameters<typeof workflow>[0], "input">>;

/** A workflow that takes any input. */
export function graph<B>(build: (g: Graph, input: Ref<unknown>) => B, options?: Options) {
  return workflow({ name: "main", input: z.unknown(), ...options }, build);
}

/** A routine that takes any input. */
export function code<O>(run: (context: RoutineContext, input: unknown) => Promise<O>, options?: Options) {
  return routine({ name: "main", input: z.unknown(), ...options, run: (input, context) => run(context, input) });
}

/** Parks the run until `proceed` is called for it. */
export function pause(g: Graph, ...after: Ref<unknown>[]) {
  return g.receive("pause", "go", z.unknown(), { after });
}

/** Arms that give the answer's status. */
export const verdictArms = { approved: () => "approved", rejected: () => "rejected", expired: () => "expired" };

export const never = () => new Promise<never>(() => {});

/** A tool body that hangs in its first attempt, so that the test can kill its process there. */
export function hangsOnce<O>(output: O): () => O | Promise<O> {
  let attempts = 0;
  return () => (attempts++ === 0 ? never() : output);
}

export function throws(error: unknown): () => never {
  return () => {
    throw error;
  };
}
