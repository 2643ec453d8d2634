import { type AssistantMessage, type ModelResponse, PtcError, type Schema, validate } from "@ptc/core";

/** Call it before anything else is done with a turn. */
export function demandWhole(response: ModelResponse): ModelResponse {
  const cutOff = `The model's answer was cut off after ${response.usage.outputTokens} tokens.`;
  if (response.stop === "truncated")
    throw new PtcError("model_truncated", `${cutOff} Raise maxOutputTokens, or the budget.`);
  if (response.stop === "refused") throw new PtcError("model_refused", "The model refused to answer.");
  return response;
}

/** A turn as it goes back into the transcript. Vendors refuse an empty one. */
export function spoken({ text, toolCalls, vendorState }: ModelResponse): AssistantMessage {
  const hasCalls = toolCalls.length > 0;
  if (!hasCalls && !text.trim()) return { role: "assistant", content: "(no answer)" };
  return { role: "assistant", content: text, ...(hasCalls && { toolCalls }), ...(vendorState && { vendorState }) };
}

export async function readAnswer(
  response: ModelResponse,
  schema: Schema<unknown> | undefined,
): Promise<{ value: unknown } | { problem: string }> {
  if (!schema) return response.text.trim() ? { value: response.text } : { problem: "The answer is empty." };
  const given = response.output === undefined ? jsonIn(response.text) : response.output;
  if (given === undefined) return { problem: "The answer is not JSON." };
  const checked = await validate(schema, given);
  return checked.ok ? { value: checked.value } : { problem: `The answer is invalid. ${checked.problems}` };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/^```(?:json)?(.*)```$/is, "$1"));
  } catch {
    return undefined;
  }
}

export function answerAgain(problem: string): string {
  return `${problem}\nAnswer again, with this mended.`;
}
