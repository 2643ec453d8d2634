import type { ModelUsage } from "@ptc/core";
import { endedEarly, vendorError } from "@ptc/schema/adapter";
import type { CompletionUsage } from "openai/resources/completions";
import { type Answer, type Exchange, notAnAnswer } from "../api.ts";

type Fields = Record<string, unknown>;

export interface ChatState {
  chat: { message: Fields; calls: Fields[] };
}

// Looser than the SDK's types, since servers of other makers leave out nearly anything.
interface CallDelta extends Fields {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown };
}
interface Delta extends Fields {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
  tool_calls?: CallDelta[] | null;
}
interface Chunk {
  id?: string;
  model?: string;
  choices?: { index?: number; delta?: Delta; message?: Delta; finish_reason?: string | null }[];
  usage?: (Partial<CompletionUsage> & { prompt_cache_hit_tokens?: number }) | null;
}
interface Call {
  index: number | undefined;
  id: string;
  name: string;
  args: string;
  echoed: Fields;
}

export async function readStream(chunks: AsyncIterable<unknown>, exchange: Exchange): Promise<Answer> {
  const completion = new Completion(exchange);
  for await (const chunk of chunks) completion.add(chunk as Chunk);
  if (!completion.finishReason) throw endedEarly();
  return completion.answer();
}

export function readWhole(body: Chunk, exchange: Exchange): Answer {
  if (!body.choices?.[0]?.message) throw notAnAnswer(body);
  const completion = new Completion(exchange);
  completion.add(body);
  return completion.answer();
}

/** Gathers an answer from its chunks. A whole answer is one chunk. */
class Completion {
  finishReason: string | undefined;
  readonly #exchange: Exchange;
  readonly #calls: Call[] = [];
  readonly #echoed: Fields = {};
  #head: Pick<Chunk, "id" | "model" | "usage"> = {};
  #text = "";
  #refusal = "";

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  add({ id, model, usage, choices }: Chunk): void {
    this.#head = { ...this.#head, ...(id && { id }), ...(model && { model }), ...(usage && { usage }) };
    const choice = choices?.find(({ index }) => !index);
    this.finishReason = choice?.finish_reason || this.finishReason;
    const delta = choice?.delta ?? choice?.message;
    if (!delta) return;
    const { content } = delta;
    const text = Array.isArray(content)
      ? content.map((part) => (part.type === "text" && part.text) || "").join("")
      : content;
    if (text) {
      this.#text += text;
      this.#exchange.onText(text);
    }
    this.#refusal += delta.refusal ?? "";
    this.#echo(delta, this.#echoed);
    for (const [position, call] of (delta.tool_calls ?? []).entries()) {
      this.#addCall(choice?.delta ? call : { ...call, index: position });
    }
  }

  #addCall(delta: CallDelta): void {
    const { name, arguments: args } = delta.function ?? {};
    let call = this.#calls.findLast(({ index }) => delta.index === undefined || index === delta.index);
    // Without indexes, or with the same one throughout, only a new id or name shows that the next call has begun.
    const isNext = name && call?.name && (delta.id ? delta.id !== call.id : delta.index === undefined);
    if (!call || isNext) {
      call = { index: delta.index, id: "", name: "", args: "", echoed: {} };
      this.#calls.push(call);
    }
    call.id ||= delta.id ?? "";
    call.name ||= name ?? "";
    call.args += typeof args === "string" ? args : args ? JSON.stringify(args) : "";
    this.#echo(delta, call.echoed);
  }

  #echo(from: Fields, into: Fields): void {
    for (const field of this.#exchange.profile.echoedFields) {
      const value = from[field];
      if (value !== undefined && value !== null)
        into[field] = typeof value === "string" ? `${into[field] ?? ""}${value}` : value;
    }
  }

  answer(): Answer {
    const { wire } = this.#exchange;
    const { usage, ...head } = this.#head;
    const stop = this.#stop();
    const calls = stop === "tool_calls" ? this.#calls.map((call) => ({ ...call, id: wire.answerId(call.id) })) : [];
    const echoedCalls = calls
      .filter(({ echoed }) => Object.keys(echoed).length > 0)
      .map(({ id, echoed }) => ({ ...echoed, id }));
    const state: ChatState = { chat: { message: this.#echoed, calls: echoedCalls } };
    return {
      ...head,
      text: this.#text || this.#refusal,
      toolCalls: calls.map(({ id, name, args }) => wire.readCall(id, name, args)),
      stop,
      ...(stop === "end" && wire.readOutput(this.#text)),
      usage: usageOf(usage),
      ...(Object.keys(this.#echoed).length + echoedCalls.length > 0 && { state }),
    };
  }

  #stop(): Answer["stop"] {
    const reason = this.finishReason?.toLowerCase() ?? "stop";
    if (this.#refusal || /content_filter|safety|sensitive|recitation|refusal/.test(reason)) return "refused";
    if (/length|max_tokens/.test(reason)) return "truncated";
    if (/error|abort|insufficient_system_resource/.test(reason)) {
      throw vendorError({ labels: [reason], message: `The server broke off its answer (${reason}).` });
    }
    // The calls decide, because a forced call finishes with "stop".
    return this.#calls.length > 0 ? "tool_calls" : "end";
  }
}

function usageOf(usage: Chunk["usage"]): ModelUsage {
  const inputTokens = usage?.prompt_tokens ?? 0;
  const completionTokens = usage?.completion_tokens ?? 0;
  // xAI and Gemini count reasoning in the total, but not in the completion.
  const outputTokens = Math.max(completionTokens, (usage?.total_tokens ?? 0) - inputTokens);
  const cachedInputTokens = usage?.prompt_tokens_details?.cached_tokens ?? usage?.prompt_cache_hit_tokens;
  const cacheWriteTokens = usage?.prompt_tokens_details?.cache_write_tokens;
  const reasoningTokens = usage?.completion_tokens_details?.reasoning_tokens ?? outputTokens - completionTokens;
  return {
    inputTokens,
    outputTokens,
    ...(cachedInputTokens ? { cachedInputTokens } : {}),
    ...(cacheWriteTokens ? { cacheWriteTokens } : {}),
    ...(reasoningTokens ? { reasoningTokens } : {}),
  };
}
