import type { Model } from "@ptc/core";
import { createModel, type OpenAIOptions } from "./model.ts";
import { compatibleProfile, deepseekProfile, openaiProfile, qwenProfile } from "./profile.ts";

export { compatibleDialect, deepseekDialect, dialect, qwenDialect } from "./dialect.ts";
export type { OpenAIOptions };

/**
 * A model of OpenAI.
 *
 * @example
 * defineConfig({ workflows, models: { default: openai({ model: "gpt-5-mini" }) } });
 */
export function openai(options: OpenAIOptions): Model {
  return createModel(openaiProfile, options);
}

/** A DeepSeek model, as in `deepseek({ model: "deepseek-v4-flash" })`. */
export function deepseek(options: OpenAIOptions): Model {
  return createModel(deepseekProfile, options);
}

/** A Qwen model on Alibaba Cloud, as in `qwen({ model: "qwen-plus" })`. A key works only at its own region's `baseURL`. */
export function qwen(options: OpenAIOptions): Model {
  return createModel(qwenProfile, options);
}

/**
 * A model on any other server that speaks OpenAI's format, such as llama.cpp, vLLM or Ollama.
 *
 * @example
 * openaiCompatible({ model: "qwen3", baseURL: "http://127.0.0.1:8080/v1" });
 */
export function openaiCompatible(options: OpenAIOptions): Model {
  return createModel(compatibleProfile, options);
}
