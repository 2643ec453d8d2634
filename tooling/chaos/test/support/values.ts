import { createHash } from "node:crypto";

export const LARGE_BYTES = 400_000;

/** Text that follows from its seed and does not compress. */
export function largeText(seed: string): string {
  return createHash("shake256", { outputLength: LARGE_BYTES * 0.75 })
    .update(seed)
    .digest("base64");
}

export function awkwardValues() {
  const values = {
    json: { list: [1, -0.5, null, true] },
    missing: undefined,
    date: new Date(86_400_000),
    bigint: 2n ** 70n,
    map: new Map([[1n, new Set([new Date(0)])]]),
    bytes: new Uint8Array([0, 255]),
    nul: "a\u0000b",
    halfEmoji: "\ud83d",
    digits: "123",
    tags: [
      { $ptc: "date", value: "1970-01-01" },
      { $ptc: "blob", value: "missing" },
    ],
    proto: JSON.parse('{"__proto__":{"polluted":true}}'),
  };
  // Once in the journal's row, and once in a blob.
  return { ...values, large: { ...values, padding: "\u0000\ud83d".repeat(4000) } };
}
