import { ModelError, type ModelResponse } from "@ptc/core";
import { isObject, type Turn, vendorError, type WireRequest } from "@ptc/schema/adapter";
import type { Abilities, Profile } from "./profile.ts";

export interface Exchange {
  wire: WireRequest;
  profile: Profile;
  model: string;
  maxOutputTokens: number | undefined;
  abilities: Abilities;
  onText(delta: string): void;
}

export interface Answer extends Omit<ModelResponse, "vendorState"> {
  /** What the same model wants back on later turns. */
  state?: unknown;
}

/** One of OpenAI's two wire formats. */
export interface Api {
  maxCallIdLength: number;
  body(exchange: Exchange, turns: Turn[]): { stream?: boolean | null; stream_options?: unknown };
  readWhole(body: object, exchange: Exchange): Answer;
  readStream(events: AsyncIterable<unknown>, exchange: Exchange): Promise<Answer>;
}

export function dataUrl(part: { mediaType: string; base64: string }): string {
  return `data:${part.mediaType};base64,${part.base64}`;
}

/** Neither format has a flag for a failed call. */
export function resultText(result: { content: string; isError: boolean }): string {
  return result.isError && !/^error\b/i.test(result.content) ? `Error: ${result.content}` : result.content;
}

export function describeError(error: unknown): { labels: unknown[]; message: string } {
  if (!isObject(error)) return { labels: [], message: String(error ?? "The response failed.") };
  return {
    labels: [error.code, error.type],
    message: typeof error.message === "string" ? error.message : JSON.stringify(error),
  };
}

/** For a body that came with status 200 and holds no answer. */
export function notAnAnswer(body: object): ModelError {
  if ("error" in body && body.error) return vendorError(describeError(body.error));
  const advice = 'Check baseURL, and whether the server needs api: "chat" or api: "responses".';
  return new ModelError(`The answer is not in the expected format. ${advice}`, { code: "invalid_response" });
}
