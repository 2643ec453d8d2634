import type { ModelUsage } from "@ptc/core";
import { endedEarly, vendorError } from "@ptc/schema/adapter";
import type { Response, ResponseOutputItem, ResponseStreamEvent } from "openai/resources/responses/responses";
import { type Answer, describeError, type Exchange, notAnAnswer } from "../api.ts";

/** The API refuses a lower limit. */
export const MIN_OUTPUT_TOKENS = 16;

export interface ResponsesState {
  items: ResponseOutputItem[];
}

export async function readStream(events: AsyncIterable<unknown>, exchange: Exchange): Promise<Answer> {
  const finished: ResponseOutputItem[] = [];
  let streamed = "";
  let last: Partial<Response> | undefined;
  for await (const event of events as AsyncIterable<ResponseStreamEvent>) {
    if (event.type === "error") throw vendorError(describeError(event));
    if (event.type === "response.output_item.done") finished.push(event.item);
    else if (event.type === "response.output_text.delta" && event.delta) {
      streamed += event.delta;
      exchange.onText(event.delta);
    } else if (event.type === "response.completed")
      last = { ...event.response, status: event.response?.status ?? "completed" };
    else if (event.type === "response.incomplete") last = { ...event.response, status: "incomplete" };
    else if (event.type === "response.failed") last = { ...event.response, status: "failed" };
  }
  if (!last) throw endedEarly();
  // The items' own events hold the reasoning to replay, but not every server sends one for each item.
  const output = finished.length >= (last.output?.length ?? 0) ? finished : (last.output ?? []);
  if (streamed && !textOf(output)) {
    const content = [{ type: "output_text", text: streamed, annotations: [] }];
    output.push({ type: "message", role: "assistant", content } as unknown as ResponseOutputItem);
  }
  return readWhole({ ...last, output }, streamed ? { ...exchange, onText() {} } : exchange);
}

export function readWhole(response: Partial<Response>, { wire, onText, maxOutputTokens = Infinity }: Exchange): Answer {
  if (response.status === "failed" || response.status === "cancelled") throw vendorError(describeError(response.error));
  if (!Array.isArray(response.output) || response.error) throw notAnAnswer(response);
  const items = response.output.map((item) =>
    item.type === "function_call" ? { ...item, call_id: wire.answerId(item.call_id) } : item,
  );
  const calls = items.filter((item) => item.type === "function_call");
  const refusal = partsOf(items).find((part) => part.type === "refusal");
  const text = textOf(items);
  if (text) onText(text);

  // llama.cpp reports an answer that it cut off as completed.
  const isAtLimit = response.usage?.output_tokens === Math.max(maxOutputTokens, MIN_OUTPUT_TOKENS);
  let stop: Answer["stop"] = calls.length > 0 ? "tool_calls" : "end";
  if (refusal || response.incomplete_details?.reason === "content_filter") stop = "refused";
  else if ((response.status ?? "completed") !== "completed" || isAtLimit) stop = "truncated";
  const usable = stop === "end" || stop === "tool_calls";
  const plain = items.every(
    (item) =>
      (item.type === "function_call" && item.caller?.type !== "program") || (item.type === "message" && !item.phase),
  );
  // Commentary may come before the message that holds the value.
  const finalText = textOf(items.filter((item) => item.type === "message").slice(-1));
  return {
    ...(response.id && { id: response.id }),
    ...(response.model && { model: response.model }),
    text: text || (refusal?.refusal ?? ""),
    toolCalls: usable ? calls.map((call) => wire.readCall(call.call_id, call.name, call.arguments)) : [],
    stop,
    ...(stop === "end" && wire.readOutput(finalText)),
    usage: usageOf(response.usage),
    ...(usable && !plain && { state: { items } satisfies ResponsesState }),
  };
}

function partsOf(items: ResponseOutputItem[]) {
  return items.flatMap((item) => (item.type === "message" ? (item.content ?? []) : []));
}

export function textOf(items: ResponseOutputItem[]): string {
  return partsOf(items)
    .map((part) => (part.type === "output_text" ? part.text : ""))
    .join("");
}

function usageOf(usage: Partial<Response["usage"]>): ModelUsage {
  const cachedInputTokens = usage?.input_tokens_details?.cached_tokens;
  const cacheWriteTokens = usage?.input_tokens_details?.cache_write_tokens;
  const reasoningTokens = usage?.output_tokens_details?.reasoning_tokens;
  return {
    inputTokens: usage?.input_tokens ?? 0,
    outputTokens: usage?.output_tokens ?? 0,
    ...(cachedInputTokens ? { cachedInputTokens } : {}),
    ...(cacheWriteTokens ? { cacheWriteTokens } : {}),
    ...(reasoningTokens ? { reasoningTokens } : {}),
  };
}
