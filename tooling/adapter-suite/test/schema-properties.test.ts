import { adaptTool, adaptTools } from "@ptc/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dialects, expectRoundTrips, validator } from "./dialects.ts";

const settings = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) };

// Few names and values, so that branches of unions overlap and the engine's own markers are met.
const key = fc.constantFrom(
  "a",
  "b",
  "value",
  "key",
  "item_1",
  "rest",
  "option_1",
  "set_to_null",
  "other_properties",
  "名 前",
);
const text = fc.constantFrom("", "a", "null", "123", '"a"', "[]", '{"a":1}', "true");
const scalar = fc.oneof(text, fc.integer({ min: -1, max: 2 }), fc.boolean(), fc.constant(null));
const mapOf = (values) => fc.dictionary(key, values, { maxKeys: 2, noNullPrototype: true });
const listOf = (values) => fc.array(values, { maxLength: 2 });
const anything = fc.oneof(scalar, listOf(scalar), mapOf(fc.oneof(scalar, mapOf(scalar))));

/** Each shape is a schema with a source of values, most of which fit it. `self` gives values for the root. */
const leaf = fc.oneof(
  fc.constantFrom(
    { schema: { type: "string" }, values: () => text },
    { schema: { type: "string", minLength: 2, pattern: "^(?!a)" }, values: () => text },
    { schema: { type: "integer", minimum: 0 }, values: () => fc.nat(3) },
    { schema: { type: "null" }, values: () => fc.constant(null) },
    { schema: { type: ["string", "boolean", "null"] }, values: () => scalar },
    { schema: { type: "object" }, values: () => mapOf(scalar) },
    { schema: {}, values: () => anything },
    { schema: { type: "array", items: { $ref: "#" } }, values: (self) => self },
  ),
  anything.map((value) => ({ schema: { const: value }, values: () => fc.constant(value) })),
  fc
    .uniqueArray(scalar, { minLength: 1, maxLength: 3 })
    .map((all) => ({ schema: { enum: all }, values: () => fc.constantFrom(...all) })),
);

function objectShape(fields, others) {
  const entries = Object.entries(fields);
  const required = entries.filter(([, [, isRequired]]) => isRequired).map(([name]) => name);
  const each = (pick) => Object.fromEntries(entries.map(([name, [shape]]) => [name, pick(shape)]));
  return {
    schema: {
      type: "object",
      properties: each((shape) => shape.schema),
      required,
      additionalProperties: others?.schema ?? false,
    },
    values: (self) =>
      fc
        .tuple(
          others ? mapOf(others.values(self)) : fc.constant({}),
          fc.record(
            each((shape) => shape.values(self)),
            { requiredKeys: required },
          ),
        )
        .map(([unnamed, named]) => ({ ...unnamed, ...named })),
  };
}

const { shape } = fc.letrec((tie) => {
  const inner = tie("shape");
  const several = fc.array(inner, { minLength: 1, maxLength: 3 });
  const object = fc
    .tuple(mapOf(fc.tuple(inner, fc.boolean())), fc.option(inner, { freq: 2 }))
    .map((parts) => objectShape(...parts));
  const union = fc.tuple(fc.constantFrom("anyOf", "oneOf"), several).map(([keyword, options]) => ({
    schema: { [keyword]: options.map(({ schema }) => schema) },
    values: (self) => fc.oneof(...options.map(({ values }) => values(self))),
  }));
  const list = inner.map(({ schema, values }) => ({
    schema: { type: "array", items: schema },
    values: (self) => listOf(values(self)),
  }));
  const tuple = fc.tuple(several, fc.nat(3), fc.boolean()).map(([items, minItems, open]) => ({
    schema: { type: "array", prefixItems: items.map(({ schema }) => schema), minItems, items: open },
    values: (self) =>
      fc
        .tuple(fc.tuple(...items.map(({ values }) => values(self)), scalar), fc.nat(4))
        .map(([all, length]) => all.slice(0, length)),
  }));
  const both = fc.tuple(inner, inner).map(([a, b]) => ({
    schema: {
      allOf: [a, b].map(({ schema }, index) => ({
        type: "object",
        properties: { [`p${index}`]: schema },
        required: [`p${index}`],
      })),
    },
    values: (self) => fc.record({ p0: a.values(self), p1: b.values(self) }, { noNullPrototype: true }),
  }));
  const described = inner.map(({ schema, values }) => ({ schema: { description: "Words.", allOf: [schema] }, values }));
  return { shape: fc.oneof({ maxDepth: 3 }, leaf, object, object, union, union, list, tuple, both, described) };
});

// Qwen's rules are DeepSeek's.
describe.each(dialects.filter(({ name }) => name !== "qwen"))("$name", ({ dialect, problems }) => {
  test("any schema keeps the vendor's rules, carries its values both ways, and lets no other back", () => {
    let carried = 0;
    fc.assert(
      fc.property(shape, fc.nat(), ({ schema, values }, seed) => {
        const adapted = adaptTool({ name: "tool", inputSchema: { minProperties: 0, ...schema } }, dialect);
        expect(problems(adapted)).toEqual([]);
        const fits = validator(schema);
        const samples = JSON.parse(
          JSON.stringify(fc.sample(values(listOf(values(fc.constant([])))), { seed, numRuns: 8 })),
        );
        const valid = samples.filter((value) => fits(value));
        expectRoundTrips(adapted, valid);
        carried += valid.length;
        for (const junk of fc.sample(anything, { seed, numRuns: 4 })) {
          if (fits(adapted.decode(junk, { validate: false }))) continue;
          expect(() => adapted.decode(junk)).toThrow("do not fit");
        }
      }),
      settings,
    );
    expect(carried).toBeGreaterThan(settings.numRuns * 3);
  });

  test("any names become legal and stay apart", () => {
    const name = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^(x{70})?[a._]{0,3}$/));
    fc.assert(
      fc.property(fc.uniqueArray(name), (names) => {
        const adapted = adaptTools(
          names.map((name) => ({ name, inputSchema: { type: "object" } })),
          dialect,
        );
        expect(adapted.flatMap(problems)).toEqual([]);
        expect(new Set(adapted.map((tool) => tool.name)).size).toBe(names.length);
      }),
      settings,
    );
  });
});
