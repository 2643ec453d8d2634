import { type AnySchema, checkSchema, type Schema } from "../schema.ts";
import { checkKeys, checkName, checkNumbers, definitionError } from "../support/checks.ts";
import type { DecisionDefinition } from "./decision.ts";
import type { LlmDefinition, ModelTurnDefinition } from "./llm.ts";
import type { RoutineDefinition } from "./routine.ts";
import type { RuleDefinition } from "./rule.ts";
import type { ToolDefinition } from "./tool.ts";
import type { WorkflowDefinition } from "./workflow.ts";

/** A named, typed unit of work. Any task can be run, called from a graph, or offered to a model. */
export interface Task<I, O> {
  readonly name: string;
  /** For inference alone; it is never set. */
  readonly types?: { input: (input: I) => void; output: O };
}
export type AnyTask = Task<never, unknown>;

export interface TaskSpec<I, In> {
  name: string;
  description?: string;
  input: Schema<I, In>;
}

export interface Attempts {
  /** One attempt. */
  timeoutMs?: number;
  retries?: number;
}

export interface Bounds {
  /** Time spent running; time parked on a person, message or timer does not count. */
  timeoutMs?: number;
  budget?: { tokens?: number; usd?: number; toolCalls?: number };
}

export interface BaseDefinition {
  name: string;
  description?: string;
  input: AnySchema;
  output?: AnySchema;
}

/** What the kernel knows of a task: its spec, with the defaults filled in and the types erased. */
export type Definition =
  | ToolDefinition
  | LlmDefinition
  | DecisionDefinition
  | ModelTurnDefinition
  | WorkflowDefinition
  | RoutineDefinition
  | RuleDefinition;
export type TaskKind = Definition["kind"];

// A registered symbol, so that a runtime accepts tasks made by another installed copy of this package.
const DEFINITION = Symbol.for("ptc.definition");

const SPEC_FUNCTIONS = ["run", "reconcile", "compensate", "toModel", "prompt", "fallback", "rules", "summary"];

export function toTask<I, O>(definition: Definition): Task<I, O> {
  return Object.freeze({ name: definition.name, [DEFINITION]: definition });
}

/** A spec may be an instance of a class, whose methods a spread would drop. */
export function withMethods<S extends object>(spec: S): S {
  const fields = { ...spec } as Record<string, unknown>;
  for (const key of SPEC_FUNCTIONS) {
    const method = (spec as Record<string, unknown>)[key];
    if (typeof method === "function" && !Object.hasOwn(spec, key)) fields[key] = method.bind(spec);
  }
  return fields as S;
}

export function definitionOf(task: unknown, subject: string): Definition {
  const definition = (task as { [DEFINITION]?: Definition } | undefined)?.[DEFINITION];
  if (definition) return definition;
  const hint = task === undefined ? " It is undefined: check its import, and that it is defined before this use." : "";
  throw definitionError(`${subject} needs a task made by tool(), llm(), decision(), workflow() or routine().${hint}`);
}

/** Checks what all specs share, and returns how errors should name this task. */
export function checkSpec(maker: string, spec: BaseDefinition & Attempts & Bounds): string {
  checkName(spec?.name, `The name of a ${maker}`);
  const subject = `The ${maker} "${spec.name}"`;
  checkSchema(spec.input, subject, "input");
  if (spec.output !== undefined) checkSchema(spec.output, subject, "output");
  checkNumbers(spec, subject, { timeoutMs: "positive", retries: "count" });
  checkKeys(spec.budget, `${subject}: "budget"`, ["tokens", "usd", "toolCalls"]);
  checkNumbers(spec.budget, subject, { tokens: "amount", usd: "amount", toolCalls: "count" });
  return subject;
}
