import {
  type AnyTask,
  type Message,
  type ModelRequest,
  modelTurn,
  PtcError,
  type RoutineContext,
  routine,
  type Schema,
  type Task,
  toJsonSchema,
} from "@ptc/core";

/** What an agent and a planner are both given. */
export interface CommonSpec<I, In> {
  name: string;
  description?: string;
  input: Schema<I, In>;
  system?: string;
  prompt(input: I): string | Message[];
  /** What the model may ask for: tools, or any other tasks. */
  tools: readonly AnyTask[];
  /** A key of the runtime's `models`; "default" if left out. */
  model?: string;
  maxOutputTokens?: number;
  vendorOptions?: ModelRequest["vendorOptions"];
  /** One attempt at a model call: 60,000. */
  turnTimeoutMs?: number;
  /** Further attempts at a model call: 2. */
  retries?: number;
  /** The whole task. Time parked does not count. */
  timeoutMs?: number;
  budget?: { tokens?: number; usd?: number; toolCalls?: number };
}

export type ErasedSpec = CommonSpec<unknown, unknown> & { output?: Schema<unknown> };
export type Accepted<I, In> = unknown extends In ? I : In;

const COMMON_OPTIONS = [
  ...["name", "description", "input", "output", "system", "prompt", "tools"],
  ...["model", "maxOutputTokens", "vendorOptions", "turnTimeoutMs", "retries", "timeoutMs", "budget"],
];

export function invalid(message: string): PtcError {
  return new PtcError("invalid_definition", message);
}

export function checkCommon(spec: ErasedSpec, subject: string, ownOptions: string[]): void {
  checkOptions(spec, subject, [...COMMON_OPTIONS, ...ownOptions]);
  checkFunction(spec.prompt ?? null, subject, "prompt");
  checkCounts(spec, subject, { turnTimeoutMs: 1, retries: 0, maxOutputTokens: 1 });
  if (!Array.isArray(spec.tools)) throw invalid(`${subject} needs an array of tasks as "tools".`);
  if (spec.output !== undefined && !spec.output?.["~standard"]) throw invalid(`${subject} needs a schema as "output".`);
}

/** A misspelt guard would be no guard. */
export function checkOptions(options: object, subject: string, known: string[]): void {
  if (typeof options !== "object" || options === null)
    throw invalid(`${subject} must be an object with some of ${known.join(", ")}.`);
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) throw invalid(`${subject} has no option "${stray}". It takes ${known.join(", ")}.`);
}

export function checkFunction(value: unknown, subject: string, option: string): void {
  if (value !== undefined && typeof value !== "function") throw invalid(`${subject} needs a function as "${option}".`);
}

/** Each option that is given, against the least that it may be. */
export function checkCounts<T extends object>(options: T, subject: string, least: { [K in keyof T]?: number }): void {
  for (const option in least) {
    const value = options[option] as number | undefined;
    if (value === undefined || (Number.isInteger(value) && value >= (least[option] as number))) continue;
    throw invalid(`${subject}: "${option}" must be a whole number, ${least[option]} or more, but is ${value}.`);
  }
}

export function routineOf(
  { name, description, input, output, timeoutMs, budget }: ErasedSpec,
  calls: { tools: readonly AnyTask[]; turns: { task: AnyTask; max: number } | undefined },
  run: (input: unknown, context: RoutineContext) => Promise<unknown>,
): Task<unknown, unknown> {
  const outputSchema = output ? toJsonSchema(output, "output") : { type: "string" };
  return routine({ name, description, input, timeoutMs, budget, ...calls, outputSchema, run });
}

export function turnOf({ model, maxOutputTokens, vendorOptions, turnTimeoutMs, retries }: ErasedSpec) {
  return modelTurn({ model, maxOutputTokens, vendorOptions, retries, timeoutMs: turnTimeoutMs });
}

export function firstRequest(spec: ErasedSpec, input: unknown, instructions?: string): ModelRequest {
  const { name, output } = spec;
  const written = spec.prompt(input);
  const messages: Message[] = typeof written === "string" ? [{ role: "user", content: written }] : written;
  if (!Array.isArray(messages) || !messages[0] || messages.some((message) => !message?.role)) {
    Promise.resolve(written).catch(() => {});
    throw invalid(`The prompt of "${name}" must return text or a list of { role, content }, and cannot be async.`);
  }
  const system = [spec.system, instructions].filter(Boolean).join("\n\n");
  return { ...(system && { system }), messages, ...(output && { output: { name, schema: toJsonSchema(output) } }) };
}
