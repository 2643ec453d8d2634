import { anthropic } from "@ptc/adapter-anthropic";
import { gemini } from "@ptc/adapter-gemini";
import { deepseek, openai, openaiCompatible, qwen } from "@ptc/adapter-openai";
import { prompted } from "@ptc/adapter-prompted";

const VENDORS = [
  ["OpenAI Responses", "OPENAI", "gpt-5-mini", openai],
  ["OpenAI Chat", "OPENAI", "gpt-5-mini", (options) => openai({ ...options, api: "chat" })],
  ["Anthropic", "ANTHROPIC", "claude-haiku-4-5", anthropic],
  ["Gemini", "GEMINI", "gemini-flash-latest", gemini],
  ["DeepSeek", "DEEPSEEK", "deepseek-v4-flash", deepseek],
  ["Qwen", "DASHSCOPE", "qwen-plus", qwen],
];

/** Each vendor whose key is set. */
export function vendorTargets(env) {
  return VENDORS.filter(([, prefix]) => env[`${prefix}_API_KEY`]).map(([name, prefix, usual, adapter]) => ({
    name,
    model: adapter({ model: env[`${prefix}_MODEL`] || usual, maxOutputTokens: 4000 }),
    obeys: true,
  }));
}

/** A random model follows no words, so it `obeys` only where a grammar holds it to them. */
export function llamaTargets(origin, isTrained) {
  const options = {
    model: "local",
    apiKey: "none",
    baseURL: `${origin}/v1`,
    headers: { connection: "close" },
    maxOutputTokens: isTrained ? 4000 : 400,
    vendorOptions: { seed: 1 },
  };
  return [
    { name: "llama.cpp, Chat", model: openaiCompatible(options), hasGrammar: true },
    { name: "llama.cpp, Responses", model: openaiCompatible({ ...options, api: "responses" }) },
    { name: "llama.cpp, Messages", model: anthropic({ ...options, baseURL: origin }) },
    { name: "llama.cpp, prompted", model: prompted(openaiCompatible(options)) },
  ].map((target) => ({ ...target, obeys: isTrained }));
}
