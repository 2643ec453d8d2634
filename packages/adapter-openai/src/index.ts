import type { Model } from "@ptc/core";
import { createModel, type OpenAIOptions } from "./model.ts";
import { openaiProfile } from "./profile.ts";

export { dialect } from "./dialect.ts";
export type { OpenAIOptions };

/**
 * A model of OpenAI, or of a server that speaks one of its formats.
 *
 * @example
 * defineConfig({ workflows, models: { default: openai({ model: "gpt-5-mini" }) } });
 */
export function openai(options: OpenAIOptions): Model {
  return createModel(openaiProfile, options);
}
