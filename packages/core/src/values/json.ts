/**
 * How the kernel keeps every value: frozen plain JSON. What JSON lacks takes a tagged form,
 * `{ "$ptc": "date", "value": "…" }`, and a user's own key of that shape gains one more `$`.
 */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

export const TAG = "$ptc";

/** Containers with a tag or an escaped key somewhere inside. Every other one is its own decoded form. */
export const needsDecoding = new WeakSet<object>();

export function tagged(type: string, value?: Json): JsonObject {
  const json: JsonObject = value === undefined ? { [TAG]: type } : { [TAG]: type, value };
  needsDecoding.add(Object.freeze(json));
  return json;
}

export const UNDEFINED = tagged("undefined");

export function looksLikeTag(key: string): boolean {
  return key.charCodeAt(0) === 36 && /^\$+ptc$/.test(key);
}

export function setField(target: Record<string, unknown>, key: string, value: unknown): void {
  // Plain assignment to `__proto__` would swap the prototype.
  if (key === "__proto__") {
    Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
  } else target[key] = value;
}

/** Equal content, whatever the order of keys. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  }
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameJson((a as JsonObject)[key], (b as JsonObject)[key]))
  );
}
