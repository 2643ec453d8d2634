import type { FunctionCall, GenerateContentResponse, Part } from "@google/genai";
import { ModelError, type ModelResponse, type ModelUsage } from "@ptc/core";
import { endedEarly, type WireRequest } from "@ptc/schema/adapter";
import { type State, textOf } from "./contents.ts";
import { addPartialArgument } from "./partial-arguments.ts";

const REFUSED = /SAFETY|RECITATION|PROHIBITED|BLOCKLIST|SPII|LANGUAGE|ESCALATION|MODEL_ARMOR|PUP_/;
const BOTCHED = /MALFORMED|UNEXPECTED_TOOL_CALL|TOO_MANY_TOOL_CALLS/;

/** Gathers an answer from its chunks. A whole answer is one chunk. */
export class Answer {
  readonly #onText: (delta: string) => void;
  readonly #parts: Part[] = [];
  #head: Pick<GenerateContentResponse, "responseId" | "modelVersion" | "usageMetadata"> = {};
  #finishReason: string | undefined;
  #blockReason: string | undefined;
  /** A call whose arguments are still arriving. */
  #openCall: FunctionCall | undefined;

  constructor(onText: (delta: string) => void) {
    this.#onText = onText;
  }

  add({ candidates, promptFeedback, responseId, modelVersion, usageMetadata }: GenerateContentResponse): void {
    this.#head = {
      responseId: responseId ?? this.#head.responseId,
      modelVersion: modelVersion ?? this.#head.modelVersion,
      usageMetadata: { ...this.#head.usageMetadata, ...usageMetadata },
    };
    this.#blockReason ??= promptFeedback?.blockReason;
    const candidate = candidates?.find(({ index }) => !index);
    this.#finishReason = candidate?.finishReason ?? this.#finishReason;
    for (const part of candidate?.content?.parts ?? []) {
      if (part.functionCall) this.#addCall(part, part.functionCall);
      else this.#addOther(part);
    }
  }

  #addCall(part: Part, { partialArgs = [], willContinue, ...given }: FunctionCall): void {
    const call = this.#openCall ?? given;
    if (call === given) this.#parts.push({ ...part, functionCall: call });
    call.args ??= {};
    for (const piece of partialArgs) addPartialArgument(call.args, piece);
    this.#openCall = willContinue ? call : undefined;
  }

  #addOther(part: Part): void {
    if (part.text && !part.thought) this.#onText(part.text);
    const last = this.#parts.at(-1);
    // A signature belongs to the very part that it came on.
    const isUnsignedText = (some: Part) => some.text !== undefined && !some.thoughtSignature;
    if (last && isUnsignedText(last) && isUnsignedText(part) && last.thought === part.thought)
      last.text += part.text ?? "";
    else if (part.text !== "" || part.thoughtSignature) this.#parts.push({ ...part });
  }

  read(wire: WireRequest): ModelResponse & { state?: State } {
    const { responseId: id, modelVersion: model, usageMetadata } = this.#head;
    const parts = this.#parts;
    const calls = parts.flatMap((part) => part.functionCall ?? []);
    const stop = this.#stop(calls.length > 0);
    const usable = stop === "end" || stop === "tool_calls";
    const toolCalls = usable
      ? calls.map((call) => wire.readCall(wire.answerId(call.id), call.name ?? "", call.args))
      : [];
    const plain = parts.every((part) => part.text !== undefined && !part.thoughtSignature);
    // Remarks may come before the vendor's own tools, and the value after them.
    const finalText = textOf(parts.slice(parts.findLastIndex((part) => part.codeExecutionResult) + 1));
    return {
      ...(id && { id }),
      ...(model && { model }),
      text: textOf(parts),
      toolCalls,
      stop,
      ...(stop === "end" && wire.readOutput(finalText)),
      usage: usageOf(usageMetadata),
      ...(usable && !plain && { state: { parts, callIds: toolCalls.map((call) => call.id) } }),
    };
  }

  #stop(hasCalls: boolean): ModelResponse["stop"] {
    const reason = this.#finishReason;
    if (this.#blockReason) return "refused";
    if (!reason) throw endedEarly();
    if (REFUSED.test(reason)) return "refused";
    if (BOTCHED.test(reason) || reason === "MISSING_THOUGHT_SIGNATURE") {
      const retry = BOTCHED.test(reason);
      const code = retry ? "invalid_response" : "invalid_request";
      throw new ModelError(`The vendor gave up on the answer (${reason}).`, { code, retry });
    }
    // This takes in reasons yet to be invented: an answer is whole only if the vendor says so.
    if (reason !== "STOP" || this.#openCall) return "truncated";
    return hasCalls ? "tool_calls" : "end";
  }
}

function usageOf(usage: GenerateContentResponse["usageMetadata"] = {}): ModelUsage {
  const { cachedContentTokenCount: cachedInputTokens, thoughtsTokenCount: reasoningTokens } = usage;
  return {
    inputTokens: (usage.promptTokenCount ?? 0) + (usage.toolUsePromptTokenCount ?? 0),
    outputTokens: (usage.candidatesTokenCount ?? 0) + (reasoningTokens ?? 0),
    ...(cachedInputTokens ? { cachedInputTokens } : {}),
    ...(reasoningTokens ? { reasoningTokens } : {}),
  };
}
