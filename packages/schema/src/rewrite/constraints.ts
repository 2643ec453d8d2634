import type { SchemaRules } from "../dialect.ts";
import type { Schema } from "../json.ts";
import type { Codec, Place, Rewriter } from "./codec.ts";

const NUMERIC = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];
const BY_TYPE: Record<string, string[]> = {
  string: ["minLength", "maxLength", "pattern", "format"],
  number: NUMERIC,
  integer: NUMERIC,
  array: ["minItems", "maxItems", "uniqueItems", "contains", "minContains", "maxContains", "unevaluatedItems"],
  object: ["minProperties", "maxProperties", "dependentRequired", "dependentSchemas", "unevaluatedProperties"],
};
const FOR_ANY_TYPE = ["not", "if", "then", "else"];
/** Zod repeats these as long patterns, which would tell a model nothing new. */
const SPELLED_OUT_FORMATS = ["email", "uuid", "date", "date-time", "duration", "ipv4", "ipv6"];

/** Keeps each constraint that the vendor takes, and tells the model of the others. */
export function constrain(rewriter: Rewriter, codec: Codec, source: Schema, type: string, place: Place): Codec {
  const schema = { ...codec.schema };
  const moved: string[] = [];
  for (const keyword of [...(BY_TYPE[type] ?? []), ...FOR_ANY_TYPE]) {
    const value = source[keyword];
    // Zod bounds every integer by the safe range, which is not worth tokens.
    if (value === undefined || (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER)) continue;
    if (schema.type === type && takes(rewriter.rules, keyword, value)) schema[keyword] = value;
    else if (keyword === "pattern" && SPELLED_OUT_FORMATS.includes(String(source.format))) {
      rewriter.note(place, "pattern is checked only on the way back.");
    } else {
      moved.push(`${keyword}: ${typeof value === "string" ? value : JSON.stringify(value)}`);
      rewriter.note(place, `${keyword} moved into the description.`);
    }
  }
  return rewriter.explain({ ...codec, schema }, moved.length > 0 ? `(${moved.join(", ")})` : "");
}

function takes(rules: SchemaRules, keyword: string, value: unknown): boolean {
  if (keyword === "format") return rules.formats.includes(String(value));
  if (!rules.constraints.includes(keyword)) return false;
  if (keyword === "minItems") return Number(value) <= (rules.maxMinItems ?? Number.POSITIVE_INFINITY);
  return keyword !== "pattern" || !rules.refusedInPatterns || !new RegExp(rules.refusedInPatterns).test(String(value));
}
