import type { Checker } from "../check.ts";
import type { SchemaRules } from "../dialect.ts";
import { isObject, parseJson, type Schema } from "../json.ts";

/**
 * The schema that the vendor sees, with the way to it and back. Both ways leave a value of an
 * unexpected shape as it is: judging it is validation's job.
 */
export interface Codec {
  schema: Schema;
  /** Whether any value looks different on the wire. */
  reshapes: boolean;
  encode(value: unknown): unknown;
  decode(value: unknown): unknown;
}

export interface Place {
  path: string;
  /** The number of objects around this value on the wire. */
  depth: number;
}

export interface Rewriter {
  rules: SchemaRules;
  /** Checks against parts of the tool's own schema. */
  source: Checker;
  /** Checks against parts of the rewritten one. */
  wire: Checker;
  rewrite(schema: Schema, place: Place): Codec;
  /** The rewritten schema behind a reference, as far as it is known yet. */
  follow(schema: Schema): Schema;
  /** A property name that the tool's schema uses nowhere. */
  spareName(wanted: string): string;
  /** Adds sentences to the description. If it grows too long, these outlast what was there. */
  explain(codec: Codec, ...sentences: string[]): Codec;
  /** A schema as text, with the definitions that it needs. */
  show(schema: Schema): string;
  note(place: Place, text: string): void;
}

/** The schema cannot be said within the rules. */
export class Unfit extends Error {}

export function unchanged(schema: Schema): Codec {
  return { schema, reshapes: false, encode: (value) => value, decode: (value) => value };
}

export function closedObject(properties: Record<string, Schema>, required = Object.keys(properties)): Schema {
  return { type: "object", properties, required, additionalProperties: false };
}

/** Puts a value into an object, as its only property. */
export function boxed(key: string, inner: Codec): Codec {
  return {
    schema: closedObject({ [key]: inner.schema }),
    reshapes: true,
    encode: (value) => ({ [key]: inner.encode(value) }),
    decode: (value) =>
      inner.decode(
        isObject(value) && Object.hasOwn(value, key) && Object.keys(value).length === 1 ? value[key] : value,
      ),
  };
}

/** The last resort, which can carry any value. Text needs no quotes unless it could be taken for another value. */
export function jsonText(rewriter: Rewriter, schema: Schema, place: Place): Codec {
  const { description, title: _title, ...shape } = schema;
  function decode(value: unknown): unknown {
    if (typeof value !== "string") return value;
    const parsed = parseJson(value);
    if (parsed === undefined) return value;
    return rewriter.source.accepts(schema, parsed) || !rewriter.source.accepts(schema, value) ? parsed : value;
  }
  rewriter.note(place, "travels as JSON text.");
  return rewriter.explain(
    {
      schema: { type: "string", ...(description && { description }) },
      reshapes: true,
      encode: (value) => (typeof value === "string" && decode(value) === value ? value : JSON.stringify(value)),
      decode,
    },
    Object.keys(shape).length > 0
      ? `Written as JSON that fits ${rewriter.show(shape)}.`
      : "Any value, written as JSON.",
  );
}
