import { PtcError } from "../errors.ts";
import { type Json, type JsonObject, looksLikeTag, needsDecoding, setField, TAG, UNDEFINED } from "./json.ts";
import { largeByJson, largeByValue } from "./sharing.ts";

/** Plain JSON is shared, since it is frozen. A Date, Map, Set or byte array cannot be, so each consumer gets its own. */
export function decode(json: Json | undefined): unknown {
  if (typeof json !== "object" || json === null || !needsDecoding.has(json)) return json;
  const large = largeByJson.get(json);
  if (!large) return decodeContainer(json);
  if (large.decoded) return large.decoded;
  const value = decodeContainer(json);
  if (typeof value === "object" && value !== null) {
    if (!large.isMutable) large.decoded = value;
    largeByValue.set(value, large);
  }
  return value;
}

function decodeContainer(json: Json & object): unknown {
  if (Array.isArray(json)) return Object.freeze(json.map(decode));
  const object = json as JsonObject;
  if (Object.hasOwn(object, TAG)) return untag(object[TAG], object.value);
  const fields: Record<string, unknown> = {};
  for (const key of Object.keys(object)) setField(fields, looksLikeTag(key) ? key.slice(1) : key, decode(object[key]));
  return Object.freeze(fields);
}

function untag(type: Json | undefined, value: Json | undefined): unknown {
  switch (type) {
    case "undefined":
      return undefined;
    case "-0":
      return -0;
    case "bigint":
      return BigInt(value as string);
    case "date":
      return new Date(value as string);
    case "map":
      return new Map(decode(value) as [unknown, unknown][]);
    case "set":
      return new Set(decode(value) as unknown[]);
    case "bytes":
      return fromBase64(value as string);
    default:
      throw new PtcError("unreadable_value", `A stored value of type "${String(type)}" cannot be read here.`);
  }
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** One field, without decoding the rest. A missing one is `undefined`. */
export function fieldOf(json: Json, key: string): Json {
  if (typeof json === "string" && key === "length") return json.length;
  if (typeof json !== "object" || json === null || Object.hasOwn(json, TAG)) return UNDEFINED;
  const stored = looksLikeTag(key) ? `$${key}` : key;
  return Object.hasOwn(json, stored) ? ((json as JsonObject)[stored] as Json) : UNDEFINED;
}
