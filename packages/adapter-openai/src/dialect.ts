import type { Dialect } from "@ptc/schema";

/** The names and schemas that OpenAI accepts, on both of its APIs. */
export const dialect: Dialect = {
  name: "openai",
  toolName: { characters: "A-Za-z0-9_-", maxLength: 64 },
  strict: {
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
  },
};
