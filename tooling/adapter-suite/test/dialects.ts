import { dialect as anthropic } from "@ptc/adapter-anthropic";
import { dialect as openai } from "@ptc/adapter-openai";
import { conservative } from "@ptc/schema";
import { anthropicProblems, conservativeProblems, openaiProblems } from "@ptc/vendor-servers";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

export const dialects = [
  { name: "openai", dialect: openai, problems: openaiProblems },
  { name: "anthropic", dialect: anthropic, problems: (tool) => anthropicProblems([tool]) },
  { name: "conservative", dialect: conservative, problems: conservativeProblems },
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
