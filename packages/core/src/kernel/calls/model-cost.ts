import { PtcError } from "../../errors.ts";
import type { Spend } from "../../journal/events.ts";
import type { Model, ModelMessage, ModelPrices, ModelRequest, ModelUsage } from "../../ports/model.ts";
import type { Budget } from "../budget.ts";
import type { Needs } from "./admission.ts";

/** Under a budget every answer needs a bound, and this is it unless the task sets one. */
const DEFAULT_OUTPUT_TOKENS = 8192;
/** Vendors refuse less. */
const LEAST_OUTPUT_TOKENS = 16;
const TOKENS_PER_MESSAGE = 8;
/** Vendors add instructions of their own to a request with tools or a schema. */
const TOOL_PREAMBLE_TOKENS = 600;
const SCHEMA_PREAMBLE_TOKENS = 150;
const IMAGE_TOKENS = 8192;
const MILLION = 1e6;

/** The most tokens that a request can come to: no tokenizer makes more than one of a byte. */
export function inputBound({ system, messages, tools, output }: ModelRequest): number {
  const preambles = (tools?.length ? TOOL_PREAMBLE_TOKENS : 0) + (output ? SCHEMA_PREAMBLE_TOKENS : 0);
  let tokens = bytesIn(system) + bytesIn(tools) + bytesIn(output) + preambles;
  for (const message of messages) {
    if (!messageBounds.has(message)) messageBounds.set(message, messageBound(message));
    tokens += messageBounds.get(message) as number;
  }
  return tokens;
}

/** Each turn of a conversation has the messages of the one before, which the kernel has frozen. */
const messageBounds = new WeakMap<ModelMessage, number>();

function messageBound(message: ModelMessage): number {
  if (message.role === "tool") return TOKENS_PER_MESSAGE + bytesIn(message.results);
  let tokens = TOKENS_PER_MESSAGE;
  if ("toolCalls" in message) tokens += bytesIn(message.toolCalls);
  if ("vendorState" in message) tokens += bytesIn(message.vendorState);
  for (const part of typeof message.content === "string" ? [message.content] : message.content) {
    if (typeof part === "string") tokens += bytesIn(part);
    else tokens += part.mediaType.startsWith("image/") ? IMAGE_TOKENS : Math.max(IMAGE_TOKENS, part.data.length);
  }
  return tokens;
}

function bytesIn(value: unknown): number {
  if (value === undefined) return 0;
  return new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value)).length;
}

/** What to reserve for a request. Unless the task bounds its answer, the last call gets what is left. */
export function budgetClaim(from: Budget, model: Model, request: ModelRequest, inputTokens: number): Needs["budget"] {
  const { prices } = model;
  if (!prices && from.caps("usd")) {
    throw new PtcError(
      "no_prices",
      `A budget in usd needs the prices of the model "${model.name}". Pass "prices" to its adapter.`,
    );
  }
  const inputUsd = prices ? (inputTokens * Math.max(prices.input, prices.cacheWrite ?? 0)) / MILLION : 0;
  const usdPerToken = (prices?.output ?? 0) / MILLION;
  const spendFor = (outputTokens: number): Spend => ({
    tokens: inputTokens + outputTokens,
    usd: inputUsd + outputTokens * usdPerToken,
    toolCalls: 0,
  });
  const shrink = (left: Spend) => {
    const affordable = usdPerToken > 0 ? (left.usd - inputUsd) / usdPerToken : left.usd >= inputUsd ? Infinity : 0;
    const outputTokens = Math.floor(Math.min(left.tokens - inputTokens, affordable));
    return outputTokens >= LEAST_OUTPUT_TOKENS ? spendFor(outputTokens) : undefined;
  };
  const { maxOutputTokens } = request;
  return {
    from,
    wanted: spendFor(Math.max(LEAST_OUTPUT_TOKENS, maxOutputTokens ?? model.maxOutputTokens ?? DEFAULT_OUTPUT_TOKENS)),
    shrink: maxOutputTokens ? undefined : shrink,
  };
}

/** Keeps the counts that are numbers, and adds the cost where prices are known. */
export function pricedUsage(reported: ModelUsage | undefined, prices: ModelPrices | undefined): ModelUsage {
  const counts = Object.entries(reported ?? {}).filter(([, count]) => Number.isFinite(count) && count >= 0);
  const usage: ModelUsage = { inputTokens: 0, outputTokens: 0, ...Object.fromEntries(counts) };
  if (!prices || usage.usd !== undefined) return usage;
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const { input, output, cachedInput = input, cacheWrite = input } = prices;
  const plain = Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
  usage.usd =
    (plain * input + cachedInputTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output) / MILLION;
  return usage;
}

export function spendOf({ inputTokens, outputTokens, usd = 0 }: ModelUsage): Spend {
  return { tokens: inputTokens + outputTokens, usd, toolCalls: 0 };
}
