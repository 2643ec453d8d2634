import type { Answer, CallOptions } from "../graph/types.ts";
import type { Verdict } from "../ports/policy.ts";
import type { Accepted, Schema } from "../schema.ts";
import { checkFunction, definitionError } from "../support/checks.ts";
import {
  type AnyTask,
  type BaseDefinition,
  type Bounds,
  checkSpec,
  definitionOf,
  type Task,
  type TaskSpec,
  toTask,
  withMethods,
} from "./task.ts";

export interface RoutineContext {
  runId: string;
  path: string;
  /** Aborts when this process lets go of the routine: it has ended, or its run is parked or handed on. */
  signal: AbortSignal;
  /** `task` may be a workflow built at run time. `origin` is inherited by nested calls. */
  call<I, O>(
    key: string,
    task: Task<I, O>,
    input: NoInfer<I>,
    options?: CallOptions & { origin?: "model" },
  ): Promise<O>;
  /** Records and gives what the read at `callKey` has emitted in its current attempt; nothing once it has ended. */
  chunks(key: string, callKey: string): Promise<unknown[]>;
  /**
   * Records what `run` gives, so that the time or a random number is the same on resume.
   * A replay runs it anew, unless it `varies`.
   */
  step<T>(key: string, run: () => T | Promise<T>, options?: { varies?: boolean }): Promise<T>;
  approval<T>(
    key: string,
    request: { title: string; show: T; edit?: Schema<T, unknown>; timeoutMs?: number },
  ): Promise<Answer<T> & { status: "approved" | "rejected" | "expired" }>;
  /** The channel's next message, or null on timeout. */
  receive<T>(
    key: string,
    channel: string,
    schema: Schema<T, unknown>,
    options?: { timeoutMs?: number },
  ): Promise<T | null>;
  sleep(key: string, ms: number): Promise<void>;
  /** The writes that it has finished so far stay, should it fail or be cancelled later. */
  keep(): Promise<void>;
  /**
   * Drops an open read, sleep, approval or receive, or a write that has not been attempted; its promise then never
   * settles. False for anything else, which goes on.
   */
  cancel(key: string): boolean;
  /** What the policies said of a tool call that has ended, and the arguments if they rewrote them. */
  ruling(key: string): {
    verdicts: readonly { policy: string; action: Verdict["action"]; reason: string }[];
    input?: unknown;
  };
}

interface RoutineOptions extends Bounds {
  /** The tasks that it may call, so that they can be listed, and their writes undone after a restart. */
  tools?: readonly AnyTask[];
  /** The JSON Schema of its result, for `describe`. It is not checked. */
  outputSchema?: object;
  /** For `ptc check`: the model task that it calls beside its `tools`, and how often at most. It is not enforced. */
  turns?: { task: AnyTask; max: number };
}

export interface RoutineDefinition extends BaseDefinition, RoutineOptions {
  kind: "routine";
  run(input: unknown, context: RoutineContext): Promise<unknown>;
}

/**
 * Plain async code that awaits only its context. It runs again from the top on resume; finished calls answer at once.
 *
 * @example
 * const poll = routine({
 *   name: "poll",
 *   input: z.object({ id: z.string() }),
 *   async run(job, context) {
 *     for (let i = 0; !(await context.call(`check-${i}`, isDone, job)); i++) await context.sleep(`wait-${i}`, 60_000);
 *   },
 * });
 */
export function routine<I, O, In = unknown>(
  spec: TaskSpec<I, In> & RoutineOptions & { run(input: I, context: RoutineContext): Promise<O> },
): Task<Accepted<I, In>, O> {
  const subject = checkSpec("routine", spec);
  checkFunction(spec.run, subject, "run");
  const { tools = [] } = spec;
  if (!Array.isArray(tools)) throw definitionError(`${subject} needs an array of tasks as "tools".`);
  for (const task of tools) definitionOf(task, `Each of the "tools" of "${spec.name}"`);
  return toTask({ ...withMethods(spec), tools: [...tools], kind: "routine" });
}
