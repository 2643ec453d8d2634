import { printable } from "./text.ts";

/** A Date becomes ISO text, a bigint decimal text, a Map its entries, a Set a list, and bytes base64. */
export function toJson(value: unknown, indent?: number): string {
  return printable(JSON.stringify(value, replace, indent) ?? "null");
}

function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // By now a Buffer's own `toJSON` has turned `value` into a list of numbers.
  const original = this[key];
  if (original instanceof Uint8Array) return Buffer.from(original).toString("base64");
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" ? value.toString() : value;
}
