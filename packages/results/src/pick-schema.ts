import { PtcError, type Schema } from "@ptc/core";
import { fieldName, misuse } from "./errors.ts";
import { Reader } from "./read.ts";
import { isFields, isList, mapFields, type Tree } from "./tree.ts";

const MAX_PROBLEMS = 5;

interface Standard {
  validate(value: unknown): Validation | Promise<Validation>;
  jsonSchema?: { output(options: object): JsonSchema };
}
interface Validation {
  value?: unknown;
  issues?: readonly { message: string; path?: readonly (PropertyKey | { key: PropertyKey })[] }[];
}
interface JsonSchema {
  type?: unknown;
  $ref?: string;
  properties?: Record<string, JsonSchema>;
  patternProperties?: object;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  allOf?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
}

export function isSchema(value: unknown): value is Schema<unknown> {
  return (value as Partial<Schema<unknown>> | undefined)?.["~standard"] !== undefined;
}

export function pickSchema(result: unknown, schema: Schema<unknown>): Tree {
  const standard = schema["~standard"] as Standard;
  const checked = standard.validate(result);
  if (checked instanceof Promise) {
    checked.catch(() => {});
    throw misuse("pick() needs a schema that neither waits nor throws. Put such checks in the tool's output schema.");
  }
  if (checked.issues) throw misfit(checked.issues);

  const tree = new Reader().read(checked.value);
  // Zod has dropped the other fields by now, but most validators leave them in.
  const json = standard.jsonSchema?.output({ target: "draft-2020-12", libraryOptions: { unrepresentable: "any" } });
  return json ? keepDeclared(tree, [json], json) : tree;
}

function misfit(issues: NonNullable<Validation["issues"]>): PtcError {
  const problems = issues.slice(0, MAX_PROBLEMS).map(({ message, path = [] }) => {
    const field = fieldName(path.map((part) => (typeof part === "object" ? part.key : part)));
    return field ? `${field}: ${message}` : message;
  });
  if (issues.length > MAX_PROBLEMS) problems.push(`and ${issues.length - MAX_PROBLEMS} more`);
  return new PtcError("missing_field", `The result lacks what its schema asks for. ${problems.join("; ")}`);
}

/** Keeps a field that any of the schemas, or any of their branches, provides for. */
function keepDeclared(tree: Tree, schemas: JsonSchema[], root: JsonSchema): Tree {
  if (schemas.length === 0 || !(isList(tree) || isFields(tree))) return tree;
  const all = branchesOf(schemas, root);
  if (isList(tree)) {
    const ofItem = (index: number) => all.flatMap(({ prefixItems, items }) => prefixItems?.[index] ?? items ?? []);
    return { ...tree, items: tree.items.map((item, index) => keepDeclared(item, ofItem(index), root)) };
  }
  if (!all.some(({ properties, additionalProperties }) => properties ?? additionalProperties)) return tree;
  return mapFields(tree, (value, name) => {
    const declared = all.flatMap((schema) => fieldSchema(schema, name) ?? []);
    return declared.length > 0 ? keepDeclared(value, declared, root) : undefined;
  });
}

function fieldSchema({ properties = {}, patternProperties, additionalProperties }: JsonSchema, name: string) {
  if (Object.hasOwn(properties, name)) return properties[name];
  if (patternProperties || additionalProperties === true) return {};
  return additionalProperties || undefined;
}

function branchesOf(schemas: JsonSchema[], root: JsonSchema): JsonSchema[] {
  const all = new Set(schemas);
  for (const { $ref, allOf = [], anyOf = [], oneOf = [] } of all) {
    for (const branch of [...allOf, ...anyOf, ...oneOf]) all.add(branch);
    if ($ref?.startsWith("#")) all.add(resolve($ref, root));
  }
  return [...all];
}

function resolve(pointer: string, root: JsonSchema): JsonSchema {
  const names = pointer.split("/").map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
  return names.slice(1).reduce((schema, name) => (schema as Record<string, JsonSchema>)[name] ?? {}, root);
}
