import { type Json, type JsonObject, looksLikeTag, needsDecoding, TAG } from "./json.ts";
import { LARGE_FROM_BYTES, type Large, largeByJson, noteLarge } from "./sharing.ts";

/** Containers with a stand-in for a large value that the store has not loaded. */
const holdsBlob = new WeakSet<object>();

const IMMUTABLE_TAGS: readonly Json[] = ["undefined", "-0", "bigint"];

export function isUnloaded(json: Json | undefined): boolean {
  return typeof json === "object" && json !== null && holdsBlob.has(json);
}

/** Readies JSON that a store parsed, in place. A frozen container has been through here or `encode`. */
export function adopt(json: Json): Json {
  if (typeof json === "object" && json !== null && !Object.isFrozen(json)) adoptContainer(json);
  return json;
}

/** Its measures are never above those of `encode`, so that a restart pushes no value past a limit. */
function adoptContainer(json: Json & object): Large {
  if (Object.isFrozen(json))
    return largeByJson.get(json) ?? { json, bytes: 0, height: 0, isMutable: needsDecoding.has(json) };
  const tag = Object.hasOwn(json, TAG) ? (json as JsonObject)[TAG] : undefined;
  const hasKeys = tag === undefined && !Array.isArray(json);
  const size: Large = { json, bytes: 0, height: 0, isMutable: tag !== undefined && !IMMUTABLE_TAGS.includes(tag) };
  if (tag === "blob") holdsBlob.add(json);
  for (const [key, child] of Object.entries(json)) {
    if (looksLikeTag(key)) needsDecoding.add(json);
    if (key === TAG) continue;
    if (hasKeys) size.bytes += key.length + 1;
    if (typeof child === "string")
      size.bytes += tag === "bytes" ? Math.floor(child.length * 0.75) - 2 : child.length + 2;
    else if (typeof child !== "object" || child === null) size.bytes += 4;
    else {
      const inner = adoptContainer(child);
      const isLevel = tag === undefined && !Object.hasOwn(child, TAG);
      size.bytes += inner.bytes + 2;
      size.height = Math.max(size.height, inner.height + (isLevel ? 1 : 0));
      size.isMutable ||= inner.isMutable;
      if (needsDecoding.has(child)) needsDecoding.add(json);
      if (holdsBlob.has(child)) holdsBlob.add(json);
    }
  }
  Object.freeze(json);
  if (size.bytes >= LARGE_FROM_BYTES && !holdsBlob.has(json)) noteLarge(size);
  return size;
}
