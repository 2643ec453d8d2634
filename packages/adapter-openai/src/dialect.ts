import type { Dialect, SchemaRules } from "@ptc/schema";

const strict: NonNullable<Dialect["strict"]> = {
  optional: "nullable",
  unions: true,
  enums: true,
  recursion: true,
  constraints: [
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minItems",
    "maxItems",
    "pattern",
  ],
  formats: ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"],
  // Lookaround, backreferences and Unicode properties: a grammar for constrained decoding may lack them.
  refusedInPatterns: String.raw`\(\?<?[=!]|\\[1-9kpP]`,
  perSchema: { properties: 5000, depth: 10, enumValues: 1000, characters: 120_000, largeEnumCharacters: 15_000 },
};

/** The names and schemas that OpenAI accepts, on both of its APIs. */
export const dialect: Dialect = {
  name: "openai",
  toolName: { characters: "A-Za-z0-9_-", maxLength: 64 },
  strict,
};

/** Nothing is enforced, so the model is shown every constraint, in shapes that it has often seen. */
const unenforced: SchemaRules = {
  optional: "omit",
  unions: true,
  enums: true,
  recursion: true,
  constraints: [...strict.constraints, "minLength", "maxLength"],
  formats: strict.formats,
  refusedInPatterns: strict.refusedInPatterns,
};

/** DeepSeek's strict mode is a beta in which no property can be left out, and is not used. */
export const deepseekDialect: Dialect = { name: "deepseek", toolName: dialect.toolName, nonStrict: unenforced };

/** Qwen has no strict mode for tools. */
export const qwenDialect: Dialect = { name: "qwen", toolName: dialect.toolName, nonStrict: unenforced };

/** A part of OpenAI's rules, without the patterns and formats that local servers may fail to turn into a grammar. */
export const compatibleDialect: Dialect = {
  name: "openaiCompatible",
  toolName: dialect.toolName,
  strict: { ...strict, constraints: ["minimum", "maximum", "minItems"], formats: [] },
};
