import type { Accepted, Schema, Widened } from "../schema.ts";
import { checkFunction } from "../support/checks.ts";
import { type BaseDefinition, checkSpec, type Task, type TaskSpec, toTask } from "./task.ts";

export interface RuleFinding {
  /** "incomplete" says that there may be more. */
  code: "unreachable" | "uncovered" | "incomplete";
  message: string;
  /** Of a table: the row that can never match. */
  row?: number;
  /** The fields of an input that nothing covers. */
  example?: unknown;
}

interface RuleOptions<I, O> {
  /** Synchronous, and without side effects. */
  decide(input: I): { output: O; reason: string };
  /** What is wrong with it, found without running anything. */
  check?(): RuleFinding[];
}

export interface RuleDefinition extends BaseDefinition, RuleOptions<unknown, unknown> {
  kind: "rule";
}

/**
 * Plain code that decides and says why; the journal keeps the reason. It is neither a tool call nor a model call.
 *
 * @example
 * const risk = rule({
 *   name: "risk",
 *   input: z.object({ usd: z.number() }),
 *   output: z.enum(["low", "high"]),
 *   decide: ({ usd }) => ({ output: usd > 500 ? "high" : "low", reason: `The order is for $${usd}` }),
 * });
 */
export function rule<I, O, In = unknown, Out = unknown>(
  spec: TaskSpec<I, In> & { output: Schema<O, Out> } & RuleOptions<
      I,
      NoInfer<Accepted<O, Out> | Widened<Accepted<O, Out>>>
    >,
): Task<Accepted<I, In>, O> {
  const subject = checkSpec("rule", spec);
  checkFunction(spec.decide, subject, "decide");
  if (spec.check !== undefined) checkFunction(spec.check, subject, "check");
  return toTask({ ...spec, kind: "rule" } as RuleDefinition);
}
