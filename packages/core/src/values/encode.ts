import { PtcError } from "../errors.ts";
import { isReference } from "../graph/reference.ts";
import { type Json, looksLikeTag, needsDecoding, setField, tagged, UNDEFINED } from "./json.ts";
import { type Seen, seenPrefix } from "./seen.ts";
import { isIdentical, LARGE_FROM_BYTES, type Large, largeByValue, noteLarge } from "./sharing.ts";
import { inField, TooDeep, Unstorable } from "./unstorable.ts";

export interface ValueLimits {
  valueBytes: number;
  valueDepth: number;
}

export const DEFAULT_VALUE_LIMITS: ValueLimits = { valueBytes: 32 * 1024 * 1024, valueDepth: 200 };

/** Takes a frozen copy of `value`, or throws an error that names `subject` and the field at fault. */
export function encode(value: unknown, subject: string, limits: ValueLimits, seen?: Seen): Json {
  try {
    return new Encoder(limits, subject, seen).value(value, 0);
  } catch (thrown) {
    throw thrown instanceof Unstorable ? thrown.explain(subject, limits) : thrown;
  }
}

class Encoder {
  private bytes = 0;
  private deepest = 0;
  private tags = 0;
  private mutables = 0;
  private unfrozen = 0;
  /** So that a value which repeats a part many times over meets the limit before its copies fill the memory. */
  private largeParts: Map<object, Large> | undefined;
  private readonly seen: Seen | undefined;
  private readonly limits: ValueLimits;
  private readonly subject: string;

  constructor(limits: ValueLimits, subject: string, seen: Seen | undefined) {
    this.seen = seen;
    this.limits = limits;
    this.subject = subject;
  }

  value(value: unknown, depth: number): Json {
    switch (typeof value) {
      case "string":
        this.countText(value);
        return value;
      case "number":
        this.count(4);
        if (!Number.isFinite(value)) throw new Unstorable(String(value));
        return Object.is(value, -0) ? this.tag("-0") : value;
      case "boolean":
        this.count(4);
        return value;
      case "undefined":
        this.count(4);
        this.tags++;
        return UNDEFINED;
      case "bigint":
        return this.tag("bigint", this.value(value.toString(), depth));
      case "object":
        if (value !== null) return this.container(value, depth + 1);
        this.count(4);
        return null;
      default:
        throw new Unstorable(isReference(value) ? "a reference that was not passed as an input" : `a ${typeof value}`);
    }
  }

  private container(value: object, depth: number): Json {
    const seen = this.seen?.get(value);
    if (seen) {
      this.reach(depth + seen.height);
      this.count(seen.bytes);
      if (needsDecoding.has(seen.json)) this.tags++;
      return seen.json;
    }
    const repeated = this.largeParts?.get(value);
    if (repeated) return this.repeat(repeated, depth);
    const known = largeByValue.get(value);
    if (known && !known.isMutable) {
      this.reach(depth + known.height);
      this.count(known.bytes);
      if (known.json !== value) this.tags++;
      return known.json;
    }
    this.reach(depth);
    this.count(2);

    const { bytes, deepest, tags, mutables, unfrozen } = this;
    if (this.seen && !Object.isFrozen(value)) this.unfrozen++;
    this.deepest = depth;
    const json = Array.isArray(value) ? this.list(value, depth) : this.object(value, depth);
    Object.freeze(json);
    if (this.tags > tags) needsDecoding.add(json);
    if (this.bytes - bytes >= LARGE_FROM_BYTES) {
      const large = {
        json,
        bytes: this.bytes - bytes,
        height: this.deepest - depth,
        isMutable: this.mutables > mutables,
      };
      noteLarge(large);
      this.largeParts ??= new Map();
      this.largeParts.set(value, large);
    }
    if (this.seen && this.unfrozen === unfrozen && this.mutables === mutables) {
      this.seen.set(value, { json, bytes: this.bytes - bytes + 2, height: this.deepest - depth });
    }
    if (deepest > this.deepest) this.deepest = deepest;
    return known && isIdentical(json, known.json) ? known.json : json;
  }

  private repeat({ json, bytes, height, isMutable }: Large, depth: number): Json {
    this.reach(depth + height);
    this.count(bytes + 2);
    if (needsDecoding.has(json)) this.tags++;
    if (isMutable) this.mutables++;
    this.unfrozen++;
    return json;
  }

  private list(items: readonly unknown[], depth: number): Json[] {
    const list = this.seen ? this.seenStart(this.seen, items, depth) : [];
    try {
      for (let index = list.length; index < items.length; index++) list.push(this.value(items[index], depth));
    } catch (thrown) {
      throw inField(thrown, items, list.length);
    }
    return list;
  }

  private seenStart(seen: Seen, items: readonly unknown[], depth: number): Json[] {
    const prefix = seenPrefix(seen, items);
    if (!prefix) return [];
    this.reach(depth + 1 + prefix.height);
    this.count(prefix.bytes);
    if (prefix.hasTags) this.tags++;
    return prefix.copies.slice();
  }

  private object(value: object, depth: number): object & Json {
    const prototype = Object.getPrototypeOf(value);
    // Objects from another realm have another `Object.prototype`.
    if (prototype !== Object.prototype && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
      return this.instance(value, depth);
    }
    const fields: Record<string, Json> = {};
    for (const key of Object.keys(value)) {
      const escaped = looksLikeTag(key);
      if (escaped) this.tags++;
      this.bytes += key.length + 2;
      try {
        setField(fields, escaped ? `$${key}` : key, this.value((value as Record<string, unknown>)[key], depth));
      } catch (thrown) {
        throw inField(thrown, value, key);
      }
    }
    return fields;
  }

  private instance(value: object, depth: number): object & Json {
    this.mutables++;
    if (value instanceof Date) {
      if (Number.isNaN(value.getTime())) throw new Unstorable("an invalid Date");
      return this.tag("date", this.value(value.toISOString(), depth));
    }
    if (value instanceof Uint8Array) {
      this.count(value.length);
      return this.tag("bytes", toBase64(value));
    }
    if (value instanceof Map) return this.tag("map", this.container([...value], depth));
    if (value instanceof Set) return this.tag("set", this.container([...value], depth));
    throw new Unstorable(`an instance of ${value.constructor?.name || "a class"}`);
  }

  private tag(type: string, value?: Json) {
    this.tags++;
    return tagged(type, value);
  }

  private reach(depth: number): void {
    if (depth > this.deepest) this.deepest = depth;
    if (depth > this.limits.valueDepth) throw new TooDeep();
  }

  private countText(text: string): void {
    const room = this.limits.valueBytes - this.bytes;
    // Counting UTF-8 takes a pass over the text, so it is done only where it could decide the matter.
    const isClose = text.length <= room && text.length * 3 > room;
    this.count((isClose ? utf8Length(text) : text.length) + 2);
  }

  private count(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes <= this.limits.valueBytes) return;
    throw new PtcError(
      "limit_exceeded",
      `${this.subject} is larger than ${this.limits.valueBytes} bytes. Pass a reference to the data, or raise limits.valueBytes.`,
    );
  }
}

/** In parts, so that no copy of a long text is made. A part is longer than what fits, so no surrogate pair is split. */
function utf8Length(text: string): number {
  const [encoder, buffer] = [new TextEncoder(), new Uint8Array(65_536)];
  let bytes = 0;
  for (let at = 0; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at, at + buffer.length + 1), buffer);
    at += read;
    bytes += written;
  }
  return bytes;
}

function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}
