import { anthropic } from "@ptc/adapter-anthropic";
import { type OpenAIOptions, openai } from "@ptc/adapter-openai";
import type { Model, ModelRequest, ModelResponse } from "@ptc/core";
import type { VendorServer } from "@ptc/vendor-servers";

export const API_KEY = "sk-test-0123456789abcdef";

export interface Subject {
  name: string;
  create(server: VendorServer, options?: Partial<OpenAIOptions>): Model;
  /** False where the model can only be asked, in words, to call a tool. */
  forcesTools: boolean;
}

const viaOpenAI =
  (api: "responses" | "chat"): Subject["create"] =>
  (server, options) =>
    openai({ model: "gpt-5-mini", api, apiKey: API_KEY, baseURL: server.openaiURL, ...options });
const viaAnthropic =
  (model: string): Subject["create"] =>
  (server, options) =>
    anthropic({ model, apiKey: API_KEY, baseURL: server.anthropicURL, ...options });

export const responses: Subject = { name: "OpenAI Responses", create: viaOpenAI("responses"), forcesTools: true };
export const chat: Subject = { name: "OpenAI Chat", create: viaOpenAI("chat"), forcesTools: true };
export const claude: Subject = {
  name: "Claude 4.5",
  create: viaAnthropic("claude-sonnet-4-5-20250929"),
  forcesTools: true,
};
export const newClaude: Subject = { name: "Claude 5.5", create: viaAnthropic("claude-sonnet-5-5"), forcesTools: false };

/** The whole conformance suite runs on each of these. */
export const subjects = [responses, chat, claude, newClaude];

function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  for (const child of Object.values(value)) freeze(child);
  return Object.freeze(value);
}

/** Calls a model as the kernel does: with a frozen request. */
export function ask(
  model: Model,
  request: Partial<ModelRequest> = {},
  onText: (delta: string) => void = () => {},
  signal: AbortSignal = new AbortController().signal,
): Promise<ModelResponse> {
  return model.generate(freeze({ messages: [{ role: "user", content: "Hello" }], ...request }), { signal, onText });
}

/** An answer as the next request holds it, after a trip through the journal. */
export function asMessage({ text, toolCalls, vendorState }: ModelResponse): ModelRequest["messages"][number] {
  return JSON.parse(JSON.stringify({ role: "assistant", content: text, toolCalls, vendorState }));
}

export function resultsFor({ toolCalls }: Pick<ModelResponse, "toolCalls">): ModelRequest["messages"][number] {
  return {
    role: "tool",
    results: toolCalls.map(({ id, name }) => ({ callId: id, name, content: `Result of ${name}` })),
  };
}
