import { type Json, type JsonObject, needsDecoding, setField, TAG } from "./json.ts";

/** What is known of a large container, so that all its consumers can hold the same one. */
export interface Large {
  json: Json & object;
  bytes: number;
  height: number;
  /** It holds a Date, Map, Set or byte array, of which each consumer gets its own. */
  isMutable: boolean;
  /** Its one decoded form, unless it is mutable. */
  decoded?: object;
  /** The latest copy of it that a schema changed, as by dropping a field. */
  validated?: Json;
}

export const LARGE_FROM_BYTES = 2048;

export const largeByJson = new WeakMap<object, Large>();
/** By the forms in which users hold them. */
export const largeByValue = new WeakMap<object, Large>();

export function noteLarge(large: Large): void {
  largeByJson.set(large.json, large);
  if (!needsDecoding.has(large.json)) largeByValue.set(large.json, large);
}

/** Validation copies. This swaps the large parts of `json`, its result for `given`, for equal ones that exist. */
export function reuseLarge(json: Json, given: unknown): Json {
  const large = largeByJson.get(json as object);
  if (!large || typeof given !== "object" || given === null) return json;
  const source = largeByValue.get(given);
  if (source) {
    if (isIdentical(json, source.json)) return source.json;
    if (source.validated && isIdentical(json, source.validated)) return source.validated;
  }
  const reused = Object.hasOwn(large.json, TAG) ? json : reuseInFields(large, given as Record<string, unknown>);
  if (source) source.validated = reused;
  return reused;
}

function reuseInFields(large: Large, given: Record<string, unknown>): Json {
  const fields = large.json as JsonObject;
  let copy: Record<string, Json> | undefined;
  for (const [key, field] of Object.entries(fields)) {
    const reused = reuseLarge(field, given[key]);
    if (reused === field) continue;
    copy ??= (Array.isArray(fields) ? [...fields] : { ...fields }) as Record<string, Json>;
    setField(copy, key, reused);
  }
  if (!copy) return fields;
  if (needsDecoding.has(fields)) needsDecoding.add(copy);
  noteLarge({ json: Object.freeze(copy), bytes: large.bytes, height: large.height, isMutable: large.isMutable });
  return copy;
}

/** Equal content, with keys in the same order. */
export function isIdentical(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => isIdentical(x, b[i]));
  }
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === others.length &&
    keys.every((key, i) => key === others[i] && isIdentical((a as JsonObject)[key], (b as JsonObject)[key]))
  );
}
