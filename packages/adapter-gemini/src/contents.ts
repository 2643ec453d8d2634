import type { Content, Part as GeminiPart } from "@google/genai";
import type { AssistantTurn, Part, Turn, WireCall } from "@ptc/schema/adapter";

/** What an answer leaves in `vendorState`. */
export interface State {
  parts: GeminiPart[];
  /** The transcript's id for each call among the parts, since Gemini may give none. */
  callIds: string[];
}

/** What Gemini documents for a call that it did not make. */
const UNSIGNED = "skip_thought_signature_validator";

export function textOf(parts: GeminiPart[]): string {
  return parts.map((part) => (part.thought ? "" : (part.text ?? ""))).join("");
}

export function contentsOf(turns: Turn[], { signsCalls }: { signsCalls: boolean }): Content[] {
  const contents: { role: "user" | "model"; parts: GeminiPart[] }[] = [];
  const sentIds = new Set<string | undefined>();
  let lastRole: Turn["role"] | undefined;

  function partsOf(turn: Turn): GeminiPart[] {
    if (turn.role === "user") return turn.parts.map(userPart);
    if (turn.role === "assistant") return replayed(turn) ?? [{ text: turn.text }, ...turn.calls.map(callPart)];
    // A result stays text: within an object, Gemini would take a key "$ref" for a reference to a file.
    return turn.results.map(({ id, name, content, isError }) => ({
      functionResponse: { ...(sentIds.has(id) && { id }), name, response: { [isError ? "error" : "output"]: content } },
    }));
  }

  for (const turn of turns) {
    // The API refuses empty text, and so an empty message.
    const parts = partsOf(turn).filter((part) => part.text !== "" || part.thoughtSignature);
    if (parts.length === 0) continue;
    for (const { functionCall } of parts) sentIds.add(functionCall?.id);
    const firstCall = parts.findIndex((part) => part.functionCall);
    if (signsCalls && firstCall >= 0) parts[firstCall] = { thoughtSignature: UNSIGNED, ...parts[firstCall] };
    if (turn.role === lastRole) contents.at(-1)?.parts.push(...parts);
    else contents.push({ role: turn.role === "assistant" ? "model" : "user", parts });
    lastRole = turn.role;
  }
  if (contents.at(-1)?.role !== "user") contents.push({ role: "user", parts: [{ text: "Continue." }] });
  return contents;
}

/** The parts as the model gave them, then any inserted calls. Undefined if the program took something away. */
function replayed({ text, calls, state }: AssistantTurn): GeminiPart[] | undefined {
  const { parts: recorded, callIds = [] } = (state ?? {}) as Partial<State>;
  // Results go in the order of the transcript's calls, and calls without ids are paired with them by position.
  if (!recorded || textOf(recorded) !== text || callIds.some((id, index) => calls[index]?.callId !== id))
    return undefined;
  const unseen = [...calls];
  const parts = recorded.map((part) => {
    const call = part.functionCall && unseen.shift();
    if (!call) return part;
    const { id, args } = part.functionCall ?? {};
    const functionCall = {
      ...(id && { id: call.id }),
      name: call.name,
      args: call.matches(args) ? args : argsOf(call),
    };
    return { ...part, functionCall };
  });
  return [...parts, ...unseen.map(callPart)];
}

function argsOf({ input }: WireCall): Record<string, unknown> {
  return { ...input };
}

function callPart(call: WireCall): GeminiPart {
  return { functionCall: { id: call.id, name: call.name, args: argsOf(call) } };
}

function userPart(part: Part): GeminiPart {
  return part.type === "text" ? { text: part.text } : { inlineData: { mimeType: part.mediaType, data: part.base64 } };
}
