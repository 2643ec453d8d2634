// A draft is the value being edited, with a `Typed` wherever a person has typed something that has yet to be read.
// What nobody touched is sent back exactly as it came, fields that the form does not show included.
import { isRecord } from "../ui/format.ts";
import { type JsonSchema, shapeOf } from "./shape.ts";

export class Typed {
  readonly text: string;
  readonly as: "number" | "json";

  constructor(text: string, as: "number" | "json") {
    this.text = text;
    this.as = as;
  }
}

export type Problems = Map<string, string>;

/** As the gateway names a field in its refusals. */
export function fieldUnder(field: string, key: string | number): string {
  return typeof key === "number" ? `${field}[${key}]` : `${field}${field && "."}${key}`;
}

/** What a form starts with. Nothing is chosen for the user but a schema's own default. */
export function blank(schema: JsonSchema, root: JsonSchema, depth = 0): unknown {
  const shape = shapeOf(schema, root);
  if (shape.schema.default !== undefined) return shape.schema.default;
  if (shape.control === "choice" && shape.options.length === 1) return shape.options[0];
  if (shape.isNullable && depth > 0) return null;
  if (shape.control === "text") return "";
  if (shape.control === "list") return [];
  if (shape.control === "json" && shape.schema.type === "object") return {};
  // A schema may require itself.
  if (shape.control !== "object" || depth > 10) return undefined;
  const { properties = {}, required = [] } = shape.schema;
  const fields = Object.entries(properties).map(([key, field]) => [
    key,
    required.includes(key) ? blank(field, root, depth + 1) : shapeOf(field, root).schema.default,
  ]);
  return Object.fromEntries(fields);
}

/** As much of what an approval shows as its edit can start from. The two need not have one shape. */
export function editable(shown: unknown, root: JsonSchema): unknown {
  const { control, schema } = shapeOf(root, root);
  const types: Partial<Record<typeof control, string>> = { text: "string", number: "number" };
  if (types[control]) return typeof shown === types[control] ? shown : undefined;
  if (control === "list") return Array.isArray(shown) ? shown : undefined;
  if (control !== "object") return shown;
  if (!isRecord(shown)) return undefined;
  const isTaken = (key: string) => schema.additionalProperties !== false || Object.hasOwn(schema.properties ?? {}, key);
  return Object.fromEntries(Object.entries(shown).filter(([key]) => isTaken(key)));
}

export function read(draft: unknown, problems: Problems, field = ""): unknown {
  if (draft instanceof Typed) {
    try {
      return draft.as === "number" ? readNumber(draft.text) : readJson(draft.text);
    } catch (error) {
      problems.set(field, (error as Error).message);
      return undefined;
    }
  }
  if (Array.isArray(draft)) return draft.map((item, index) => read(item, problems, fieldUnder(field, index)));
  if (!isRecord(draft)) return draft;
  return Object.fromEntries(
    Object.entries(draft).map(([key, part]) => [key, read(part, problems, fieldUnder(field, key))]),
  );
}

function readNumber(typed: string): number {
  // A Chinese or Japanese keyboard gives full-width digits.
  const text = typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace("\u2212", "-")
    .trim();
  // "1,250" is two different amounts in two countries.
  if (text.includes(",")) throw new Error("Write it without a comma, as in 1250.5");
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) throw new Error("Write a number, as in 1250.5");
  return exactly(Number(text), text);
}

function readJson(text: string): unknown {
  if (text.trim() === "") return undefined;
  try {
    return JSON.parse(text.trim(), (_key, value, { source = "" }: { source?: string } = {}) =>
      typeof value === "number" ? exactly(value, source) : value,
    );
  } catch (error) {
    throw error instanceof SyntaxError ? new Error(`This is not JSON. ${error.message}`) : error;
  }
}

/** A long id, read as a number, would silently become a neighbouring one. */
function exactly(value: number, source: string): number {
  if (Number.isFinite(value) && (!/^[+-]?\d{16,}$/.test(source) || BigInt(source) === BigInt(value))) return value;
  throw new Error(`${source.slice(0, 40)} has more digits than a number can hold`);
}
