import type { ModelTool } from "@ptc/core";
import type { Limits } from "./limits.ts";
import type { ProgramCall } from "./sandbox/messages.ts";
import type { FinishedWrite } from "./writes.ts";

// All that a model is told. It is recorded when first shown, so it can be reworded without harm to older runs.

export const PROGRAM_TOOL = "run_program";

const MAX_LISTED = 20;
const MAX_LINE_LENGTH = 300;

export const programTool: ModelTool = {
  name: PROGRAM_TOOL,
  description: "Runs JavaScript that calls the tools, and gives back what it returns.",
  inputSchema: {
    type: "object",
    properties: { code: { type: "string", description: "The body of an async function. No TypeScript." } },
    required: ["code"],
    additionalProperties: false,
  },
};

export const BAD_CALL = `Not run. The only tool is ${PROGRAM_TOOL}, which takes { "code": "…" }. Call the others from that code.`;
export const NOT_REACHED = "Not run, because the call before it failed.";
export const EMPTY_ANSWER = "The answer is empty.";

export function instructions(signatures: string, { calls, outputBytes }: Limits): string {
  return `Use these tools by passing a program to ${PROGRAM_TOOL}:

${signatures}

Do the whole job in one program where you can, with Promise.all for independent calls. You see only the value that it \
returns, up to ${outputBytes} bytes of JSON, so filter and count in code. A failed call throws an Error with a \`code\`. \
A program may make ${calls} calls. It has no imports, network, timers, Intl or console output, and shares no variables \
with the next. When you have what you need, answer without a tool call.`;
}

export function answerAgain(problem: string): string {
  return `${problem}\nAnswer again with this mended.`;
}

export interface Ending {
  result?: string | null;
  error?: string;
  writes: FinishedWrite[];
  failedCalls: (ProgramCall & { message: string })[];
}

export function replyTo(
  { result, error, writes, failedCalls }: Ending,
  earlier: FinishedWrite[],
  reused: number,
): string {
  const hasResult = error === undefined && typeof result === "string";
  const parts = [
    error === undefined ? (result ?? "The program ran, and returned nothing.") : `The program failed. ${error}`,
  ];
  // Also those that it caught or never awaited: a write that failed must not pass for done.
  if (failedCalls.length > 0)
    parts.push(`These calls failed:\n${list(failedCalls.map((call) => `${show(call)}: ${clip(call.message)}`))}`);
  if (hasResult && reused > 0) parts.push(`Calls that had already taken effect, and were not made again: ${reused}.`);
  const done = hasResult ? [] : [...earlier, ...writes];
  if (done.length > 0) {
    const promise =
      "If your next program makes one with the same input, it gets the earlier result and nothing happens twice.";
    parts.push(`These calls have taken effect. ${promise}\n${list(done.map(show))}`);
  }
  return parts.join("\n\n");
}

function show({ tool, input }: ProgramCall): string {
  return `${tool}(${clip(JSON.stringify(input) ?? "")})`;
}

function clip(text: string): string {
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH).toWellFormed()}…` : text;
}

function list(lines: string[]): string {
  const rest = lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more`] : [];
  return [...lines.slice(0, MAX_LISTED), ...rest].map((line) => `- ${line}`).join("\n");
}
