import { type Schema as ValidatorSchema, validate } from "@cfworker/json-schema";
import { DEFS, type Schema } from "./json.ts";
import { LONG_LIST_RULE, withQuickUniqueness } from "./unique-items.ts";

type Lookup = Record<string, ValidatorSchema>;

/** The validator also reports each enclosing schema, which says nothing new. */
const ENCLOSING = ["properties", "items", "prefixItems", "$ref", "false", "allOf", "if"];

/** Validates values against a schema, or any part of it, whose references lead to the definitions given here. */
export class Checker {
  readonly #lookup: Record<string, Schema> = {};

  constructor(definitions: Record<string, Schema> = {}) {
    for (const [name, schema] of Object.entries(definitions)) this.define(name, schema);
  }

  define(name: string, schema: Schema): void {
    this.#lookup[DEFS + name] = schema;
  }

  accepts(schema: Schema, value: unknown): boolean {
    return this.problems(schema, value).length === 0;
  }

  problems(schema: Schema, value: unknown): string[] {
    try {
      const [rules, lookup] = withQuickUniqueness(schema, this.#lookup, value);
      const { valid, errors } = validate(value, rules as ValidatorSchema, "2020-12", lookup as Lookup);
      if (valid) return [];
      const causes = errors.filter(({ keyword }) => !ENCLOSING.includes(keyword));
      return (causes.length > 0 ? causes : errors).map(({ instanceLocation, keywordLocation, error }) => {
        const isRepeating = rules !== schema && LONG_LIST_RULE.test(keywordLocation);
        return `${decodeURI(instanceLocation).slice(1) || "/"}: ${isRepeating ? "Duplicate items." : error}`;
      });
    } catch (error) {
      return [`/: The value cannot be checked. ${(error as Error).message}`];
    }
  }
}
