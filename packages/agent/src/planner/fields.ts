import { isRecord, listed } from "../shared/text.ts";

/**
 * Why no value that fits an output's JSON Schema has these fields. What the schema leaves open passes, and is
 * found out when the step runs.
 */
export function missingField(root: unknown, fields: readonly string[]): string | undefined {
  let schemas = [root];
  for (const field of fields) {
    const options = schemas.flatMap((schema) => optionsOf(schema, root, new Set()));
    schemas = options.flatMap((option) => within(option, field) ?? []);
    if (schemas.length > 0) continue;
    const known = new Set(options.flatMap(({ properties }) => Object.keys(properties ?? {})));
    const isList = options.some(({ type }) => [type].flat().includes("array"));
    return `has no field "${field}". ${isList ? "That is a list: give an index, as in [0]." : `The fields there are: ${listed(known)}.`}`;
  }
  return undefined;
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
