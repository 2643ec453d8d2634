import type { Schema } from "@ptc/core";

/** A part of a table's input or output that a column can be named after. */
export interface Field {
  /** Empty where the value is no object. */
  path: string[];
  title: string | undefined;
  /** Of the value, or of a list's items. */
  type: "number" | "date" | "text" | "choice" | "other";
  isList: boolean;
  isInteger: boolean;
  /** The class that a value has, where JSON lacks it. */
  native: "date" | "bigint" | undefined;
  hasTime: boolean;
  choices: (string | number | boolean)[] | undefined;
  /** The numbers that the schema allows. */
  bounds: Span;
  isOptional: boolean;
  isNullable: boolean;
}

export interface Span {
  from: number;
  to: number;
  hasFrom: boolean;
  hasTo: boolean;
}

export const EVERY_NUMBER: Span = { from: -Infinity, to: Infinity, hasFrom: false, hasTo: false };

interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  type?: string | string[];
  title?: string;
  format?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  native?: Field["native"];
}

/** Bounds the walk of a schema that refers to itself. */
const MAX_DEPTH = 4;

/** `side` is "output" for what the schema gives, and "input" for what it takes. */
export function fieldsOf(schema: Schema<unknown>, side: "input" | "output"): Field[] {
  const { jsonSchema } = schema["~standard"] as { jsonSchema?: Record<string, (options: object) => JsonSchema> };
  const libraryOptions = { unrepresentable: "any", override: markNative };
  const root = jsonSchema?.[side]?.({ target: "draft-2020-12", libraryOptions }) ?? {};
  return fieldsIn([root], [], false, root);
}

/** JSON Schema has no word for a Date or a bigint, but Zod can be asked. */
function markNative({ zodSchema, jsonSchema }: { zodSchema: { def?: { type: string } }; jsonSchema: JsonSchema }) {
  const type = zodSchema.def?.type;
  if (type === "date") Object.assign(jsonSchema, { type: "string", format: "date-time", native: type });
  if (type === "bigint") Object.assign(jsonSchema, { type: "integer", native: type });
}

function fieldsIn(schemas: JsonSchema[], path: string[], isOptional: boolean, root: JsonSchema): Field[] {
  const all = schemas.flatMap((schema) => alternativesOf(schema, root));
  const forms = all.filter(({ type }) => type !== "null");
  const isNullable = forms.length < all.length || forms.some((form) => form.enum?.includes(null));
  if (forms.length > 0 && forms.every(({ properties }) => properties) && path.length < MAX_DEPTH) {
    const keys = new Set(forms.flatMap(({ properties }) => Object.keys(properties ?? {})));
    return [...keys].flatMap((key) => {
      const mayLack = isOptional || isNullable || !forms.every(({ required }) => required?.includes(key));
      const inner = forms.flatMap(({ properties }) => properties?.[key] ?? []);
      return fieldsIn(inner, [...path, key], mayLack, root);
    });
  }
  const isList = forms.length > 0 && forms.every(({ type }) => type === "array");
  const values = isList ? forms.flatMap(({ items }) => alternativesOf(items ?? {}, root)) : forms;
  const title = [...schemas, ...forms].find((schema) => schema.title)?.title;
  return [{ path, title, isList, isOptional, isNullable, ...typeOf(values) }];
}

function alternativesOf(schema: JsonSchema, root: JsonSchema, depth = 0): JsonSchema[] {
  const { $ref, anyOf, oneOf, allOf, type } = schema;
  const expand = (inner: JsonSchema | undefined) => (depth > 8 ? [{}] : alternativesOf(inner ?? {}, root, depth + 1));
  if ($ref) return expand($ref === "#" ? root : root.$defs?.[$ref.slice("#/$defs/".length)]);
  if (anyOf ?? oneOf) return (anyOf ?? oneOf ?? []).flatMap(expand);
  if (!allOf) return Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : [schema];
  const parts = allOf.flatMap(expand);
  if (!parts.every(({ properties }) => properties)) return [Object.assign({}, schema, ...parts)];
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return [{ properties, required: parts.flatMap(({ required }) => required ?? []) }];
}

function typeOf(forms: JsonSchema[]) {
  const [first = {}] = forms;
  const listed = forms.map((form) => form.enum ?? ("const" in form ? [form.const] : undefined));
  const options = listed.map((values, at) => values ?? (forms[at]?.type === "boolean" ? [true, false] : undefined));
  const choices = options.every(Boolean) ? [...new Set(options.flat())].filter((value) => value !== null) : undefined;
  const allAre = (...types: string[]) => forms.every(({ type }) => types.includes(type as string));

  let type: Field["type"] = "other";
  if (forms.length === 0) type = "other";
  else if (choices) type = choices.every((value) => typeof value === "number") ? "number" : "choice";
  else if (allAre("number", "integer")) type = "number";
  else if (allAre("string")) type = forms.every(({ format }) => /^date(-time)?$/.test(format ?? "")) ? "date" : "text";
  return {
    type,
    choices: choices as Field["choices"],
    isInteger: type === "date" || (choices ? choices.every(Number.isInteger) : allAre("integer")),
    native: first.native,
    hasTime: first.format === "date-time",
    bounds: forms.length === 1 && type === "number" ? boundsOf(first) : EVERY_NUMBER,
  };
}

function boundsOf({ minimum, maximum, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity }: JsonSchema): Span {
  const from = Math.max(minimum ?? -Infinity, exclusiveMinimum);
  const to = Math.min(maximum ?? Infinity, exclusiveMaximum);
  return { from, to, hasFrom: from !== exclusiveMinimum, hasTo: to !== exclusiveMaximum };
}

export function valueAt(value: unknown, { path }: Field): unknown {
  let inner = value;
  for (const key of path) {
    if (typeof inner !== "object" || inner === null || !Object.hasOwn(inner, key)) return undefined;
    inner = (inner as Record<string, unknown>)[key];
  }
  return inner;
}

/** Builds the value that has these fields. */
export function assemble(parts: Iterable<readonly [Field, unknown]>): unknown {
  const whole: Record<string, unknown> = {};
  for (const [{ path }, value] of parts) {
    if (path.length === 0) return value;
    let inner = whole;
    for (const [at, key] of path.entries()) {
      const isLast = at === path.length - 1;
      // Assignment would treat `__proto__` as no field.
      if (isLast || !Object.hasOwn(inner, key))
        Object.defineProperty(inner, key, { value: isLast ? value : {}, enumerable: true, configurable: true });
      inner = inner[key] as Record<string, unknown>;
    }
  }
  return whole;
}
