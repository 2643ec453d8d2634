import type { Dialect } from "@ptc/schema";

/** The names and schemas that Gemini accepts. It has no strict mode to switch on. */
export const dialect: Dialect = {
  name: "gemini",
  toolName: { characters: "A-Za-z0-9_.:-", maxLength: 128, startsWithLetter: true },
  nonStrict: {
    optional: "omit",
    unions: true,
    enums: true,
    enumTypes: ["string", "number", "integer"],
    // It takes cycles only through optional properties, so what recurs travels as JSON text.
    recursion: false,
    maxObjectDepth: 16,
    // `maxItems` is taken too, but a large one is refused for the size of its grammar.
    constraints: ["minimum", "maximum", "minItems"],
    formats: ["date-time", "date", "time"],
    propertyName: { characters: "A-Za-z0-9_", maxLength: 64, startsWithLetter: true },
  },
};
