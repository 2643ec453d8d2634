import type { Dialect } from "@ptc/schema";
import { isObject } from "@ptc/schema/adapter";
import { compatibleDialect, deepseekDialect, dialect, qwenDialect } from "./dialect.ts";

/** What a server can be held to. The rest is asked for in words. */
export interface Abilities {
  /** The demands for a call that it honours: for any tool, and for a named one. */
  forces: readonly ("required" | "named")[];
  outputFormat: "json_schema" | "json_object" | undefined;
  /** Elsewhere an output format holds the whole answer to it, so that no tool could be called. */
  formatsBesideTools: boolean;
  /** Shows the model the schema of an output format. */
  showsSchema?: boolean;
  readsPdf: boolean;
}

/** How one family of servers speaks OpenAI's formats. Another vendor is another of these. */
export interface Profile {
  provider: string;
  keyVariable: string;
  urlVariable: string;
  baseURL?: string;
  needsBaseURL?: boolean;
  dialect: Dialect;
  api: "responses" | "chat";
  /** What Chat calls the limit on output. */
  maxTokensField: "max_completion_tokens" | "max_tokens";
  /** Fields of a Chat answer that go back with it on later turns. */
  echoedFields: readonly string[];
  /** Matches the models that refuse a request for encrypted reasoning. */
  withoutReasoning: RegExp;
  /** Parallel calls have to be asked for. */
  callsOneAtATime?: boolean;
  /** A request that is refused is sent once more, with the calls that the model did not make told in words. */
  mayRefuseInsertedCalls?: boolean;
  abilities(vendorOptions: Record<string, unknown>, model: string): Abilities;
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
  abilities: () => ({
    forces: ["required", "named"],
    outputFormat: "json_schema",
    formatsBesideTools: true,
    showsSchema: true,
    readsPdf: true,
  }),
};

const otherMakers = {
  api: "chat",
  maxTokensField: "max_tokens",
  echoedFields: openaiProfile.echoedFields,
  withoutReasoning: /^/,
} as const;

export const deepseekProfile: Profile = {
  ...otherMakers,
  provider: "deepseek",
  keyVariable: "DEEPSEEK_API_KEY",
  urlVariable: "DEEPSEEK_BASE_URL",
  baseURL: "https://api.deepseek.com",
  dialect: deepseekDialect,
  // Its manual rules them out, though recorded traffic shows them taken.
  mayRefuseInsertedCalls: true,
  abilities({ thinking }, model) {
    const thinks = isObject(thinking) ? thinking.type !== "disabled" : model !== "deepseek-chat";
    const forces = thinks ? [] : (["required", "named"] as const);
    return { forces, outputFormat: "json_object", formatsBesideTools: false, readsPdf: false };
  },
};

export const qwenProfile: Profile = {
  ...otherMakers,
  provider: "qwen",
  keyVariable: "DASHSCOPE_API_KEY",
  urlVariable: "DASHSCOPE_BASE_URL",
  baseURL: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
  dialect: qwenDialect,
  callsOneAtATime: true,
  abilities({ enable_thinking }) {
    // Whether it thinks by default varies by model, and while it does it can be held to nothing.
    const mayThink = enable_thinking !== false;
    return {
      forces: mayThink ? [] : ["named"],
      outputFormat: mayThink ? undefined : "json_object",
      formatsBesideTools: false,
      readsPdf: false,
    };
  },
};

export const compatibleProfile: Profile = {
  ...otherMakers,
  provider: "openaiCompatible",
  keyVariable: "OPENAI_COMPATIBLE_API_KEY",
  urlVariable: "OPENAI_COMPATIBLE_BASE_URL",
  needsBaseURL: true,
  dialect: compatibleDialect,
  // llama.cpp reads a named choice as "auto".
  abilities: () => ({ forces: ["required"], outputFormat: "json_schema", formatsBesideTools: false, readsPdf: true }),
};
