import type { Accepted } from "../schema.ts";
import { definitionError } from "../support/checks.ts";
import { quote, suggest } from "../support/text.ts";
import { type ModelSettings, type ModelSpec, modelSettings } from "./model-spec.ts";
import { type BaseDefinition, checkSpec, type Task, type TaskSpec, toTask, withMethods } from "./task.ts";

interface DecisionOptions<I, K extends string> {
  /** Each candidate, with the description that the model reads. */
  choices: Record<K, string>;
  rules?(input: I): NoInfer<K> | undefined;
  /** All that the model sees of the input. Without it, no model is asked. */
  summary?(input: I): string;
  fallback: NoInfer<K>;
}

export interface DecisionDefinition extends BaseDefinition, ModelSettings, DecisionOptions<unknown, string> {
  kind: "decision";
}

/**
 * A choice among a few candidates: rules first, then the model, then the fallback.
 *
 * @example
 * const classify = decision({
 *   name: "classify",
 *   input: z.object({ text: z.string() }),
 *   choices: { refund: "Wants money back", other: "Anything else" },
 *   summary: ({ text }) => text,
 *   fallback: "other",
 * });
 */
export function decision<I, const K extends string, In = unknown>(
  spec: TaskSpec<I, In> & ModelSpec & DecisionOptions<I, K>,
): Task<Accepted<I, In>, K> {
  const subject = checkSpec("decision", spec);
  if (Array.isArray(spec.choices))
    throw definitionError(`${subject} needs "choices" with their meanings, such as { refund: "Wants money back" }.`);
  const candidates = Object.keys(spec.choices ?? {});
  if (!candidates.includes(spec.fallback)) {
    throw definitionError(
      `${subject} has the fallback ${quote(spec.fallback)}, which is not one of its choices. ${suggest(String(spec.fallback), candidates)}`,
    );
  }
  return toTask({ ...withMethods(spec), ...modelSettings(spec, subject), kind: "decision" });
}
