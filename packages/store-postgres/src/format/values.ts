import { hash } from "node:crypto";
import { PtcError } from "@ptc/core";
import type { Json } from "@ptc/core/store";

// A part of a value whose JSON is above 4 KiB is set aside as a blob, under its SHA-256, from the leaves up. So a
// document is stored once however it is wrapped, and a blob may itself hold stand-ins.

const INLINE_BYTES = 4096;

/** JSON text by hash. */
export type Blobs = Map<string, string>;

/** A value is frozen, and is often passed to many nodes. */
const packed = new WeakMap<object, { text: string; blobs: Blobs }>();

export function isSmall(text: string): boolean {
  return text.length * 3 <= INLINE_BYTES || (text.length <= INLINE_BYTES && Buffer.byteLength(text) <= INLINE_BYTES);
}

/** The JSON of `value`, with a stand-in for each large part, which is added to `blobs`. */
export function packValue(value: Json, blobs: Blobs): string {
  if (typeof value !== "object" || value === null) return setAside(JSON.stringify(value), blobs);
  let known = packed.get(value);
  if (!known) {
    if (roomAfter(value, INLINE_BYTES) >= 0) return setAside(JSON.stringify(value), blobs);
    const own: Blobs = new Map();
    const text = Array.isArray(value)
      ? `[${value.map((item) => packValue(item, own))}]`
      : `{${Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${packValue(field, own)}`)}}`;
    known = { text: setAside(text, own), blobs: own };
    if (Object.isFrozen(value)) packed.set(value, known);
  }
  for (const [id, text] of known.blobs) blobs.set(id, text);
  return known.text;
}

function setAside(text: string, blobs: Blobs): string {
  if (isSmall(text)) return text;
  const id = hash("sha256", text, "base64url");
  blobs.set(id, text);
  return `{"$ptc":"blob","value":"${id}"}`;
}

/** Negative only if the JSON is surely larger than `room`. It stops there, so it never walks a large value whole. */
function roomAfter(value: Json, room: number): number {
  if (typeof value === "string") return room - value.length - 2;
  if (typeof value !== "object" || value === null) return room - 1;
  let left = room - 2;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    left = roomAfter(item, left);
    if (left < 0) break;
  }
  return left;
}

/** Copies of `values` with every stand-in replaced. `fetch` is asked once for each level of blobs. */
export async function unpackValues(values: Json[], fetch: (ids: string[]) => Promise<Blobs>): Promise<Json[]> {
  const found = new Map<string, Json>();
  for (let level = values; ; ) {
    const ids = [...blobsIn(level, new Set())].filter((id) => !found.has(id));
    if (ids.length === 0) break;
    const texts = await fetch(ids);
    level = ids.map((id) => {
      const text = texts.get(id);
      if (text === undefined)
        throw new PtcError("unreadable_value", `The stored value ${id} is missing. Its run may have been pruned.`);
      const value: Json = JSON.parse(text);
      found.set(id, value);
      return value;
    });
  }
  if (found.size === 0) return values;

  const filled = new Map<string, Json>();
  const fill = (value: Json): Json => {
    if (typeof value !== "object" || value === null) return value;
    const id = blobId(value);
    if (id !== undefined) {
      if (!filled.has(id)) filled.set(id, fill(found.get(id) as Json));
      return filled.get(id) as Json;
    }
    if (Array.isArray(value)) return value.map(fill);
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, fill(field)]));
  };
  return values.map(fill);
}

function blobsIn(value: Json, ids: Set<string>): Set<string> {
  if (typeof value !== "object" || value === null) return ids;
  const id = blobId(value);
  if (id !== undefined) return ids.add(id);
  for (const part of Array.isArray(value) ? value : Object.values(value)) blobsIn(part, ids);
  return ids;
}

function blobId(container: object): string | undefined {
  const { $ptc, value } = container as { $ptc?: unknown; value?: string };
  return $ptc === "blob" ? value : undefined;
}
