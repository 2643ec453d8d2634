import type { ContentBlock, Message, RawMessageStreamEvent } from "@anthropic-ai/sdk/resources/messages";
import { ModelError } from "@ptc/core";
import { endedEarly, isObject, parseJson, type VendorFault, vendorError } from "@ptc/schema/adapter";
import { textOf } from "./transcript.ts";

/** Servers of other makers leave out fields that the SDK's type promises. */
export type Reply = Partial<Omit<Message, "usage">> & { content: ContentBlock[]; usage?: Partial<Message["usage"]> };

export function describeError(body: unknown): VendorFault {
  const error = isObject(body) ? (body.error ?? body) : body;
  if (!isObject(error)) return { labels: [], message: String(error) };
  const labels = [error.type, isObject(error.details) ? error.details.error_code : undefined];
  return { labels, message: typeof error.message === "string" ? error.message : JSON.stringify(error) };
}

export function readWhole(body: Record<string, unknown>, onText: (delta: string) => void): Reply {
  if (body.error) throw vendorError(describeError(body));
  if (!Array.isArray(body.content))
    throw new ModelError("The answer is not a message. Check baseURL.", { code: "invalid_response" });
  const text = textOf(body.content);
  if (text) onText(text);
  return { ...body, stop_reason: body.stop_reason ?? "end_turn" } as Reply;
}

/** Gathers a message from its events. Arguments that are not JSON stay in their block as text. */
export async function readStream(
  events: AsyncIterable<{ event: string | null; data: string }>,
  onText: (delta: string) => void,
): Promise<Reply> {
  let reply: Reply = { content: [] };
  const blocks = new Map<number, ContentBlock>();
  const inputs = new Map<number, string>();
  let stopped = false;
  function open(index: number, block: ContentBlock): void {
    blocks.set(index, block);
    if (block.type === "text" && block.text) onText(block.text);
  }

  for await (const { event: name, data } of events) {
    if (name === "error") throw vendorError(describeError(parseJson(data) ?? data));
    if (name === "ping" || !data || data === "[DONE]") continue;
    const event = { type: name, ...JSON.parse(data) } as RawMessageStreamEvent | { type: "error" };
    if (event.type === "error") throw vendorError(describeError(event));
    if (event.type === "message_start") {
      reply = event.message;
      for (const [index, block] of (reply.content ?? []).entries()) open(index, block);
    } else if (event.type === "content_block_start") open(event.index, event.content_block);
    else if (event.type === "content_block_delta") {
      const { delta, index } = event;
      if (delta.type === "text_delta" && !blocks.has(index)) open(index, { type: "text", text: "", citations: null });
      const block = blocks.get(index);
      if (delta.type === "input_json_delta") inputs.set(index, (inputs.get(index) ?? "") + delta.partial_json);
      else if (block?.type === "text" && delta.type === "text_delta" && delta.text) {
        block.text = (block.text ?? "") + delta.text;
        onText(delta.text);
      } else if (block?.type === "text" && delta.type === "citations_delta")
        block.citations = [...(block.citations ?? []), delta.citation];
      else if (block?.type === "thinking" && delta.type === "thinking_delta") block.thinking += delta.thinking;
      else if (block?.type === "thinking" && delta.type === "signature_delta") block.signature = delta.signature;
    } else if (event.type === "message_delta") {
      // Counts are cumulative, and null where they have not changed.
      const counts = Object.entries(event.usage ?? {}).filter(([, count]) => count !== null);
      reply = { ...reply, ...event.delta, usage: { ...reply.usage, ...Object.fromEntries(counts) } };
    } else if (event.type === "message_stop") stopped = true;
  }
  if (!stopped || !reply.stop_reason) throw endedEarly();
  const content = [...blocks].map(([index, block]) => {
    const input = inputs.get(index)?.trim();
    return input ? { ...block, input: parseJson(input) ?? input } : block;
  });
  return { ...reply, content };
}
