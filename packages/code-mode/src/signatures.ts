import type { TaskDescription } from "@ptc/core";

interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Part[];
  oneOf?: Part[];
  allOf?: Part[];
  properties?: Record<string, Part>;
  required?: string[];
  additionalProperties?: Part;
  items?: Part | Part[];
  prefixItems?: Part[];
  [keyword: string]: unknown;
}
type Part = JsonSchema | boolean | undefined;

/** What a type cannot say and a caller must know. */
const NOTED = [
  "format",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "maxLength",
  "maxItems",
  "default",
];

/** The tools as TypeScript declarations, which cost a model far fewer tokens than their JSON Schemas. */
export function signatures(tools: TaskDescription[]): string {
  const aliases: string[] = [];
  const methods = tools.map(({ name, description, kind, inputSchema, outputSchema }) => {
    const [input, output] = [inputSchema, outputSchema].map((schema) => typeOf(schema as Part, aliases));
    const about = comment([description, kind === "write" && "Has side effects."]);
    return `${about && `${about}\n`}${key(name)}(input: ${input}): Promise<${output}>;`;
  });
  return [...aliases, "declare const tools: {", ...methods, "};"].join("\n");
}

/** What `root` refers to is added to `aliases`. */
function typeOf(root: Part, aliases: string[]): string {
  const names = new Map<string, string>();

  function reference(pointer: string): string {
    let name = names.get(pointer);
    if (name) return name;
    const index = aliases.push("") - 1;
    name = `T${index + 1}`;
    names.set(pointer, name);
    aliases[index] = `type ${name} = ${annotated(resolve(root, pointer))};`;
    return name;
  }

  function render(schema: Part): string {
    if (typeof schema !== "object" || schema === null) return schema === false ? "never" : "unknown";
    const types = schema.type ?? (schema.properties ? "object" : []);
    const literals = "const" in schema ? [schema.const] : schema.enum;
    const parts = [
      literals?.map((value) => JSON.stringify(value)) ?? [types].flat().map((type) => ofKind(type, schema)),
      (schema.anyOf ?? schema.oneOf ?? []).map(annotated),
      ...(schema.allOf ?? []).map((part) => [render(part)]),
      schema.$ref === undefined ? [] : [reference(schema.$ref)],
    ].flatMap((union) => [...new Set(union)].join(" | ") || []);
    return parts.length > 1 ? parts.map(grouped).join(" & ") : (parts[0] ?? "unknown");
  }

  function ofKind(type: string, schema: JsonSchema): string {
    if (type === "integer" || type === "float") return "number";
    if (["string", "number", "boolean", "null"].includes(type)) return type;
    // Schemas from elsewhere have other names for these two, such as "dict" and "tuple".
    if (type === "object" || (type !== "array" && schema.properties)) return ofObject(schema);
    if (type !== "array" && !schema.items) return "unknown";
    const tuple = schema.prefixItems ?? schema.items;
    return Array.isArray(tuple) ? `[${tuple.map(annotated).join(", ")}]` : `${grouped(annotated(tuple))}[]`;
  }

  function ofObject({ properties, required = [], additionalProperties: rest }: JsonSchema): string {
    if (!properties) return `Record<string, ${render(rest)}>`;
    const fields = Object.entries(properties).map(([name, field]) => {
      const about = notesOn(field);
      return `${about && `${about} `}${key(name)}${required.includes(name) ? "" : "?"}: ${render(field)}`;
    });
    if (rest) fields.push("[key: string]: unknown");
    return fields.length > 0 ? `{ ${fields.join("; ")} }` : "{}";
  }

  function annotated(schema: Part): string {
    return `${notesOn(schema)} ${render(schema)}`.trimStart();
  }

  return annotated(root);
}

function resolve(root: Part, pointer: string): Part {
  if (!/^#(\/|$)/.test(pointer)) return undefined;
  const steps = pointer.split("/").slice(1);
  return steps.reduce<Part>(
    (part, step) => (part as JsonSchema)?.[step.replaceAll("~1", "/").replaceAll("~0", "~")] as Part,
    root,
  );
}

function notesOn(schema: Part): string {
  if (typeof schema !== "object" || schema === null) return "";
  // Zod bounds every integer by the largest safe one, and spells out each format as a long pattern.
  const isTold = (value: unknown) => value !== undefined && Math.abs(value as number) !== Number.MAX_SAFE_INTEGER;
  const keywords = [...NOTED, ...(schema.format ? [] : ["pattern"])].filter((keyword) => isTold(schema[keyword]));
  const notes = keywords.map((keyword) => `@${keyword} ${JSON.stringify(schema[keyword])}`);
  return comment([schema.description, schema.type === "integer" && "@integer", ...notes]);
}

function comment(parts: (string | false | undefined)[]): string {
  const text = parts.filter(Boolean).join(" ");
  return text && `/** ${text.replace(/\s+/g, " ").replaceAll("*/", "*\\/")} */`;
}

function key(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) && name !== "new" ? name : JSON.stringify(name);
}

function grouped(type: string): string {
  return / [|&] /.test(type) ? `(${type})` : type;
}
