/** Spells what JSON lacks as the gateway reads it, and refuses what `JSON.stringify` would turn into null. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, spell);
}

function spell(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // By now the `toJSON` of a Date or a Buffer has had its turn.
  const original = this[key];
  if (original instanceof Uint8Array) return btoa(Array.from(original, (byte) => String.fromCharCode(byte)).join(""));
  if (value instanceof Map || value instanceof Set) return [...value];
  if ((typeof original === "number" || original instanceof Date) && !Number.isFinite(Number(original))) {
    throw new TypeError(`The field "${key}" is ${original}, which JSON cannot hold.`);
  }
  return typeof value === "bigint" ? value.toString() : value;
}
