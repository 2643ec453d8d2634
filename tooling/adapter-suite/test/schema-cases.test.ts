import { dialect as anthropic } from "@ptc/adapter-anthropic";
import { dialect as openai } from "@ptc/adapter-openai";
import { ArgumentsError, adaptTool, adaptTools, conservative } from "@ptc/schema";
import { anthropicProblems } from "@ptc/vendor-servers";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { dialects, expectRoundTrips } from "./dialects.ts";
import { findOrder, jsonSchema } from "./support.ts";

const adapt = (inputSchema, dialect) => adaptTool({ name: "tool", inputSchema }, dialect);
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const string = { type: "string" };
const expression = z.discriminatedUnion("op", [
  z.object({ op: z.literal("number"), value: z.number() }),
  z.object({
    op: z.literal("not"),
    get of() {
      return expression.optional();
    },
  }),
]);
const doubling = Object.fromEntries(
  Array.from({ length: 40 }, (_, level) => [
    `d${level}`,
    object({ a: { $ref: `#/$defs/d${level + 1}` }, b: { $ref: `#/$defs/d${level + 1}` } }),
  ]),
);

describe.each(dialects)("$name", ({ dialect, problems }) => {
  test.each([
    [
      "null apart from absent",
      jsonSchema(z.object({ a: z.string().max(4).nullish() })),
      [{}, { a: null }, { a: "null" }],
      { a: "too long" },
    ],
    ["any JSON", jsonSchema(z.object({ a: z.json() })), [{ a: [] }, { a: {} }, { a: { b: [null, { c: "1" }] } }], {}],
    [
      "a recursive union",
      jsonSchema(expression),
      [{ op: "not", of: { op: "not", of: { op: "number", value: 1 } } }],
      { op: "and" },
    ],
    [
      "an intersection",
      jsonSchema(z.intersection(z.object({ a: z.string() }), z.object({ b: z.int() }))),
      [{ a: "", b: 1 }],
      { a: "" },
    ],
    [
      "Python's types",
      { type: "dict", properties: { a: { type: "float" }, b: { type: "tuple" }, c: { type: "any" } } },
      [{ a: 1.5, b: [1, "1"], c: {} }],
      { a: "x" },
    ],
    [
      "a draft 7 tuple",
      { type: "array", items: [string, { type: "number" }], additionalItems: false },
      [["a", 1], []],
      ["a", 1, 2],
    ],
    [
      "draft 4 bounds",
      object({ a: { type: "number", minimum: 0, exclusiveMinimum: true, required: true } }),
      [{ a: 1 }],
      { a: 0 },
    ],
    [
      "OpenAPI's nullable",
      object({ a: { ...string, nullable: true } }, { required: ["a"] }),
      [{ a: null }, { a: "" }],
      {},
    ],
    [
      "an enum on an array",
      object({ a: { type: "array", items: string, enum: ["x", "y"] } }),
      [{ a: ["x"] }],
      { a: ["z"] },
    ],
    [
      "a pattern from another language",
      object({ a: { ...string, pattern: "^[a-z\\_]+\\-$" } }),
      [{ a: "a_-" }],
      { a: "A" },
    ],
    [
      "patterned keys",
      { type: "object", patternProperties: { "^x-": string }, additionalProperties: false },
      [{ "x-a": "1" }],
      { y: "1" },
    ],
    [
      "a pointer into properties",
      object({ "a/b": string, c: { $ref: "#/properties/a~1b", description: "C" } }),
      [{ "a/b": "", c: "" }],
      { c: 1 },
    ],
    [
      "lost and empty references",
      object({ a: { $ref: "other.json" }, b: { $ref: "#/properties/b" } }),
      [{ a: 1, b: [2] }],
      [],
    ],
    [
      "recursion through allOf",
      object({ a: { allOf: [{ $ref: "#" }, object({ b: string })] } }),
      [{ a: { a: { b: "" }, b: "" } }],
      { a: { b: 1 } },
    ],
    [
      "a choice of required",
      object({ a: string, b: string }, { anyOf: [{ required: ["a"] }, { required: ["b"] }] }),
      [{ a: "" }, { b: "" }],
      {},
    ],
    ["exclusive options", { oneOf: [{ type: "integer" }, { type: "number", maximum: 5 }] }, [7, 1.5], 3],
    ["conditions", object({ a: string, b: string }, { dependencies: { a: ["b"] } }), [{ a: "", b: "" }], { a: "" }],
    [
      "references that double 40 times",
      { $ref: "#/$defs/d0", $defs: { ...doubling, d40: string } },
      [{ a: { b: {} } }],
      { a: 1 },
    ],
    ["inherited names", object({ constructor: string, toString: string }), [{}, { toString: "" }], { toString: 1 }],
  ])("carries %s", (_name, schema, valid, invalid) => {
    const before = JSON.stringify(schema);
    const adapted = adapt(schema, dialect);
    expect(problems(adapted)).toEqual([]);
    expectRoundTrips(adapted, valid);
    expect(() => adapted.decode(adapted.encode(invalid))).toThrow(ArgumentsError);
    expect(JSON.stringify(schema)).toBe(before);
  });

  test("takes __proto__ as a key like any other", () => {
    const adapted = adapt(
      JSON.parse('{"properties":{"__proto__":{"type":"object"}},"required":["__proto__"]}'),
      dialect,
    );
    const text = '{"__proto__":{"__proto__":{"polluted":true}}}';
    expect(JSON.stringify(adapted.decode(adapted.encode(JSON.parse(text))))).toBe(text);
    expect({}.polluted).toBeUndefined();
  });
});

test.each(dialects)("the checker for $name refuses a schema that was not adapted", ({ problems }) => {
  expect(problems({ name: "a b", strict: true, schema: object({ a: { type: "dict", minLength: 1 } }) })).toEqual(
    expect.arrayContaining([
      "the name a b is illegal",
      "the type dict is unknown",
      expect.stringMatching(/minLength is not|no strict mode/),
    ]),
  );
});

test("a constraint that the vendor cannot take is described, noted and enforced", () => {
  const adapted = adapt(object({ amount: { type: "number", maximum: 500, description: "In dollars." } }), anthropic);
  expect(adapted.schema.properties.amount).toEqual({ type: "number", description: "In dollars. (maximum: 500)" });
  expect(adapted.notes).toContain("#/amount: maximum moved into the description.");
  expect(() => adapted.decode({ amount: 501 })).toThrow(/\/amount: .*500/);
});

test.each([
  [String.raw`^[\w-.]+$`, "a-b.c", "a b"],
  [String.raw`^[+-\d]+$`, "+1-2", "1,2"],
  [String.raw`\A(?P<year>\d{4})\_\Z`, "2030_", "x2030_"],
])("the pattern %s, written for another language, is enforced", (pattern, good, bad) => {
  const inputSchema = { type: "object", properties: { text: { type: "string", pattern } }, required: ["text"] };
  for (const { dialect } of dialects) {
    const { decode } = adaptTool({ name: "tool", inputSchema }, dialect);
    expect(decode({ text: good })).toEqual({ text: good });
    expect(() => decode({ text: bad })).toThrow("pattern");
  }
});

test("what Zod adds to an integer or to a record over an enum is not sent", () => {
  const adapted = adapt(jsonSchema(z.record(z.enum(["a", "b"]), z.int())), openai);
  expect(adapted.schema.properties).toEqual({ a: { type: "integer" }, b: { type: "integer" } });
  expectRoundTrips(adapted, [{ a: 1, b: 2 }]);
  expect(() => adapted.decode({ a: 1, b: 2 ** 53 })).toThrow(ArgumentsError);
});

test("choices too many for a description are noted, and still taken", () => {
  const choices = Array.from({ length: 500 }, (_, index) => `choice ${index}`);
  const adapted = adaptTool({ name: "t", inputSchema: object({ a: { enum: choices } }) }, conservative);
  expect(adapted.notes).toContain("#/a: the description was shortened.");
  expect(adapted.decode({ a: "choice 499" })).toEqual({ a: "choice 499" });
});

test("a long description gives way to the choices that moved into it", () => {
  const inputSchema = object({ a: { enum: ["x", "y"], description: "🙂".repeat(900) } });
  const adapted = adaptTool({ name: "tool", description: "🙂".repeat(900), inputSchema }, conservative);
  expect(adapted.schema.properties.a.description).toMatch(/🙂… One of: "x", "y"\.$/);
  expect(adapted.description).toMatch(/🙂…$/);
  expect(adapted.notes).toEqual(
    expect.arrayContaining(["The description was shortened.", "#/a: the description was shortened."]),
  );
});

test.each([
  ["enumValues", object({ a: { enum: Array.from({ length: 1001 }, (_, index) => index) } })],
  ["depth", Array.from({ length: 11 }).reduce((inner) => object({ a: inner }), string)],
])("a schema past the limit on %s is sent as written", (limit, schema) => {
  expect(adapt(schema, openai)).toMatchObject({ strict: false, schema, notes: [expect.stringContaining(limit)] });
});

test("limits for a whole request leave later tools non-strict", () => {
  const adapted = adaptTools(
    Array.from({ length: 25 }, (_, index) => ({ ...findOrder, name: `t${index}` })),
    anthropic,
  );
  expect(adapted.map((tool) => tool.strict)).toEqual([...Array(20).fill(true), ...Array(5).fill(false)]);
  expect(anthropicProblems(adapted)).toEqual([]);
  expect(anthropicProblems([...adapted, adapted[0]])).toEqual(["over 20 strict tools"]);
});

test("a schema that contains itself as an object is refused", () => {
  const schema = object({});
  schema.properties.self = schema;
  expect(() => adapt(schema, openai)).toThrow("Use $ref");
});

describe.each([3, 20_000])("uniqueItems, in a list of %i", (length) => {
  const list = { type: "array", uniqueItems: true };
  const schema = object(
    { unique: { $ref: "#/$defs/list" }, free: { type: "array" }, repeating: { not: list } },
    { $defs: { list } },
  );
  const { decode } = adapt(schema, { ...conservative, nonStrict: undefined });
  const distinct = Array.from({ length }, (_, id) => ({ id, tag: "a" }));
  const repeating = [...distinct, { tag: "a", id: length - 1 }];

  test("holds only where it is asked for", () => {
    const args = { unique: distinct, free: repeating, repeating };
    expect(decode(args)).toBe(args);
  });

  test("finds a duplicate whose keys come in another order", () => {
    expect(() => decode({ unique: repeating })).toThrow(/\/unique: Duplicate items/);
    expect(() => decode({ repeating: distinct })).toThrow(ArgumentsError);
  });
});
