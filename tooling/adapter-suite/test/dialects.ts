import { dialect as anthropic } from "@ptc/adapter-anthropic";
import { dialect as gemini } from "@ptc/adapter-gemini";
import { compatibleDialect, deepseekDialect, dialect as openai, qwenDialect } from "@ptc/adapter-openai";
import { conservative } from "@ptc/schema";
import {
  anthropicProblems,
  conservativeProblems,
  geminiProblems,
  localProblems,
  openaiProblems,
  unenforcedProblems,
} from "@ptc/vendor-servers";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

export const dialects = [
  { name: "openai", dialect: openai, problems: openaiProblems },
  { name: "anthropic", dialect: anthropic, problems: (tool) => anthropicProblems([tool]) },
  { name: "conservative", dialect: conservative, problems: conservativeProblems },
  { name: "gemini", dialect: gemini, problems: geminiProblems },
  { name: "openaiCompatible", dialect: compatibleDialect, problems: localProblems },
  { name: "deepseek", dialect: deepseekDialect, problems: unenforcedProblems },
  { name: "qwen", dialect: qwenDialect, problems: unenforcedProblems },
  { name: "non-strict", dialect: { ...openai, strict: undefined }, problems: openaiProblems },
];

// Not the validator that the engine uses.
const ajv = new Ajv2020({ strict: false, validateFormats: false, ownProperties: true, code: { optimize: false } });

export function validator(schema) {
  const validate = ajv.compile(schema);
  ajv.removeSchema(schema);
  return validate;
}

export const isSchema = (schema) => ajv.validateSchema(schema);

/** Each value fits the rewritten schema once encoded, and comes back the same. */
export function expectRoundTrips(adapted, values) {
  const fits = validator(adapted.schema);
  for (const value of values) {
    const sent = JSON.parse(JSON.stringify(adapted.encode(value)));
    expect(fits(sent) || { sent, schema: JSON.stringify(adapted.schema), errors: fits.errors }).toBe(true);
    expect(adapted.decode(sent)).toEqual(value);
  }
}
