import { isObject, type Schema } from "../json.ts";
import type { Codec, Place, Rewriter } from "./codec.ts";
import { rewriteObject } from "./objects.ts";

export function rewriteArray(rewriter: Rewriter, schema: Schema, place: Place): Codec {
  if (schema.prefixItems) return tuple(rewriter, schema, schema.prefixItems, place);
  const items = rewriter.rewrite(schema.items || {}, { ...place, path: `${place.path}/items` });
  return {
    schema: { type: "array", items: items.schema },
    reshapes: items.reshapes,
    encode: (value) => (Array.isArray(value) ? value.map((item) => items.encode(item)) : value),
    decode: (value) => (Array.isArray(value) ? value.map((item) => items.decode(item)) : value),
  };
}

/** A tuple travels as an object with a property for each position, and `rest` for what follows. */
function tuple(rewriter: Rewriter, schema: Schema, positions: Schema[], place: Place): Codec {
  const nameAt = (index: number) => `item_${index + 1}`;
  const names = positions.map((_, index) => nameAt(index));
  const properties = Object.fromEntries(positions.map((position, index) => [nameAt(index), position]));
  if (schema.items !== false && (schema.maxItems ?? Number.POSITIVE_INFINITY) > positions.length) {
    properties.rest = { type: "array", items: schema.items ?? {} };
  }
  const required = names.slice(0, schema.minItems ?? 0);
  const object = rewriteObject(rewriter, { properties, required, additionalProperties: false }, place);
  rewriter.note(place, "is a tuple, and travels as an object.");
  return {
    schema: object.schema,
    reshapes: true,
    encode(value) {
      if (!Array.isArray(value)) return value;
      const entries = value.slice(0, names.length).map((item, index) => [nameAt(index), item]);
      if (value.length > names.length) entries.push(["rest", value.slice(names.length)]);
      return object.encode(Object.fromEntries(entries));
    },
    decode(value) {
      const decoded = object.decode(value);
      if (!isObject(decoded) || Object.keys(decoded).some((key) => key !== "rest" && !names.includes(key)))
        return value;
      const rest = Array.isArray(decoded.rest) ? decoded.rest : [];
      const length = rest.length > 0 ? names.length : names.findLastIndex((name) => name in decoded) + 1;
      // A gap must not shift later items into the wrong position.
      return [...names.slice(0, length).map((name) => decoded[name] ?? null), ...rest];
    },
  };
}
