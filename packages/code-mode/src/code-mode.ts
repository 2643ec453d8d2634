import {
  type AnyTask,
  type Message,
  type ModelRequest,
  modelTurn,
  PtcError,
  routine,
  type Schema,
  type Task,
  toJsonSchema,
} from "@ptc/core";
import { Conversation, type Opening } from "./conversation.ts";
import { checkCount, type ProgramLimits, withDefaults } from "./limits.ts";
import { programTask } from "./program.ts";
import { Toolbox } from "./toolbox.ts";
import { instructions, programTool } from "./wording.ts";

interface CodeModeSpec<I, In> {
  name: string;
  description?: string;
  input: Schema<I, In>;
  system?: string;
  prompt(input: I): string | Message[];
  /** What programs may call: tools, or any other tasks. */
  tools: readonly AnyTask[];
  /** A key of the runtime's `models`; "default" if left out. */
  model?: string;
  maxOutputTokens?: number;
  vendorOptions?: ModelRequest["vendorOptions"];
  /** One attempt at a model call: 60,000. */
  turnTimeoutMs?: number;
  /** Further attempts at a model call: 2. */
  retries?: number;
  /** Model calls, the answer included: 10. */
  maxTurns?: number;
  /** How often a failed program or an answer that does not fit goes back to the model: 2. */
  maxRepairs?: number;
  limits?: ProgramLimits;
  /** The whole task. Time parked does not count. */
  timeoutMs?: number;
  budget?: { tokens?: number; usd?: number; toolCalls?: number };
}

const OPTIONS = [
  ...["name", "description", "input", "output", "system", "prompt", "tools", "model", "maxOutputTokens"],
  ...["vendorOptions", "turnTimeoutMs", "retries", "maxTurns", "maxRepairs", "limits", "timeoutMs", "budget"],
];

type Accepted<I, In> = unknown extends In ? I : In;

/**
 * The model writes a JavaScript program that calls the tools, and sees only what that returns. The task's result is
 * its answer: a value that fits `output`, or text.
 *
 * @example
 * const audit = codeMode({
 *   name: "audit",
 *   input: z.object({ question: z.string() }),
 *   prompt: ({ question }) => question,
 *   tools: [listOrders, refund],
 * });
 */
export function codeMode<I, In = unknown>(
  spec: CodeModeSpec<I, In> & { output?: undefined },
): Task<Accepted<I, In>, string>;
export function codeMode<I, O, In = unknown>(
  spec: CodeModeSpec<I, In> & { output: Schema<O> },
): Task<Accepted<I, In>, O>;
export function codeMode(spec: CodeModeSpec<unknown, unknown> & { output?: Schema<unknown> }): Task<unknown, unknown> {
  const { name, description, input, output, tools, timeoutMs, budget, maxTurns = 10, maxRepairs = 2 } = spec;
  const subject = `The code mode "${name}"`;
  // A misspelt budget, or a guard that only an agent has, would be none.
  const stray = Object.keys(spec).find((key) => !OPTIONS.includes(key));
  if (stray !== undefined) throw invalid(`${subject} has no option "${stray}". It takes ${OPTIONS.join(", ")}.`);
  if (typeof spec.prompt !== "function") throw invalid(`${subject} needs a function as "prompt".`);
  if (!Array.isArray(tools)) throw invalid(`${subject} needs an array of tasks as "tools".`);
  if (output !== undefined && !output?.["~standard"]) throw invalid(`${subject} needs a schema as "output".`);
  checkCount(maxTurns, `${subject}: "maxTurns"`, 1);
  checkCount(maxRepairs, `${subject}: "maxRepairs"`, 0);
  if (spec.turnTimeoutMs !== undefined) checkCount(spec.turnTimeoutMs, `${subject}: "turnTimeoutMs"`, 1);
  if (spec.retries !== undefined) checkCount(spec.retries, `${subject}: "retries"`, 0);
  const limits = withDefaults(spec.limits, subject);

  const turn = modelTurn({
    model: spec.model,
    maxOutputTokens: spec.maxOutputTokens,
    vendorOptions: spec.vendorOptions,
    timeoutMs: spec.turnTimeoutMs,
    retries: spec.retries,
  });
  const task = routine({
    ...{ name, description, input, tools, timeoutMs, budget },
    turns: { task: turn, max: maxTurns },
    outputSchema: output ? toJsonSchema(output, "output") : { type: "string" },
    async run(given, context): Promise<unknown> {
      // Recorded, so that the model is shown the same after a deploy has changed a prompt or a tool.
      const opening = await context.step("prompt", () => open(given));
      return new Conversation(setting, opening, context).run();
    },
  });
  const toolbox = new Toolbox(tools, subject);
  const setting = { name, turn, program: programTask(toolbox), output, maxTurns, maxRepairs };

  function open(given: unknown): Opening {
    const written = spec.prompt(given);
    const messages: Message[] = typeof written === "string" ? [{ role: "user", content: written }] : written;
    if (!Array.isArray(messages) || messages.length === 0 || !messages.every((message) => message?.role))
      throw invalid(`The prompt of "${name}" must return text or a list of { role, content }, and cannot be async.`);
    const request: ModelRequest = {
      system: [spec.system, instructions(toolbox.signatures, limits)].filter(Boolean).join("\n\n"),
      messages,
      tools: [programTool],
      ...(output && { output: { name, schema: toJsonSchema(output) } }),
    };
    return { request, tools: toolbox.names, limits };
  }

  return task;
}

function invalid(message: string): PtcError {
  return new PtcError("invalid_definition", message);
}
