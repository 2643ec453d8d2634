import { type Schema as ValidatorSchema, validate } from "@cfworker/json-schema";
import { DEFS, type Schema } from "./json.ts";

/** Validates values against a schema, or any part of it, whose references lead to the definitions given here. */
export class Checker {
  readonly #lookup: Record<string, ValidatorSchema> = {};

  constructor(definitions: Record<string, Schema> = {}) {
    for (const [name, schema] of Object.entries(definitions)) this.define(name, schema);
  }

  define(name: string, schema: Schema): void {
    this.#lookup[DEFS + name] = schema as ValidatorSchema;
  }

  accepts(schema: Schema, value: unknown): boolean {
    return this.problems(schema, value).length === 0;
  }

  problems(schema: Schema, value: unknown): string[] {
    try {
      const { valid, errors } = validate(value, schema as ValidatorSchema, "2020-12", this.#lookup);
      if (valid) return [];
      // The validator also reports each enclosing schema, which says nothing new.
      const causes = errors.filter(
        ({ keyword }) => !["properties", "items", "prefixItems", "$ref", "false"].includes(keyword),
      );
      return (causes.length > 0 ? causes : errors).map(
        ({ instanceLocation, error }) => `${decodeURI(instanceLocation).slice(1) || "/"}: ${error}`,
      );
    } catch (error) {
      return [`/: The value cannot be checked. ${(error as Error).message}`];
    }
  }
}
