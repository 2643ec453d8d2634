import { isRecord } from "../ui/format.ts";

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  examples?: unknown[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  format?: string;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

/** The control that edits a schema's values. What no control can express whole is edited as JSON. */
export type Shape = { schema: JsonSchema; isNullable: boolean } & (
  | { control: "text" | "number" | "object" | "list" | "json" | "any" }
  | { control: "choice"; options: unknown[] }
  | { control: "variants"; tag: string; variants: JsonSchema[] }
);

const MAX_HOPS = 20;

export function shapeOf(given: JsonSchema, root: JsonSchema, hops = 0): Shape {
  const schema = resolve(given, root);
  const union = (schema.anyOf ?? schema.oneOf)?.map((member) => resolve(member, root));
  const types = [schema.type ?? []].flat();
  const isNullable = types.includes("null") || Boolean(union?.some(({ type }) => type === "null"));
  const known = { schema, isNullable };

  if (union) {
    const members = union.filter(({ type }) => type !== "null");
    const options = union.map(optionsOf);
    if (options.every(Boolean)) return { ...known, control: "choice", options: options.flat() };
    if (members.length === 1 && hops < MAX_HOPS) {
      const { anyOf: _, oneOf: __, ...notes } = schema;
      return { ...shapeOf({ ...members[0], ...notes }, root, hops + 1), isNullable };
    }
    const tag = Object.keys(members[0]?.properties ?? {}).find((key) => tellsApart(key, members));
    return tag ? { ...known, control: "variants", tag, variants: members } : { ...known, control: "json" };
  }

  const options = optionsOf(schema);
  if (options) return { ...known, control: "choice", options };
  const [type, ...others] = types.filter((name) => name !== "null");
  if (others.length > 0 || schema.allOf || schema.$ref) return { ...known, control: "json" };
  if (type === "string") return { ...known, control: "text" };
  if (type === "number" || type === "integer") return { ...known, control: "number" };
  if (type === "array" && isRecord(schema.items) && !schema.prefixItems) return { ...known, control: "list" };
  if (schema.properties) return { ...known, control: "object" };
  return { ...known, control: type ? "json" : "any" };
}

function optionsOf(schema: JsonSchema): unknown[] | undefined {
  if ("const" in schema) return [schema.const];
  if (schema.type === "null") return [null];
  return schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
}

function tellsApart(key: string, members: JsonSchema[]): boolean {
  const tags = members.map(({ properties }) => properties?.[key]?.const);
  return !tags.includes(undefined) && new Set(tags).size === tags.length;
}

function resolve(given: JsonSchema, root: JsonSchema): JsonSchema {
  let schema: JsonSchema = isRecord(given) ? given : {};
  for (let hops = 0; schema.$ref?.startsWith("#") && hops < MAX_HOPS; hops++) {
    const { $ref, ...notes } = schema;
    const steps = $ref.split("/").slice(1);
    const target = steps.reduce<unknown>(
      (holder, step) => (holder as Record<string, unknown>)?.[step.replaceAll("~1", "/").replaceAll("~0", "~")],
      root,
    );
    if (!isRecord(target)) break;
    schema = { ...target, ...notes };
  }
  return schema;
}
