import { type AnySchema, judge, toJsonSchema } from "../schema.ts";
import { toExactJson } from "../values/exact.ts";
import { type Json, sameJson } from "../values/json.ts";

export type Reading = { value: unknown } | { problems: string };

/** Puts a value that an earlier schema gave through today's. It gains new defaults, but no transform applies twice. */
export async function reread(schema: AnySchema, recorded: unknown): Promise<Reading> {
  const first = await judge(schema, recorded);
  if ("problems" in first) return first;
  if (!takesWhatItGives(schema) || isSame(first.value, recorded)) return { value: recorded };
  const second = await judge(schema, first.value);
  return "value" in second && isSame(second.value, first.value) ? first : { value: recorded };
}

const symmetry = new WeakMap<object, boolean>();

/** False for a schema that turns one type into another. */
export function takesWhatItGives(schema: AnySchema): boolean {
  let isSymmetric = symmetry.get(schema);
  if (isSymmetric === undefined) {
    const outline = (side: "input" | "output") =>
      JSON.stringify(toJsonSchema(schema, side), (key, value) =>
        ["required", "additionalProperties", "default"].includes(key) ? undefined : value,
      );
    try {
      isSymmetric = sameJson(JSON.parse(outline("input")), JSON.parse(outline("output")));
    } catch {
      isSymmetric = false;
    }
    symmetry.set(schema, isSymmetric);
  }
  return isSymmetric;
}

function isSame(a: unknown, b: unknown): boolean {
  return sameJson(toExactJson(a) as Json, toExactJson(b) as Json);
}
