import { isObject, own, type Schema } from "../json.ts";
import { claimName, legalName } from "../names.ts";
import { type Codec, closedObject, jsonText, type Place, type Rewriter } from "./codec.ts";
import { anyOf } from "./unions.ts";

interface Field {
  name: string;
  wireName: string;
  codec: Codec;
  required: boolean;
  /** A null on the wire says that the property is left out. */
  nullIsAbsent: boolean;
}

const isNever = (schema: Schema) => isObject(schema.not) && Object.keys(schema.not).length === 0;

/** Whether an object names no properties and yet takes some. */
export function isMap(schema: Schema): boolean {
  const named = Object.keys(schema.properties ?? {}).length + (schema.required?.length ?? 0);
  return named === 0 && (schema.additionalProperties !== false || schema.patternProperties !== undefined);
}

export function rewriteObject(rewriter: Rewriter, schema: Schema, place: Place): Codec {
  if (isMap(schema)) return entryList(rewriter, schema, place);
  const inside = (name: string) => ({ path: `${place.path}/${name}`, depth: place.depth + 1 });
  const required = new Set(schema.required);
  const names = new Set([...Object.keys(schema.properties ?? {}), ...required]);
  const taken = new Set(names);
  const nameRules = rewriter.rules.propertyName;
  const fields: Field[] = [];
  for (const name of names) {
    const source = own(schema.properties, name) ?? (schema.additionalProperties || {});
    if (isNever(source)) continue;
    let codec = rewriter.rewrite(source, inside(name));
    let wireName = nameRules ? legalName(name, nameRules) : name;
    if (wireName !== name) {
      wireName = claimName(wireName, taken, nameRules?.maxLength);
      codec = rewriter.explain(codec, `Stands for ${JSON.stringify(name)}.`);
      rewriter.note(inside(name), `is named ${wireName}.`);
    }
    const takesNull = !required.has(name) && rewriter.source.accepts(source, null);
    if (!required.has(name) && rewriter.rules.optional === "nullable") {
      fields.push({ name, wireName, codec: nullable(rewriter, codec, takesNull), required: true, nullIsAbsent: true });
      rewriter.note(inside(name), "is optional, so null stands for leaving it out.");
    } else {
      fields.push({
        name,
        wireName,
        codec,
        required: required.has(name),
        nullIsAbsent: !required.has(name) && !takesNull,
      });
    }
  }
  // Zod writes a record over an enum as a map that requires every key that it allows.
  const namesAll = schema.propertyNames?.enum?.every((name) => names.has(String(name)));
  if (namesAll) return record(rewriter, fields);
  if (schema.additionalProperties || schema.patternProperties) {
    const wireName = rewriter.spareName("other_properties");
    return record(rewriter, fields, { wireName, codec: entryList(rewriter, schema, inside(wireName)) });
  }
  if (schema.additionalProperties !== false) rewriter.note(place, "is closed to properties that it does not name.");
  return record(rewriter, fields);
}

function record(rewriter: Rewriter, fields: Field[], others?: { wireName: string; codec: Codec }): Codec {
  const allRequired = rewriter.rules.optional === "nullable";
  const byName = new Map(fields.map((field) => [field.name, field]));
  const byWireName = new Map(fields.map((field) => [field.wireName, field]));
  const properties = Object.fromEntries(fields.map((field) => [field.wireName, field.codec.schema]));
  const required = fields.filter((field) => field.required).map((field) => field.wireName);
  if (others) {
    properties[others.wireName] = others.codec.schema;
    if (allRequired) required.push(others.wireName);
  }
  return {
    schema: closedObject(properties, required),
    reshapes: others !== undefined || fields.some((field) => field.codec.reshapes || field.name !== field.wireName),
    encode(value) {
      if (!isObject(value)) return value;
      const entries = fields.flatMap(({ name, wireName, codec, nullIsAbsent }): [string, unknown][] => {
        if (own(value, name) !== undefined) return [[wireName, codec.encode(value[name])]];
        return allRequired && nullIsAbsent ? [[wireName, null]] : [];
      });
      const unnamed = Object.entries(value).filter(([name]) => !byName.has(name));
      if (!others) return Object.fromEntries([...entries, ...unnamed]);
      if (allRequired || unnamed.length > 0)
        entries.push([others.wireName, others.codec.encode(Object.fromEntries(unnamed))]);
      return Object.fromEntries(entries);
    },
    decode(value) {
      if (!isObject(value)) return value;
      const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
        const field = byWireName.get(key) ?? byName.get(key);
        if (field) return item === null && field.nullIsAbsent ? [] : [[field.name, field.codec.decode(item)]];
        if (key !== others?.wireName) return [[key, item]];
        const unnamed = others.codec.decode(item ?? []);
        return isObject(unnamed) ? Object.entries(unnamed).filter(([name]) => !byName.has(name)) : [[key, item]];
      });
      return Object.fromEntries(entries);
    },
  };
}

/**
 * Models write null for whatever they have no use for. Where null is also a value, and may well
 * clear a field, it has to be asked for with a marker.
 */
function nullable(rewriter: Rewriter, codec: Codec, takesNull: boolean): Codec {
  const { description, ...shape } = codec.schema;
  const marker = takesNull && codec.encode(null) === null ? rewriter.spareName("set_to_null") : undefined;
  const branches = [shape, ...(marker ? [closedObject({ [marker]: { type: "boolean", enum: [true] } })] : [])];
  return {
    schema: { ...anyOf([...branches, { type: "null" }]), ...(description && { description }) },
    reshapes: true,
    encode: (value) => (marker && value === null ? { [marker]: true } : codec.encode(value)),
    decode: (value) => (marker && isObject(value) && value[marker] === true ? null : codec.decode(value)),
  };
}

/** The properties that an object does not name, as a list of `{ key, value }`. */
function entryList(rewriter: Rewriter, schema: Schema, place: Place): Codec {
  const inside = { path: `${place.path}/*`, depth: place.depth + 1 };
  const patterns = Object.keys(schema.patternProperties ?? {});
  const sources = Object.values(schema.patternProperties ?? {});
  if (schema.additionalProperties || patterns.length === 0) sources.push(schema.additionalProperties || {});
  if (place.depth >= (rewriter.rules.maxObjectDepth ?? Number.POSITIVE_INFINITY)) {
    return jsonText(rewriter, { type: "object", additionalProperties: { anyOf: sources } }, place);
  }
  const values = rewriter.rewrite({ anyOf: sources }, inside);
  const keyPattern = patterns.length > 0 && !schema.additionalProperties ? { pattern: patterns.join("|") } : {};
  const keys = rewriter.rewrite({ ...keyPattern, ...schema.propertyNames, type: "string" }, inside);
  const isEntry = (item: unknown): item is { key: string; value: unknown } =>
    isObject(item) && typeof item.key === "string" && Object.hasOwn(item, "value");
  rewriter.note(place, "travels as a list of keys and values.");
  return {
    schema: { type: "array", items: closedObject({ key: keys.schema, value: values.schema }) },
    reshapes: true,
    encode: (map) =>
      isObject(map)
        ? Object.entries(map).map(([key, value]) => ({ key: keys.encode(key), value: values.encode(value) }))
        : map,
    decode: (list) =>
      Array.isArray(list) && list.every(isEntry)
        ? Object.fromEntries(list.map(({ key, value }) => [keys.decode(key), values.decode(value)]))
        : list,
  };
}
