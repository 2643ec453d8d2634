import { anthropic } from "@ptc/adapter-anthropic";
import { gemini } from "@ptc/adapter-gemini";
import { deepseek, type OpenAIOptions, openai, openaiCompatible, qwen } from "@ptc/adapter-openai";
import { prompted } from "@ptc/adapter-prompted";
import type { Model, ModelRequest, ModelResponse } from "@ptc/core";
import type { VendorServer } from "@ptc/vendor-servers";

export const API_KEY = "sk-test-0123456789abcdef";

export interface Subject {
  name: string;
  create(server: VendorServer, options?: Partial<OpenAIOptions>): Model;
  /** What reaches the server of a demand for any tool and for a named one; "words" where it can only be asked. */
  forces: [any: "required" | "words", named: "named" | "required" | "words"];
  strictTools: boolean;
  /** Whether an output's schema goes in a field of the request, rather than in the system text. */
  outputFormat: boolean;
  media: ("image" | "pdf")[];
  /** How calls are written, if not as JSON text with an id. */
  calls?: "as objects" | "in the text";
}

const via =
  (
    adapter: (options: OpenAIOptions) => Model,
    address: keyof VendorServer & `${string}URL`,
    own: OpenAIOptions,
  ): Subject["create"] =>
  (server, options) =>
    adapter({ apiKey: API_KEY, baseURL: server[address], ...own, ...options });

const able: Omit<Subject, "name" | "create"> = {
  forces: ["required", "named"],
  strictTools: true,
  outputFormat: true,
  media: ["image", "pdf"],
};
const unforced: Omit<typeof able, "media"> = { forces: ["words", "words"], strictTools: false, outputFormat: false };

export const responses: Subject = {
  ...able,
  name: "OpenAI Responses",
  create: via(openai, "openaiURL", { model: "gpt-5-mini" }),
};
export const chat: Subject = {
  ...able,
  name: "OpenAI Chat",
  create: via(openai, "openaiURL", { model: "gpt-5-mini", api: "chat" }),
};
export const claude: Subject = {
  ...able,
  name: "Claude 4.5",
  create: via(anthropic, "anthropicURL", { model: "claude-sonnet-4-5-20250929" }),
};
export const newClaude: Subject = {
  ...able,
  name: "Claude 5.5",
  create: via(anthropic, "anthropicURL", { model: "claude-sonnet-5-5" }),
  forces: ["words", "words"],
};
export const geminiThree: Subject = {
  ...able,
  name: "Gemini 3",
  create: via(gemini, "geminiURL", { model: "gemini-3-flash-preview" }),
  strictTools: false,
  calls: "as objects",
};
export const deepseekChat: Subject = {
  ...unforced,
  name: "DeepSeek",
  create: via(deepseek, "deepseekURL", { model: "deepseek-v4-flash" }),
  media: [],
};
export const qwenChat: Subject = {
  ...unforced,
  name: "Qwen",
  create: via(qwen, "qwenURL", { model: "qwen3.6-plus" }),
  media: ["image"],
};
export const local: Subject = {
  ...able,
  name: "a local server",
  create: via(openaiCompatible, "localURL", { model: "llama" }),
  forces: ["required", "required"],
};
export const plain: Subject = {
  ...able,
  ...unforced,
  name: "prompted JSON",
  create: via((options) => prompted(openaiCompatible(options)), "plainURL", { model: "gemma" }),
  calls: "in the text",
};

/** The whole conformance suite runs on each of these. */
export const subjects = [responses, chat, claude, newClaude, geminiThree, deepseekChat, qwenChat, local, plain];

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
