import type { Model } from "@ptc/core";

/** The model that there is a key for, if any. Importing an SDK is slow, so only the one in use is loaded. */
export async function modelsFromEnvironment(env = process.env): Promise<Record<string, Model>> {
  if (env.OPENAI_API_KEY) {
    const { openai } = await import("@ptc/adapter-openai");
    const model = env.OPENAI_MODEL || "gpt-5-mini";
    return { default: openai({ model, apiKey: env.OPENAI_API_KEY, baseURL: env.OPENAI_BASE_URL || undefined }) };
  }
  if (env.ANTHROPIC_API_KEY) {
    const { anthropic } = await import("@ptc/adapter-anthropic");
    const model = env.ANTHROPIC_MODEL || "claude-haiku-4-5";
    return {
      default: anthropic({ model, apiKey: env.ANTHROPIC_API_KEY, baseURL: env.ANTHROPIC_BASE_URL || undefined }),
    };
  }
  return {};
}
