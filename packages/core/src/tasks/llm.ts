import type { Message, ModelRequest, ModelResponse } from "../ports/model.ts";
import { type Accepted, type Fitting, jsonSchema, type Schema } from "../schema.ts";
import { checkFunction } from "../support/checks.ts";
import { type ModelSettings, type ModelSpec, modelSettings } from "./model-spec.ts";
import { type BaseDefinition, checkSpec, type Task, type TaskSpec, toTask, withMethods } from "./task.ts";

interface LlmOptions<I, O> {
  system?: string;
  prompt(input: I): string | Message[];
  /** Used, and recorded as such, when no model is configured or every attempt failed. */
  fallback?(input: I): Fitting<O>;
}

export interface LlmDefinition extends BaseDefinition, ModelSettings, LlmOptions<unknown, unknown> {
  kind: "llm";
}

/**
 * One model call: a value that fits `output`, or text.
 *
 * @example
 * const extract = llm({
 *   name: "extract_symbol",
 *   input: z.object({ text: z.string() }),
 *   output: z.object({ symbol: z.string() }),
 *   prompt: ({ text }) => `Which stock is meant?\n${text}`,
 * });
 */
export function llm<I, In = unknown>(
  spec: TaskSpec<I, In> & ModelSpec & LlmOptions<I, string> & { output?: undefined },
): Task<Accepted<I, In>, string>;
export function llm<I, O, In = unknown>(
  spec: TaskSpec<I, In> & ModelSpec & LlmOptions<I, O> & { output: Schema<O, unknown> },
): Task<Accepted<I, In>, O>;
export function llm(spec: BaseDefinition & ModelSpec & LlmOptions<unknown, unknown>): Task<unknown, unknown> {
  const subject = checkSpec("llm", spec);
  checkFunction(spec.prompt, subject, "prompt");
  return toTask({ ...withMethods(spec), ...modelSettings(spec, subject), kind: "llm" });
}

export interface ModelTurnDefinition extends BaseDefinition, ModelSettings {
  kind: "modelTurn";
}

const requestSchema = jsonSchema<ModelRequest>(
  { type: "object", properties: { messages: { type: "array", minItems: 1 } }, required: ["messages"] },
  (request) => {
    const messages = (request as Partial<ModelRequest> | undefined)?.messages;
    return Array.isArray(messages) && messages.length > 0 ? [] : ["messages: expected at least one message"];
  },
);

/** One raw model turn with tools, for routines. The journal holds only what each turn adds. */
export function modelTurn(spec: ModelSpec = {}): Task<ModelRequest, ModelResponse> {
  const base = { ...spec, name: "model_turn", input: requestSchema };
  return toTask({ ...base, ...modelSettings(spec, checkSpec("model turn", base)), kind: "modelTurn" });
}
