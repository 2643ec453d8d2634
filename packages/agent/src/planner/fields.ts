import { isRecord, listed } from "../shared/text.ts";

const SAMPLES = { string: "1", number: 1, integer: 1, boolean: true, array: [], object: {} };

/**
 * What a JSON Schema says of a path into its values: that none has it, or a sample of its one type. What the
 * schema leaves open gives neither, and is found out when the step runs.
 */
export function lookUp(root: unknown, fields: readonly string[]): { missing?: string; sample?: unknown } {
  const optionsIn = (schemas: unknown[]) => schemas.flatMap((schema) => optionsOf(schema, root, new Set()));
  let options = optionsIn([root]);
  for (const field of fields) {
    const schemas = options.flatMap((option) => within(option, field) ?? []);
    if (schemas.length === 0) return { missing: `has no field "${field}". ${hintFrom(options)}` };
    options = optionsIn(schemas);
  }
  const [type, another] = new Set(options.flatMap(({ type }) => type ?? "any").filter((type) => type !== "null"));
  return another ? {} : { sample: SAMPLES[type as keyof typeof SAMPLES] };
}

function hintFrom(options: Option[]): string {
  if (options.some(({ type }) => [type].flat().includes("array"))) return "That is a list: give an index, as in [0].";
  return `The fields there are: ${listed(new Set(options.flatMap(({ properties }) => Object.keys(properties ?? {}))))}.`;
}

type Option = Record<string, unknown>;

/** The schemas of which a value may have any one's fields. */
function optionsOf(schema: unknown, root: unknown, seen: Set<unknown>): Option[] {
  if (!isRecord(schema)) return [{}];
  if (seen.has(schema)) return [];
  seen.add(schema);
  const parts = [schema.anyOf, schema.oneOf, schema.allOf].flatMap((list) => list ?? []);
  if (typeof schema.$ref === "string") parts.push(target(schema.$ref, root) as never);
  const own = parts.length === 0 || schema.properties ? [schema] : [];
  return [...own, ...parts.flatMap((part) => optionsOf(part, root, seen))];
}

function target(reference: string, root: unknown): unknown {
  const [base, ...keys] = reference.split("/");
  return base === "#" ? keys.reduce((holder, key) => (holder as Option | undefined)?.[key], root) : undefined;
}

function within(option: Option, field: string): unknown {
  const { type, properties, additionalProperties, patternProperties, prefixItems, items } = option;
  const mayBe = (wanted: string) => type === undefined || [type].flat().includes(wanted);
  if (isRecord(properties) && Object.hasOwn(properties, field)) return properties[field];
  if (mayBe("array") && !properties) {
    if (field === "length") return { type: "integer" };
    if (/^\d+$/.test(field))
      return (prefixItems as unknown[] | undefined)?.[Number(field)] ?? (isRecord(items) ? items : {});
  }
  if (!mayBe("object")) return undefined;
  // A schema that lists fields and is silent on others is all that the model had to go by.
  const isOpen = patternProperties || (additionalProperties !== false && Object.keys(properties ?? {}).length === 0);
  return additionalProperties || (isOpen ? {} : undefined);
}
