import type { Answer, SeenRequest, SeenTool } from "@ptc/vendor-servers";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** The marks around a message, a call or a tool. */
const FRAME_TOKENS = 3;

/** All that the model reads. The request's own JSON, with its escapes and ids, is no part of that. */
export function inputTokens({ system, tools, output, messages }: SeenRequest): number {
  return framed([
    system,
    ...[...tools, ...(output ? [output] : [])].map(toolText),
    ...messages.flatMap(({ text, calls = [] }) => [text, ...calls.map(callText)]),
  ]);
}

export function outputTokens({ text, json, toolCalls = [] }: Answer): number {
  return framed([text ?? JSON.stringify(json) ?? "", ...toolCalls.map(callText)]);
}

function toolText({ name, description = "", schema }: SeenTool): string {
  return `${name} ${description} ${JSON.stringify(schema)}`;
}

function callText({ name, input }: { name: string; input: unknown }): string {
  return `${name} ${JSON.stringify(input)}`;
}

function framed(parts: string[]): number {
  return parts.reduce((sum, part) => sum + (part ? countTokens(part) + FRAME_TOKENS : 0), 0);
}
