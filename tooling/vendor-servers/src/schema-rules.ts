import { fields, type Json, list, type SeenTool } from "./script.ts";

// The vendors' published rules, written out here on their own so that they can judge the schema engine.

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const SHAPE =
  "type description title properties required additionalProperties items enum const anyOf $ref $defs format pattern minItems".split(
    " ",
  );
const OPENAI_ONLY = "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf maxItems".split(" ");

interface Found {
  node: Json;
  /** Objects and arrays down to and including this node. */
  depth: number;
}

function nodesOf(node: Json, outer = 0): Found[] {
  const depth = outer + (node.type === "object" || node.type === "array" ? 1 : 0);
  const children = [
    ...[node.properties, node.$defs, node.patternProperties].flatMap((map) => Object.values(fields(map))),
    ...[node.anyOf, node.oneOf, node.allOf, node.prefixItems].flatMap(list),
    node.items,
    node.additionalProperties,
  ].filter((child) => typeof child === "object" && child !== null);
  return [{ node, depth }, ...children.flatMap((child) => nodesOf(child as Json, depth))];
}

const namesOf = (node: Json) => Object.keys(fields(node.properties));
const optionalOf = (node: Json) => namesOf(node).filter((name) => !(list(node.required) as unknown[]).includes(name));
const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);
const broken = (rules: Record<string, unknown>) => Object.keys(rules).filter((problem) => rules[problem]);

function targetOf(root: Json, ref: unknown): unknown {
  return String(ref)
    .split("/")
    .slice(1)
    .reduce<unknown>((node, step) => fields(node)[step], root);
}

function isRecursive(root: Json, node = root, trail: unknown[] = []): boolean {
  return nodesOf({ ...node, $defs: undefined }).some(
    ({ node: { $ref } }) =>
      $ref && (trail.includes($ref) || isRecursive(root, fields(targetOf(root, $ref)), [...trail, $ref])),
  );
}

function anySchemaProblems({ name, schema }: SeenTool, legalName: RegExp): string[] {
  return [
    ...broken({
      [`the name ${name} is illegal`]: !legalName.test(name),
      "the root is not an object": schema.type !== "object",
      "the root is composed": schema.anyOf || schema.oneOf || schema.allOf,
    }),
    ...nodesOf(schema).flatMap(({ node }) =>
      broken({
        [`the type ${node.type} is unknown`]: [node.type ?? []].flat().some((type) => !TYPES.includes(String(type))),
        [`${node.$ref} leads nowhere`]: node.$ref && !targetOf(schema, node.$ref),
        "an array has no items": node.type === "array" && node.items === undefined,
      }),
    ),
  ];
}

function strictNodeProblems(node: Json, keywords: string[], formats: string[]): string[] {
  return [
    ...Object.keys(node)
      .filter((key) => !keywords.includes(key))
      .map((key) => `${key} is not permitted`),
    ...broken({
      "a schema has no type": !node.type && !node.anyOf && !node.$ref,
      "an object is open": [node.type].flat().includes("object") && node.additionalProperties !== false,
      "a required property is not defined": list(node.required).some((name) => !namesOf(node).includes(String(name))),
      "$ref has siblings": node.$ref && Object.keys(node).length > 1,
      [`the format ${node.format} is unknown`]: node.format && !formats.includes(String(node.format)),
      "an enum holds a structure": list(node.enum).some((value) => typeof value === "object" && value !== null),
    }),
  ];
}

/** Why OpenAI would refuse a tool or an output format. */
export function openaiProblems(tool: SeenTool): string[] {
  const problems = anySchemaProblems(tool, /^[\w-]{1,64}$/);
  if (!tool.strict) return problems;
  const found = nodesOf(tool.schema);
  const enums = found.map(({ node }) => list(node.enum).map(String));
  const names = found.flatMap(({ node }) => namesOf(node));
  return [
    ...problems,
    ...found.flatMap(({ node }) => strictNodeProblems(node, [...SHAPE, ...OPENAI_ONLY], FORMATS)),
    ...broken({
      "a property is not required": found.some(({ node }) => optionalOf(node).length > 0),
      "over 5,000 properties": names.length > 5000,
      "nested over 10 deep": found.some(({ depth }) => depth > 10),
      "over 1,000 enum values": enums.flat().length > 1000,
      "over 120,000 characters":
        [...names, ...enums.flat(), ...Object.keys(fields(tool.schema.$defs))].join("").length > 120_000,
      "a large enum is over 15,000 characters": enums.some(
        (values) => values.length > 250 && values.join("").length > 15_000,
      ),
    }),
  ];
}

/** Why Anthropic would refuse a request with these tools and this output format. */
export function anthropicProblems(tools: SeenTool[], output?: SeenTool): string[] {
  const all = output ? [...tools, output] : tools;
  const strict = all.filter((tool) => tool.strict);
  const nodes = strict.flatMap(({ schema }) => nodesOf(schema)).map(({ node }) => node);
  return [
    ...all.flatMap((tool) => anySchemaProblems(tool, /^[\w-]{1,128}$/)),
    ...nodes.flatMap((node) => [
      ...strictNodeProblems(node, [...SHAPE, "default"], [...FORMATS, "uri"]),
      ...broken({
        "minItems is over 1": Number(node.minItems) > 1,
        "anyOf has a sibling type": node.anyOf && (node.type || node.properties),
        "a pattern is too rich": ["(?=", "(?!", "(?<=", "(?<!", "\\b", "\\1"].some((part) =>
          String(node.pattern).includes(part),
        ),
      }),
    ]),
    ...broken({
      "a strict schema is recursive": strict.some(({ schema }) => isRecursive(schema)),
      "over 20 strict tools": tools.filter((tool) => tool.strict).length > 20,
      "over 24 optional parameters": total(nodes.map((node) => optionalOf(node).length)) > 24,
      "over 16 unions": nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length > 16,
    }),
  ];
}

/** Where a tool asks more of a model than the conservative dialect promises. */
export function conservativeProblems(tool: SeenTool): string[] {
  const objectDepth = (node: Json): number =>
    node.items
      ? objectDepth(fields(node.items))
      : node.properties
        ? 1 + Math.max(0, ...Object.values(fields(node.properties)).map(fields).map(objectDepth))
        : 0;
  const keywords = ["type", "description", "properties", "required", "additionalProperties", "items"];
  const nodes = nodesOf(tool.schema).map(({ node }) => node);
  return [
    ...anySchemaProblems(tool, /^[A-Za-z_]\w{0,63}$/),
    ...nodes.flatMap((node) => strictNodeProblems(node, keywords, [])),
    ...broken({
      "a description is over 1,024 characters": [tool, ...nodes].some(
        ({ description }) => String(description).length > 1024,
      ),
      "a value has several types": nodes.some((node) => Array.isArray(node.type)),
      "a property name is illegal": nodes.flatMap(namesOf).some((name) => !/^[A-Za-z_]\w{0,63}$/.test(name)),
      "objects are nested over 2 deep": objectDepth(tool.schema) > 2,
    }),
  ];
}

/** Why Gemini would refuse a tool or an output schema, or pass over a part of it. */
export function geminiProblems(tool: SeenTool): string[] {
  const keywords = (
    "$id $defs $ref $anchor type format title description enum items prefixItems minItems maxItems minimum maximum " +
    "anyOf oneOf properties additionalProperties required propertyOrdering"
  ).split(" ");
  const nodes = nodesOf(tool.schema).map(({ node }) => node);
  return [
    ...anySchemaProblems(tool, /^[A-Za-z_][\w.:-]{0,127}$/),
    ...nodes.flatMap((node) => [
      ...Object.keys(node)
        .filter((key) => !keywords.includes(key))
        .map((key) => `${key} is not supported`),
      ...broken({
        "$ref has siblings": node.$ref && Object.keys(node).some((key) => !key.startsWith("$")),
        "an enum holds other than strings and numbers": list(node.enum).some(
          (value) => !["string", "number"].includes(typeof value),
        ),
        [`the format ${node.format} is unknown`]:
          node.format && !["date-time", "date", "time"].includes(String(node.format)),
        "a required property is not defined": list(node.required).some((name) => !namesOf(node).includes(String(name))),
        "a property name is illegal": namesOf(node).some((name) => !/^[A-Za-z_]\w{0,63}$/.test(name)),
      }),
    ]),
    ...broken({ "a cycle passes through no optional property": isRecursive(withoutOptional(tool.schema)) }),
  ];
}

function withoutOptional(schema: Json): Json {
  const copy = structuredClone(schema);
  for (const { node } of nodesOf(copy)) for (const name of optionalOf(node)) delete fields(node.properties)[name];
  return copy;
}

/** Why DeepSeek, outside its beta, or Qwen would refuse a tool. */
export function unenforcedProblems(tool: SeenTool): string[] {
  return [...anySchemaProblems(tool, /^[\w-]{1,64}$/), ...broken({ "there is no strict mode": tool.strict })];
}

/** Why a local server, or a gateway that applies OpenAI's rules, may refuse a tool or an output format. */
export function localProblems(tool: SeenTool): string[] {
  const nodes = tool.strict ? nodesOf(tool.schema) : [];
  return [
    ...openaiProblems(tool),
    ...broken({ "a pattern or format may have no grammar": nodes.some(({ node }) => node.pattern ?? node.format) }),
  ];
}
