import type { Dialect } from "@ptc/schema";
import { dialect } from "./dialect.ts";

/** How one family of servers speaks OpenAI's formats. Another vendor is another of these. */
export interface Profile {
  provider: string;
  keyVariable: string;
  urlVariable: string;
  baseURL: string;
  dialect: Dialect;
  api: "responses" | "chat";
  /** What Chat calls the limit on output. */
  maxTokensField: "max_completion_tokens" | "max_tokens";
  /** Fields of a Chat answer that go back with it on later turns. */
  echoedFields: readonly string[];
  /** Matches the models that refuse a request for encrypted reasoning. */
  withoutReasoning: RegExp;
}

export const openaiProfile: Profile = {
  provider: "openai",
  keyVariable: "OPENAI_API_KEY",
  urlVariable: "OPENAI_BASE_URL",
  baseURL: "https://api.openai.com/v1",
  dialect,
  api: "responses",
  maxTokensField: "max_completion_tokens",
  // OpenAI sends none of these. Servers behind a baseURL that do send them want them back.
  echoedFields: ["reasoning_content", "reasoning", "extra_content"],
  withoutReasoning: /^(ft:)?(gpt-[34]|chatgpt)|-chat/,
};
