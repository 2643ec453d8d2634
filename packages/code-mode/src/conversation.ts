import {
  type ModelMessage,
  type ModelRequest,
  type ModelResponse,
  type ModelToolCall,
  PtcError,
  type RoutineContext,
  type Schema,
  type Task,
  type ToolResultsMessage,
  validate,
} from "@ptc/core";
import type { Limits } from "./limits.ts";
import type { Program, ProgramEnd } from "./program.ts";
import { answerAgain, BAD_CALL, EMPTY_ANSWER, NOT_REACHED, PROGRAM_TOOL } from "./wording.ts";
import type { FinishedWrite } from "./writes.ts";

export interface Setting {
  name: string;
  turn: Task<ModelRequest, ModelResponse>;
  program: Task<Program, ProgramEnd>;
  output: Schema<unknown> | undefined;
  maxTurns: number;
  maxRepairs: number;
}

/** The first request, and what it promises the model about its programs. */
export interface Opening {
  request: ModelRequest;
  tools: string[];
  limits: Limits;
}

/** Its line break stays, so that errors name the lines that the model wrote. */
const FENCED = /^\s*```\w*(\r?\n.*)```\s*$/s;

type Checked = { value: unknown } | { error: string; reply: string };

/** Turns with the model, from the prompt to its answer. Each message comes from the journal. */
export class Conversation {
  private readonly setting: Setting;
  private readonly opening: Opening;
  private readonly context: RoutineContext;
  private readonly messages: ModelMessage[];
  private earlierWrites: FinishedWrite[] = [];
  private programs = 0;
  private repairs = 0;

  constructor(setting: Setting, opening: Opening, context: RoutineContext) {
    this.setting = setting;
    this.opening = opening;
    this.context = context;
    this.messages = [...opening.request.messages];
  }

  async run(): Promise<unknown> {
    const { context, messages } = this;
    const { name, turn, output, maxTurns } = this.setting;
    for (let number = 1; number <= maxTurns; number++) {
      const response = await context.call(`turn-${number}`, turn, { ...this.opening.request, messages });
      refuseUnfinished(response);
      const { text, toolCalls, vendorState } = response;
      if (toolCalls.length > 0) {
        // Nobody would see what a program did after the last turn.
        if (number === maxTurns) break;
        this.append({ role: "assistant", content: text, toolCalls, ...(vendorState && { vendorState }) });
        const results = await this.runAll(toolCalls, number);
        for (const part of [results, ...results]) Object.freeze(part);
        this.append({ role: "tool", results });
        continue;
      }
      const answer = await context.step(`answer-${number}`, () => check(response, output));
      if ("value" in answer) return answer.value;
      this.countRepair("invalid_output", answer.error);
      this.append({ role: "assistant", content: text.trim() || "(no answer)" });
      this.append({ role: "user", content: answer.reply });
    }
    throw new PtcError(
      "max_turns",
      `"${name}" had no answer after ${maxTurns} turns. Raise maxTurns, or ask for less.`,
    );
  }

  /** Frozen, so that the kernel need not copy it for every later turn. */
  private append(message: ModelMessage): void {
    this.messages.push(Object.freeze(message));
  }

  /** One after another, since a model that sends two programs may mean the second to build on the first. */
  private async runAll(calls: ModelToolCall[], turn: number): Promise<ToolResultsMessage["results"]> {
    const results: ToolResultsMessage["results"] = [];
    let failure: string | undefined;
    for (const call of calls) {
      const code = (call.input as { code?: unknown } | null)?.code;
      const refuse = (reply: string) =>
        this.context.step(`refusal-${turn}-${results.length + 1}`, () => ({ reply, error: reply }));
      const isProgram = call.name === PROGRAM_TOOL && typeof code === "string";
      const ending =
        isProgram && failure === undefined ? this.runProgram(code) : refuse(isProgram ? NOT_REACHED : BAD_CALL);
      const { reply, error } = await ending;
      failure ??= error;
      results.push({ callId: call.id, name: call.name, content: reply, ...(error !== undefined && { isError: true }) });
    }
    if (failure !== undefined) this.countRepair("program_failed", failure);
    return results;
  }

  private async runProgram(code: string): Promise<ProgramEnd> {
    const { earlierWrites } = this;
    const { tools, limits } = this.opening;
    const program = { code: code.replace(FENCED, "$1"), tools, limits, earlierWrites };
    const end = await this.context.call(`program-${++this.programs}`, this.setting.program, program, {
      origin: "model",
    });
    this.earlierWrites = end.writes ? [...earlierWrites, ...end.writes] : [];
    return end;
  }

  private countRepair(code: string, error: string): void {
    const { name, maxRepairs } = this.setting;
    if (this.repairs++ < maxRepairs) return;
    throw new PtcError(code, `The model of "${name}" has used up its repairs (maxRepairs is ${maxRepairs}). ${error}`);
  }
}

function refuseUnfinished({ stop, usage }: ModelResponse): void {
  if (stop === "refused") throw new PtcError("model_refused", "The model refused to answer.");
  if (stop !== "truncated") return;
  const message = `The model's answer was cut off after ${usage.outputTokens} tokens. Raise maxOutputTokens, or the budget.`;
  throw new PtcError("model_truncated", message);
}

async function check({ text, output }: ModelResponse, schema: Schema<unknown> | undefined): Promise<Checked> {
  const misfit = (error: string) => ({ error, reply: answerAgain(error) });
  if (!schema) return text.trim() ? { value: text } : misfit(EMPTY_ANSWER);
  let value = output;
  try {
    if (value === undefined) value = JSON.parse(text.trim().replace(/^```(?:json)?(.*)```$/is, "$1"));
  } catch {
    return misfit("The answer is not JSON.");
  }
  const checked = await validate(schema, value);
  return checked.ok ? { value: checked.value } : misfit(`The answer is invalid. ${checked.problems}`);
}
