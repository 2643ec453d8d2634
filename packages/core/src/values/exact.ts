import { adopt } from "./adopt.ts";
import { decode } from "./decode.ts";
import { encode } from "./encode.ts";
import type { Json } from "./json.ts";

/** The value has met a runtime's own limits already. This depth only stops a cycle. */
const LIMITS = { valueBytes: Infinity, valueDepth: 1000 };

/** JSON that loses nothing: a Date, a bigint and the like take the tagged form that the journal keeps. */
export function toExactJson(value: unknown): unknown {
  return encode(value, "The value", LIMITS);
}

/** The value that `toExactJson` was given. It freezes `json`, and shares what it can with it. */
export function fromExactJson(json: unknown): unknown {
  return decode(adopt(json as Json));
}
