import type { Dialect } from "@ptc/schema";

/** The names and schemas that Anthropic accepts. */
export const dialect: Dialect = {
  name: "anthropic",
  // The API now takes 128, but gateways in front of it may still hold to its earlier limit.
  toolName: { characters: "A-Za-z0-9_-", maxLength: 64 },
  strict: {
    optional: "omit",
    unions: true,
    enums: true,
    recursion: false,
    constraints: ["minItems", "pattern"],
    maxMinItems: 1,
    formats: ["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"],
    refusedInPatterns: String.raw`\(\?<?[=!]|\\[1-9kbBpP]`,
    perRequest: { tools: 20, optionalProperties: 24, unions: 16 },
  },
};
