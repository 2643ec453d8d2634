interface JsonSchema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  $ref?: string;
}

const MAX_DEPTH = 3;

/** A JSON Schema in brief, as TypeScript would write it. Constraints are left out. */
export function schemaText(given: object, depth = 0): string {
  const schema: JsonSchema = Object(given);
  const inner = (part: JsonSchema = {}) => schemaText(part, depth + 1);
  const options = schema.anyOf ?? schema.oneOf;
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (depth > MAX_DEPTH && (options || schema.allOf || schema.properties || schema.items)) return "…";
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(
      ([name, field]) =>
        `${name}${Array.isArray(schema.required) && schema.required.includes(name) ? "" : "?"}: ${inner(field)}`,
    );
    return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
  }
  if (options) return options.map(inner).join(" | ");
  if (schema.allOf) return schema.allOf.map(inner).join(" & ");
  if (schema.type === "array") return `Array<${inner(schema.items)}>`;
  if (schema.$ref) return schema.$ref === "#" ? "itself" : schema.$ref.slice(schema.$ref.lastIndexOf("/") + 1);
  return [schema.type ?? "any"].flat().join(" | ");
}
