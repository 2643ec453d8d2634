import { type AnySchema, fromJson, judge, type Schema } from "../schema.ts";
import { type AnyTask, definitionOf, type Task } from "./task.ts";

/** What a model may see of a task's output: the result of its `toModel`, or else the output itself. */
export function toModel<O>(task: Task<never, O>, output: NoInfer<O>): unknown {
  const definition = definitionOf(task, "toModel()");
  return "toModel" in definition && definition.toModel ? definition.toModel(output) : output;
}

/**
 * Holds a value against a schema, or against a task's input schema. `problems` names each wrong field. As in a call,
 * what JSON can only spell, such as a Date, is read where the schema wants it.
 *
 * @example
 * const checked = await validate(refund, proposed);
 * if (!checked.ok) console.log(checked.problems);
 */
export async function validate<T = unknown>(
  against: Schema<T, unknown> | AnyTask,
  value: unknown,
): Promise<{ ok: true; value: T } | { ok: false; problems: string }> {
  const isSchema = (against as Partial<AnySchema> | undefined)?.["~standard"] !== undefined;
  const schema = isSchema ? (against as AnySchema) : definitionOf(against, "validate()").input;
  let result = await judge(schema, value);
  if ("problems" in result) result = await judge(schema, await fromJson(schema, value));
  return "problems" in result ? { ok: false, ...result } : { ok: true, value: result.value as T };
}
