import { armsOf, type Block } from "../graph/spec.ts";
import type { Policy } from "../ports/policy.ts";
import type { Accepted, Schema } from "../schema.ts";
import { checkFunction } from "../support/checks.ts";
import {
  type AnyTask,
  type BaseDefinition,
  checkSpec,
  type Definition,
  definitionOf,
  type Task,
  type TaskSpec,
  toTask,
} from "./task.ts";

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
  spec: TaskSpec<I, In> & { output: Schema<O, Out> } & RuleOptions<I, NoInfer<Accepted<O, Out>>>,
): Task<Accepted<I, In>, O> {
  const subject = checkSpec("rule", spec);
  checkFunction(spec.decide, subject, "decide");
  if (spec.check !== undefined) checkFunction(spec.check, subject, "check");
  return toTask({ ...spec, kind: "rule" } as RuleDefinition);
}

/**
 * The findings of each rule among these tasks, in their graphs and among the tools that their routines declare, and
 * of each policy that has a `rule`. Nothing is run.
 */
export function checkRules(subjects: readonly (AnyTask | Policy)[]): (RuleFinding & { task: string })[] {
  const addTasks = (more: readonly AnyTask[] = []) => {
    for (const task of more) reached.add(definitionOf(task, "checkRules()"));
  };
  const addBlock = ({ nodes }: Block) => {
    for (const spec of nodes) {
      if ("task" in spec) reached.add(spec.task);
      for (const [, arm] of armsOf(spec)) addBlock(arm);
    }
  };
  const reached = new Set<Definition>();
  addTasks(subjects.flatMap((it) => (typeof it === "function" ? ((it as { rule?: AnyTask }).rule ?? []) : it)));
  for (const definition of reached) {
    if (definition.kind === "workflow") addBlock(definition.graph);
    if (definition.kind === "routine") addTasks(definition.tools);
  }
  return [...reached].flatMap((definition) =>
    definition.kind === "rule"
      ? (definition.check?.() ?? []).map((found) => ({ task: definition.name, ...found }))
      : [],
  );
}
