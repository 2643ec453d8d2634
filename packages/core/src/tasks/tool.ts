import type { Deps } from "../index.ts";
import type { Accepted, Fitting, Schema, Widened } from "../schema.ts";
import { checkFunction, definitionError } from "../support/checks.ts";
import { quote } from "../support/text.ts";
import { type CallLimits, checkLimits } from "./limits.ts";
import {
  type Attempts,
  type BaseDefinition,
  checkSpec,
  type Task,
  type TaskSpec,
  toTask,
  withMethods,
} from "./task.ts";

export interface ToolContext {
  runId: string;
  path: string;
  tenant?: string;
  deps: Deps;
  /** Counts from 1. */
  attempt: number;
  /** The same for every attempt at this call, on any worker; different for every other call. */
  idempotencyKey: string;
  signal: AbortSignal;
  /** A partial result, for readers and nodes that work on it before the tool ends. */
  emit(chunk: unknown): void;
}

interface ToolOptions<I, O, Returned> extends Attempts {
  kind: "read" | "write";
  /** Other default timeouts and retries for a read. */
  preset?: "search" | "file";
  /** Write only: the upstream service deduplicates on `idempotencyKey`. */
  idempotent?: boolean;
  /** Write only. `done: false` asserts that the attempt can never land, and permits one more. */
  reconcile?(input: I, context: ToolContext): Promise<{ done: true; output: Returned } | { done: false }>;
  /** Write only: the undo. It has its own idempotency key and runs at least once. */
  compensate?(input: I, output: O, context: ToolContext): unknown;
  /** What a model sees of the output; the full value stays in the journal. */
  toModel?(output: O): unknown;
  limits?: CallLimits;
}

/** A result on its way to the output schema. TypeScript widens `{ status: "paid" }` here, so the schema checks that. */
type Unchecked<O, Out> = NoInfer<Accepted<O, Out> | Widened<Accepted<O, Out>>>;

interface ToolSpec extends BaseDefinition, ToolOptions<unknown, unknown, unknown> {
  run(input: unknown, context: ToolContext): unknown;
}

export interface ToolDefinition extends ToolSpec {
  timeoutMs: number;
  retries: number;
}

const READ_DEFAULTS = {
  plain: { timeoutMs: 10_000, retries: 2 },
  search: { timeoutMs: 20_000, retries: 1 },
  file: { timeoutMs: 60_000, retries: 1 },
};

/**
 * A call to the outside. A read may be repeated freely; a write is never repeated on a guess.
 *
 * @example
 * const refund = tool({
 *   name: "create_refund",
 *   kind: "write",
 *   idempotent: true,
 *   input: z.object({ orderId: z.string() }),
 *   run: ({ orderId }, { idempotencyKey }) => payments.refund(orderId, idempotencyKey),
 * });
 */
export function tool<I, O, In = unknown>(
  spec: TaskSpec<I, In> & {
    output?: undefined;
    run(input: I, context: ToolContext): O | Promise<O>;
  } & ToolOptions<I, NoInfer<O>, Fitting<O>>,
): Task<Accepted<I, In>, O>;
export function tool<I, O, In = unknown, Out = unknown>(
  spec: TaskSpec<I, In> & {
    output: Schema<O, Out> | undefined;
    run(input: I, context: ToolContext): Unchecked<O, Out> | Promise<Unchecked<O, Out>>;
  } & ToolOptions<I, NoInfer<O>, Unchecked<O, Out>>,
): Task<Accepted<I, In>, O>;
export function tool(spec: ToolSpec): Task<unknown, unknown> {
  const subject = checkSpec("tool", spec);
  checkFunction(spec.run, subject, "run");
  checkLimits(spec.limits, subject);
  const defaults = spec.kind === "write" ? writeDefaults(spec, subject) : readDefaults(spec, subject);
  return toTask({
    ...withMethods(spec),
    timeoutMs: spec.timeoutMs ?? defaults.timeoutMs,
    retries: spec.retries ?? defaults.retries,
  });
}

function readDefaults(spec: ToolSpec, subject: string) {
  if (spec.kind !== "read") {
    throw definitionError(
      `${subject} needs the kind "read" or "write" (it changes something), not ${quote(spec.kind)}.`,
    );
  }
  const misplaced = (["reconcile", "compensate"] as const).find((option) => spec[option]);
  if (misplaced) throw definitionError(`${subject} is a read, but "${misplaced}" is for writes. Set kind: "write".`);
  const defaults = READ_DEFAULTS[spec.preset ?? "plain"];
  if (!defaults) throw definitionError(`${subject} has the preset ${quote(spec.preset)}. Use "search" or "file".`);
  return defaults;
}

function writeDefaults(spec: ToolSpec, subject: string) {
  if (spec.preset) throw definitionError(`${subject} is a write, but presets are for reads. Set timeoutMs instead.`);
  return { timeoutMs: 10_000, retries: spec.idempotent ? 2 : 0 };
}
