import { messageOf } from "../errors.ts";
import { definitionError } from "../support/checks.ts";
import { decode } from "../values/decode.ts";
import { DEFAULT_VALUE_LIMITS, encode } from "../values/encode.ts";
import { setField } from "../values/json.ts";
import { isReference, referenceOf } from "./reference.ts";
import type { Binding, Reference } from "./spec.ts";

/** Compiles a structure with references in it, and reports each one to `use`. */
export function bind(template: unknown, subject: string, use: (reference: Reference) => void): Binding {
  const reference = referenceOf(template);
  if (reference) {
    use(reference);
    return (values) => values.read(reference);
  }
  if (!holdsReference(template, 0)) return constant(template, subject);
  if (Array.isArray(template)) {
    const items = Array.from(template, (item) => bind(item, subject, use));
    return (values) => items.map((item) => item(values));
  }
  const fields = Object.entries(template as object).map(([key, field]) => ({
    key,
    binding: bind(field, subject, use),
  }));
  return (values) => {
    const object: Record<string, unknown> = {};
    for (const { key, binding } of fields) setField(object, key, binding(values));
    return object;
  };
}

function constant(value: unknown, subject: string): Binding {
  try {
    const json = encode(value, subject, DEFAULT_VALUE_LIMITS);
    return () => decode(json);
  } catch (thrown) {
    throw definitionError(messageOf(thrown));
  }
}

function holdsReference(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return isReference(value);
  if (depth > DEFAULT_VALUE_LIMITS.valueDepth) throw definitionError("A value in the graph contains itself.");
  const prototype = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && prototype !== Object.prototype && prototype !== null) return false;
  return Object.values(value).some((field) => holdsReference(field, depth + 1));
}
