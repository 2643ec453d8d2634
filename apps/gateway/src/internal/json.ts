import { PtcError } from "@ptc/core";

/** A Date becomes ISO text, a bigint decimal text, a Map its entries, a Set a list, and bytes base64. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, spell, indent) ?? "null";
}

function spell(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value !== "object") return typeof value === "bigint" ? value.toString() : value;
  // By now a Buffer's own `toJSON` has turned `value` into a list of numbers.
  const original = this[key];
  if (original instanceof Uint8Array) return Buffer.from(original).toString("base64");
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/** Like `JSON.parse`, but it refuses a long id that, read as a number, would silently become a neighbouring one. */
export function parseExactly(text: string): unknown {
  // A reviver is slow.
  return JSON.parse(text, /\d{16}/.test(text) ? refuseRounding : undefined);
}

function refuseRounding(key: string, value: unknown, { source = "" }: { source?: string } = {}): unknown {
  if (!/^-?\d{16,}$/.test(source) || (Number.isFinite(value) && BigInt(source) === BigInt(value as number))) {
    return value;
  }
  const field = JSON.stringify(key.slice(0, 100));
  throw new PtcError("invalid_input", `${field} has more digits than a number can hold. Put it in quotes, as text.`);
}
