import type { ContentBlockParam } from "@anthropic-ai/sdk/resources/messages";
import { ModelError, type ModelResponse, type ModelUsage } from "@ptc/core";
import type { WireRequest } from "@ptc/schema/adapter";
import type { Reply } from "./stream.ts";
import { textOf } from "./transcript.ts";

export function blocksOf(replies: Reply[]): ContentBlockParam[] {
  return replies.flatMap((reply) => reply.content as ContentBlockParam[]);
}

/** `replies` holds more than one where the vendor paused its turn. `blocks` is set if they must be replayed. */
export function readAnswer(replies: Reply[], wire: WireRequest): ModelResponse & { blocks?: ContentBlockParam[] } {
  const last = replies.at(-1);
  const blocks = blocksOf(replies).map((block) =>
    block.type === "tool_use" ? { ...block, id: wire.answerId(block.id) } : block,
  );
  const calls = blocks.filter((block) => block.type === "tool_use");
  const stop = stopOf(last?.stop_reason, calls.length > 0);
  const usable = stop === "end" || stop === "tool_calls";
  const plain = blocks.every(
    (block) => block.type === "text" || (block.type === "tool_use" && (block.caller?.type ?? "direct") === "direct"),
  );
  // Remarks may come before the vendor's own tools, and the value after them.
  const finalText = textOf(blocks.slice(blocks.findLastIndex((block) => block.type.endsWith("tool_result")) + 1));
  return {
    ...(last?.id && { id: last.id }),
    ...(last?.model && { model: last.model }),
    text: textOf(blocks) || (last?.stop_details?.explanation ?? ""),
    toolCalls: usable ? calls.map((call) => wire.readCall(call.id, call.name, call.input)) : [],
    stop,
    ...(stop === "end" && wire.readOutput(finalText)),
    usage: usageOf(replies),
    ...(usable && !plain && { blocks }),
  };
}

function stopOf(reason: Reply["stop_reason"], hasCalls: boolean): ModelResponse["stop"] {
  switch (reason) {
    case "end_turn":
    case "stop_sequence":
    case "tool_use":
      return hasCalls ? "tool_calls" : "end";
    case "refusal":
      return "refused";
    case "schema_enforcement_failed":
      throw new ModelError("The vendor could not hold the answer to its schema.", {
        code: "invalid_response",
        retry: true,
      });
    default:
      // This takes in reasons yet to be invented: an answer is whole only if the vendor says so.
      return "truncated";
  }
}

function usageOf(replies: Reply[]): ModelUsage {
  const sum = (count: (usage: NonNullable<Reply["usage"]>) => number | null | undefined) =>
    replies.reduce((total, reply) => total + (count(reply.usage ?? {}) ?? 0), 0);
  const cachedInputTokens = sum((usage) => usage.cache_read_input_tokens);
  const cacheWriteTokens = sum((usage) => usage.cache_creation_input_tokens);
  const reasoningTokens = sum((usage) => usage.output_tokens_details?.thinking_tokens);
  return {
    inputTokens: sum((usage) => usage.input_tokens) + cachedInputTokens + cacheWriteTokens,
    outputTokens: sum((usage) => usage.output_tokens),
    ...(cachedInputTokens > 0 && { cachedInputTokens }),
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
    ...(reasoningTokens > 0 && { reasoningTokens }),
  };
}
