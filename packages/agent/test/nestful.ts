import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type AnyTask, jsonSchema, tool } from "@ptc/core";
import { Ajv } from "ajv";

// NESTFUL, by IBM Research (Basu et al., arXiv:2409.03797, Apache-2.0), in the planner's terms. It records no
// results, so each tool answers with a placeholder for every field that it declares.

interface Field {
  type?: string;
  description?: string;
  required?: boolean;
  enum?: unknown[];
  allowed_values?: unknown[];
  properties?: Fields;
  items?: Field;
}
type Fields = Record<string, Field>;
type Inputs = Partial<Record<"parameters" | "query_parameters" | "path_parameters", Fields>>;
type ToolRow = Inputs & { subset: string; name: string; description: string; output_parameters: Fields };
type PlanRow = {
  id: string;
  subset: string;
  input: string;
  output: { name: string; arguments: object; label: string }[];
};

export interface NestfulCase {
  id: string;
  request: string;
  /** The arguments of `run_plan`. */
  plan: { steps: { id: string; tool: string; input: unknown }[]; show: string[] };
  /** Those that the plan names, where they are defined. */
  tools: AnyTask[];
}

const REFERENCE = /\$(var\d+)([^$"]*)\$/g;
const TYPES = ["string", "number", "integer", "boolean", "array", "object"];
const ajv = new Ajv({ allErrors: true, strict: false });

/** `onCall` is awaited in each call, so that it can count or delay them. */
export function nestfulCases(
  folder: string,
  onCall: (tool: string, input: unknown) => unknown = () => {},
): NestfulCase[] {
  const rows = (file: string) =>
    readFileSync(join(folder, file), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const tools = new Map(rows("tools.jsonl").map((row: ToolRow) => [`${row.subset}/${row.name}`, toTool(row, onCall)]));
  return rows("plans.jsonl").map(({ id, subset, input, output }: PlanRow) => {
    const calls = output.slice(0, -1);
    const steps = calls.map((call) => ({
      id: call.label,
      tool: call.name,
      input: JSON.parse(JSON.stringify(call.arguments).replace(REFERENCE, "{{$1$2}}")),
    }));
    // The closing entry is the shape of the answer, so the steps that it names are those to read.
    const show = [...JSON.stringify(output.at(-1)).matchAll(REFERENCE)].map((match) => match[1] as string);
    const named = new Set(calls.flatMap(({ name }) => tools.get(`${subset}/${name}`) ?? []));
    return { id, request: input, plan: { steps, show: [...new Set(show)] }, tools: [...named] };
  });
}

function toTool(row: ToolRow, onCall: (tool: string, input: unknown) => unknown): AnyTask {
  const output = { type: "object", properties: row.output_parameters };
  return tool({
    name: row.name,
    description: row.description,
    kind: "read",
    input: schemaOf({
      type: "object",
      properties: { ...row.path_parameters, ...row.query_parameters, ...row.parameters },
    }),
    output: schemaOf(output),
    async run(input) {
      await onCall(row.name, input);
      return placeholder(output, row.name);
    },
  });
}

function schemaOf(field: Field) {
  const schema = toJsonSchema(field);
  const fits = ajv.compile(schema);
  return jsonSchema(schema, (value) => (fits(value) ? [] : [ajv.errorsText(fits.errors, { dataVar: "input" })]));
}

function typeOf({ type = "" }: Field): string {
  const lower = type.toLowerCase().replace("float", "number");
  return TYPES.includes(lower) ? lower : "string";
}

function toJsonSchema(field: Field): object {
  const { description, properties, items } = field;
  const values = field.enum ?? field.allowed_values;
  const fields = Object.entries(properties ?? {});
  return {
    type: typeOf(field),
    ...(description && { description }),
    ...(Array.isArray(values) && values.length > 0 && typeOf(field) === "string" && { enum: values }),
    ...(items && { items: toJsonSchema(items) }),
    ...(properties && {
      properties: Object.fromEntries(fields.map(([name, inner]) => [name, toJsonSchema(inner)])),
      required: fields.filter(([, inner]) => inner.required === true).map(([name]) => name),
    }),
  };
}

function placeholder(field: Field, name: string): unknown {
  const type = typeOf(field);
  if (type === "array") return [placeholder(field.items ?? {}, name)];
  if (type === "object")
    return Object.fromEntries(
      Object.entries(field.properties ?? {}).map(([key, inner]) => [key, placeholder(inner, key)]),
    );
  return type === "string" ? `<${name}>` : type === "boolean" || 1;
}
