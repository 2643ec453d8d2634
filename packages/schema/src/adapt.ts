import { Checker } from "./check.ts";
import type { Dialect, SchemaRules } from "./dialect.ts";
import { DEFS, isObject, type JsonObject, mapValues, type Schema } from "./json.ts";
import { emptySize, excess, measure, type Size } from "./limits.ts";
import { claimName, legalName, shorten } from "./names.ts";
import { normalize } from "./normalize.ts";
import { boxed, type Codec, jsonText, Unfit, unchanged } from "./rewrite/codec.ts";
import { impliedTypes, SchemaRewriter } from "./rewrite/rewriter.ts";

export interface ToolDefinition {
  name: string;
  description?: string | undefined;
  inputSchema: object;
}

export interface AdaptedTool {
  name: string;
  description: string | undefined;
  /** Always an object at the root. */
  schema: Record<string, unknown>;
  /** Whether the vendor can be asked to enforce `schema`. */
  strict: boolean;
  /** Each thing that was changed or lost, with its place. */
  notes: string[];
  /** From the tool's own arguments to those that fit `schema`. */
  encode(args: unknown): unknown;
  /** The way back. Throws an `ArgumentsError` unless the result fits the tool's own schema, or `validate` is false. */
  decode(args: unknown, options?: { validate?: boolean }): unknown;
}

/** A model's arguments do not fit the tool's own schema. */
export class ArgumentsError extends Error {
  override readonly name = "ArgumentsError";
  readonly code = "invalid_arguments";
  readonly problems: string[];

  constructor(tool: string, problems: string[]) {
    super(`The arguments for "${tool}" do not fit its schema. ${problems.join(" ")}`);
    this.problems = problems;
  }
}

/**
 * Rewrites a tool for a vendor.
 *
 * @example
 * const adapted = adaptTool({ name: "orders.find", inputSchema }, dialect);
 * const args = adapted.decode(JSON.parse(call.arguments));
 */
export function adaptTool(tool: ToolDefinition, dialect: Dialect): AdaptedTool {
  return new RequestAdapter(dialect).tool(tool);
}

/** Rewrites the tools of one request. Where limits count for a whole request, earlier tools are strict first. */
export function adaptTools(tools: readonly ToolDefinition[], dialect: Dialect): AdaptedTool[] {
  const adapter = new RequestAdapter(dialect);
  return tools.map((tool) => adapter.tool(tool));
}

interface Rewritten extends Codec {
  notes: Iterable<string>;
}

/** What a server refuses in a tool, whichever dialect it is sent. */
export interface ToolRules {
  reservedNames?: readonly string[] | undefined;
  /** Matches the property names that are taken at the root of a tool's schema. Deeper ones are free. */
  argumentName?: RegExp;
}

/** Keeps count of the names and the allowance for strictness that one request has used. */
export class RequestAdapter {
  readonly #dialect: Dialect;
  readonly #toolRules: ToolRules;
  readonly #names = new Set<string>();
  #used: Size = emptySize();

  constructor(dialect: Dialect, toolRules: ToolRules = {}) {
    this.#dialect = dialect;
    this.#toolRules = toolRules;
  }

  tool(tool: ToolDefinition): AdaptedTool {
    const adapted = this.#adapt(tool, "tool");
    const name = claimName(adapted.name, this.#names, this.#dialect.toolName.maxLength);
    if (name !== tool.name) adapted.notes.unshift(`The tool is named ${name}.`);
    return { ...adapted, name };
  }

  output(output: { name: string; schema: object }): AdaptedTool {
    return this.#adapt({ name: output.name, inputSchema: output.schema }, "output");
  }

  #adapt(tool: ToolDefinition, use: "tool" | "output"): AdaptedTool {
    const dialect = this.#dialect;
    const notes = new Set<string>();
    const source = normalize(tool.inputSchema, notes);
    const offered = declaresNoArguments(source, use)
      ? { ...source, type: "object", additionalProperties: false as const }
      : source;
    const strict = this.#strictly(offered, use, notes);
    const { reservedNames, argumentName } = use === "tool" ? this.#toolRules : {};
    const codec = withLegalArguments(strict ?? loosely(offered, dialect), argumentName);
    const description = tool.description ? shorten(tool.description, dialect.maxDescriptionLength) : tool.description;
    if (description !== tool.description) notes.add("The description was shortened.");
    const checker = new Checker(source.$defs);
    const wireChecker = new Checker(codec.schema.$defs);
    return {
      name: legalName(tool.name, dialect.toolName, reservedNames),
      description,
      schema: codec.schema,
      strict: strict !== undefined,
      notes: [...notes, ...codec.notes],
      encode: codec.encode,
      decode(args, { validate = true } = {}) {
        const decoded = codec.decode(args);
        if (!validate && !codec.reshapes) return decoded;
        const problems = checker.problems(source, decoded);
        if (problems.length === 0) return decoded;
        // A server that enforces nothing may answer in the tool's own shape.
        if (checker.accepts(source, args) && !wireChecker.accepts(codec.schema, args)) return args;
        if (validate) throw new ArgumentsError(tool.name, problems);
        return decoded;
      },
    };
  }

  #strictly(source: Schema, use: "tool" | "output", notes: Set<string>): Rewritten | undefined {
    const rules = this.#dialect.strict;
    if (!rules) return undefined;
    try {
      const codec = rewriteRoot(source, rules, this.#dialect);
      const used = measure(codec.schema, { ...this.#used, tools: this.#used.tools + (use === "tool" ? 1 : 0) });
      const passed = excess(measure(codec.schema, emptySize()), rules.perSchema) ?? excess(used, rules.perRequest);
      if (passed) throw new Unfit(passed);
      this.#used = used;
      return codec;
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      notes.add(`The schema is not strict: ${error.message}.`);
      return undefined;
    }
  }
}

/** At the root of a tool, an object that names nothing is how "no arguments" is commonly written. */
function declaresNoArguments(source: Schema, use: "tool" | "output"): boolean {
  const { type, properties, required, description: _description, title: _title, ...rest } = source;
  const empty = Object.keys({ ...properties, ...required, ...rest }).length === 0;
  return empty && (type ?? "object") === "object" && (use === "tool" || properties !== undefined);
}

/** A box keeps the names readable, which renaming would not, and works on a schema that is sent as written. */
function withLegalArguments(codec: Rewritten, legal: RegExp | undefined): Rewritten {
  if (!legal || Object.keys(codec.schema.properties ?? {}).every((name) => legal.test(name))) return codec;
  const { $defs, ...schema } = codec.schema;
  const box = boxed("value", { ...codec, schema });
  return { ...box, schema: { ...box.schema, ...($defs && { $defs }) }, notes: codec.notes };
}

function loosely(source: Schema, dialect: Dialect): Rewritten {
  if (!dialect.nonStrict) return asWritten(source);
  try {
    return rewriteRoot(source, dialect.nonStrict, dialect);
  } catch (error) {
    if (!(error instanceof Unfit)) throw error;
    const rewriter = new SchemaRewriter(source, dialect.nonStrict, dialect.maxDescriptionLength);
    const { $defs: _definitions, ...root } = source;
    return { ...boxed("value", jsonText(rewriter, root, { path: "#", depth: 1 })), notes: rewriter.notes };
  }
}

const BOXED_NOTE = '#: is not a plain object, so it travels as the property "value".';

function rewriteRoot(source: Schema, rules: SchemaRules, dialect: Dialect, depth = 0): Rewritten {
  const { $defs: _definitions, ...root } = source;
  const rewriter = new SchemaRewriter(source, rules, dialect.maxDescriptionLength);
  let codec = rewriter.rewrite(root, { path: "#", depth });
  const [only, second] = codec.schema.anyOf ?? [];
  const top = rewriter.follow(only && !second ? only : codec.schema);
  if (top.type === "object" && depth === 0) codec = { ...codec, schema: top };
  // The box takes one of the levels that are allowed.
  else if (depth === 0 && rules.maxObjectDepth !== undefined) return rewriteRoot(source, rules, dialect, 1);
  else {
    codec = boxed("value", codec);
    rewriter.notes.add(BOXED_NOTE);
  }
  const schema = Object.keys(rewriter.$defs).length > 0 ? { ...codec.schema, $defs: rewriter.$defs } : codec.schema;
  return { ...codec, schema, notes: rewriter.notes };
}

function asWritten(source: Schema): Rewritten {
  const { $defs, ...given } = withItems(source);
  const { $ref, ...beside } = given;
  const root = $ref && Object.keys(beside).length === 0 ? ($defs?.[$ref.slice(DEFS.length)] ?? {}) : given;
  const composed = ["anyOf", "oneOf", "allOf", "not", "enum", "const", "$ref"].some((keyword) => keyword in root);
  const plain = !composed && (root.type ?? impliedTypes(root)[0]) === "object";
  const codec = plain ? unchanged({ properties: {}, ...root, type: "object" }) : boxed("value", unchanged(root));
  return { ...codec, schema: { ...codec.schema, ...($defs && { $defs }) }, notes: plain ? [] : [BOXED_NOTE] };
}

/** Vendors refuse an array without `items` even when they enforce nothing. */
function withItems(schema: Schema): Schema {
  const copy: JsonObject = { ...schema };
  for (const key of ["properties", "patternProperties", "$defs"] as const) {
    if (schema[key]) copy[key] = mapValues(schema[key], withItems);
  }
  for (const key of ["anyOf", "oneOf", "allOf", "prefixItems"] as const)
    if (schema[key]) copy[key] = schema[key].map(withItems);
  for (const key of ["items", "additionalProperties"] as const)
    if (isObject(schema[key])) copy[key] = withItems(schema[key]);
  if ([schema.type].flat().includes("array")) copy.items ??= {};
  return copy;
}
