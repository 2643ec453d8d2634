import { unescape as unescapeUrl } from "node:querystring";
import { DEFS, hasType, isObject, type JsonObject, mapValues, own, type Schema, typesOf } from "./json.ts";
import { claimName } from "./names.ts";

const MAX_DEPTH = 200;
const TYPES = new Map(
  Object.entries({
    object: "object dict map hashmap",
    array: "array tuple list set arraylist",
    string: "string str char text",
    number: "number float double decimal",
    integer: "integer int long",
    boolean: "boolean bool",
    null: "null none",
  }).flatMap(([type, spellings]) => spellings.split(" ").map((spelling) => [spelling, type] as const)),
);
const ONE_SCHEMA = ["not", "if", "then", "else", "contains", "propertyNames"];
const SCHEMA_OR_FALSE = ["items", "additionalProperties", "unevaluatedProperties", "unevaluatedItems"];
const SCHEMA_LISTS = ["anyOf", "oneOf", "allOf", "prefixItems"];
const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"];
const NUMBERS = (
  "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength " +
  "minItems maxItems minContains maxContains minProperties maxProperties"
).split(" ");
const TEXTS = ["description", "title", "format"];
const AS_GIVEN = ["const", "default", "examples", "uniqueItems", "dependentRequired"];

/** Turns a schema as found in the wild into JSON Schema 2020-12 whose references all lead to its own `$defs`. */
export function normalize(source: unknown, notes: Set<string>): Schema {
  const names = new Map<unknown, string>();
  const taken = new Set(["__proto__"]);

  function reference(ref: string, path: string): string | undefined {
    const target = resolve(source, ref);
    if (target === undefined) {
      notes.add(`${path}: the reference ${ref} leads nowhere in this schema, so any value is taken.`);
      return undefined;
    }
    const label = (ref.split("/").at(-1) ?? "").replace(/\W/g, "") || "root";
    if (!names.has(target)) names.set(target, claimName(label, taken));
    return DEFS + names.get(target);
  }

  function visit(given: unknown, path: string, depth: number): Schema {
    if (depth > MAX_DEPTH) throw new RangeError(`The schema is nested over ${MAX_DEPTH} deep. Use $ref for recursion.`);
    if (given === false) return { not: {} };
    if (typeof given === "string") return visit({ type: given }, path, depth);
    if (!isObject(given)) return {};
    const node = modernize(given);
    const schema: Schema = {};
    const child = (value: unknown, step: string) => visit(value, `${path}/${step}`, depth + 1);
    for (const [key, value] of Object.entries(node)) {
      if (value === undefined) continue;
      if (key === "type") Object.assign(schema, readType(value, path, notes));
      else if (key === "$ref" && typeof value === "string") {
        const $ref = reference(value, path);
        if ($ref) schema.$ref = $ref;
      } else if (ONE_SCHEMA.includes(key)) schema[key] = child(value, key);
      else if (SCHEMA_OR_FALSE.includes(key)) schema[key] = value === false ? false : child(value, key);
      else if (SCHEMA_LISTS.includes(key) && Array.isArray(value)) {
        if (value.length > 0) schema[key] = value.map((item, index) => child(item, `${key}/${index}`));
      } else if (SCHEMA_MAPS.includes(key) && isObject(value)) {
        schema[key] = mapValues(value, (item, name) => child(item, key === "properties" ? name : `${key}/${name}`));
      } else if (NUMBERS.includes(key) && Number.isFinite(Number.parseFloat(String(value)))) {
        schema[key] = Number.parseFloat(String(value));
      } else if (key === "pattern" && typeof value === "string" && unicodePattern(value) !== undefined) {
        schema.pattern = unicodePattern(value);
      } else if (key === "required" && Array.isArray(value)) schema.required = [...new Set(value.map(String))];
      else if (key === "enum" && Array.isArray(value) && value.length > 0) schema.enum = [...new Set(value)];
      else if (AS_GIVEN.includes(key) || (TEXTS.includes(key) && typeof value === "string")) schema[key] = value;
      else if (!key.startsWith("$") && key !== "definitions")
        notes.add(`${path}: "${key}" is not understood and was left out.`);
    }
    mendEnum(schema, path, notes);
    return node.nullable === true ? { anyOf: [schema, { type: "null" }] } : schema;
  }

  const root = visit(source, "#", 0);
  const definitions: Record<string, Schema> = {};
  // Visiting a definition can add more of them, which the iterator then reaches.
  for (const [target, name] of names) definitions[name] = visit(target, DEFS + name, 0);
  cutEmptyCycles(definitions, notes);
  return names.size > 0 ? { ...root, $defs: definitions } : root;
}

/** A copy of a normalized schema, with `map` applied to each schema directly inside it. */
export function mapChildren(schema: Schema, map: (child: Schema) => Schema): Schema {
  return mapValues(schema, (value, key) => {
    if (SCHEMA_LISTS.includes(key)) return (value as Schema[]).map(map);
    if (SCHEMA_MAPS.includes(key)) return mapValues(value as Record<string, Schema>, map);
    return (ONE_SCHEMA.includes(key) || SCHEMA_OR_FALSE.includes(key)) && isObject(value) ? map(value) : value;
  });
}

/** Respells what drafts 3 to 7 and OpenAPI write differently. */
function modernize(given: JsonObject): JsonObject {
  const { additionalItems, dependencies, ...node } = given;
  if (Array.isArray(node.items)) Object.assign(node, { prefixItems: node.items, items: additionalItems });
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (node[flag] === true) Object.assign(node, { [flag]: node[bound], [bound]: undefined });
  }
  if (isObject(dependencies)) {
    node.dependentSchemas = mapValues(dependencies, (needs) => (Array.isArray(needs) ? { required: needs } : needs));
  }
  if (isObject(node.properties)) {
    const flagged = Object.entries(node.properties).filter(([, value]) => isObject(value) && value.required === true);
    const listed = Array.isArray(node.required) ? node.required : [];
    if (flagged.length > 0) node.required = [...listed, ...flagged.map(([name]) => name)];
  }
  return node;
}

function readType(given: unknown, path: string, notes: Set<string>): Schema {
  const types = new Set<string>();
  for (const spelling of [given].flat().map(String)) {
    const type = TYPES.get(spelling.toLowerCase());
    if (type !== spelling) notes.add(`${path}: the type "${spelling}" was read as ${type ?? "any value"}.`);
    if (type === undefined) return {};
    types.add(type);
  }
  return types.size === 0 ? {} : { type: types.size === 1 ? [...types][0] : [...types] };
}

/** No value fits an enum that contradicts its type, which cannot be what the author meant. */
function mendEnum(schema: Schema, path: string, notes: Set<string>): void {
  const types = typesOf(schema);
  if (!schema.enum || types.length === 0) return;
  if (schema.enum.some((value) => types.some((type) => hasType(value, type)))) return;
  if (schema.type === "array") {
    schema.items = { ...schema.items, enum: schema.enum };
    delete schema.enum;
    notes.add(`${path}: the enum was taken to describe the array's items.`);
    mendEnum(schema.items, `${path}/items`, notes);
  } else {
    delete schema.type;
    notes.add(`${path}: the type contradicts the enum and was left out.`);
  }
}

const FOREIGN_SYNTAX = new Map([
  ["\\A", "^"],
  ["\\Z", "$"],
  ["\\z", "$"],
  ["(?P<", "(?<"],
  ["-", "\\x2d"],
]);

/** Patterns are run in Unicode mode, which refuses what other languages allow: `\_`, `[\w-.]`, `\A` or `(?P<name>`. */
function unicodePattern(pattern: string): string | undefined {
  const escaped = pattern.replace(/\\[\s\S]|\(\?P<|(?<=\\[dsw])-|-(?=\\[dsw])/g, (found) =>
    /^\\[ !"#%&',\-:;<=>@_`~]/.test(found)
      ? `\\x${found.charCodeAt(1).toString(16)}`
      : (FOREIGN_SYNTAX.get(found) ?? found),
  );
  return [pattern, escaped].find((candidate) => {
    try {
      return Boolean(new RegExp(candidate, "u"));
    } catch {
      return false;
    }
  });
}

function resolve(root: unknown, ref: string): unknown {
  if (!isObject(root)) return undefined;
  const local = typeof root.$id === "string" && ref.startsWith(root.$id) ? ref.slice(root.$id.length) || "#" : ref;
  if (local !== "#" && !local.startsWith("#/")) {
    const definitions = [root.$defs, root.definitions].filter(isObject).flatMap(Object.values);
    return [root, ...definitions].find((node) => isObject(node) && (node.$id === ref || `#${node.$anchor}` === ref));
  }
  let target: unknown = root;
  for (const step of local.split("/").slice(1)) {
    if (typeof target !== "object" || target === null) return undefined;
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    target = own(target as JsonObject, key) ?? own(target as JsonObject, unescapeUrl(key));
  }
  return target;
}

/** A definition that reaches itself without entering a property or item would be validated for ever. */
function cutEmptyCycles(definitions: Record<string, Schema>, notes: Set<string>): void {
  const states = new Map<string, "open" | "done">();
  function follow(schema: Schema): void {
    const name = schema.$ref?.slice(DEFS.length);
    if (name !== undefined && states.get(name) === "open") {
      delete schema.$ref;
      notes.add(`${DEFS}${name}: it is defined as itself, so any value is taken.`);
    } else if (name !== undefined && !states.has(name)) {
      states.set(name, "open");
      follow(definitions[name] ?? {});
      states.set(name, "done");
    }
    const { anyOf, oneOf, allOf, not, dependentSchemas } = schema;
    const inPlace = [
      anyOf,
      oneOf,
      allOf,
      not,
      schema.if,
      schema.then,
      schema.else,
      Object.values(dependentSchemas ?? {}),
    ];
    for (const part of inPlace.flat()) if (part) follow(part as Schema);
  }
  for (const name of Object.keys(definitions)) follow({ $ref: DEFS + name });
}
