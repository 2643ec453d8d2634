import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { merge, shape } from "../src/index.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 5, numRuns: 200 });

const name = fc.oneof(
  fc.constantFrom("__proto__", "constructor", "toJSON", "items", "fields", "a.b", "…"),
  fc.string(),
);
const unit = fc.constantFrom("退", "款。", "😀", "\ud83d", "\0", '"', "\\", "\n", " ", "word", "1.5", "<b>");
const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit, maxLength: 400, size: "max" }));
const treeOf = (leaf, ...wrappers) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4, depthSize: "medium" },
      leaf,
      fc.array(tie("value"), { maxLength: 8 }),
      fc.dictionary(name, tie("value"), { maxKeys: 6 }),
      ...wrappers.map((wrap) => wrap(tie("value"))),
    ),
  })).value;
const json = treeOf(fc.oneof(text, fc.jsonValue({ maxDepth: 0 }))).map((value) => JSON.parse(JSON.stringify(value)));
const anything = treeOf(
  fc.oneof(text, fc.date(), fc.bigInt(), fc.double(), fc.uint8Array(), fc.constantFrom(undefined, null)),
  (value) => fc.array(fc.tuple(fc.oneof(name, value), value), { maxLength: 3 }).map((entries) => new Map(entries)),
  (value) => fc.array(value, { maxLength: 3 }).map((items) => new Set(items)),
  (value) => fc.array(fc.record({ id: fc.nat(), value }), { maxLength: 5 }),
  (value) =>
    value.map((inner) => {
      const parent = { inner };
      return Object.assign(parent, { children: [{ parent }] });
    }),
);
const budget = fc.integer({ min: 40, max: 400 });
const steps = fc.array(fc.constantFrom(["dropEmpty"], ["dropDebug"], ["table"], ["html"], ["cap", 2], ["drop", /a/]));

test("with no step, JSON comes out as it went in", () => {
  check(json, (value) => shape([value]).text() === JSON.stringify([value]));
});

test("after any steps on any value, the budget is kept, the JSON is whole and the value is unchanged", () => {
  check(anything, anything, steps, budget, (a, b, chosen, tokens) => {
    const before = structuredClone({ a, b });
    const shaped = chosen.reduce((last, [step, ...options]) => last[step](...options), merge({ a, b }));
    const fitted = shaped.fit(tokens, { count: countTokens });
    expect(countTokens(fitted)).toBeLessThanOrEqual(tokens);
    expect(Object.keys(JSON.parse(fitted))).toEqual(["a", "b"]);
    expect(fitted.isWellFormed()).toBe(true);
    if (countTokens(shaped.text()) <= tokens) expect(fitted).toBe(shaped.text());
    else expect(fitted).toContain("left out]");
    expect(shape({ a, b }).text()).toBe(shape(before).text());
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});

test("the budget is kept by a count that does not even grow with the text", () => {
  const count = (counted) => counted.length / 4 + (counted.length % 7) * 4;
  check(json, budget, (value, tokens) => count(shape(value).fit(tokens, { count })) <= tokens);
});

/** Fails unless `shown` is `original` less exactly what its notes own up to. */
function expectAccounted(shown, original) {
  if (typeof original === "string" && shown !== original) {
    const [, kept, count] = /^(.*)…\[(\d+) characters? left out]$/s.exec(shown);
    expect([kept, Number(count)]).toEqual([original.slice(0, kept.length), original.length - kept.length]);
  } else if (Array.isArray(original)) {
    const count = Number(/^\[(\d+) items? left out]$/.exec(typeof shown.at(-1) === "string" && shown.at(-1))?.[1] ?? 0);
    const kept = count > 0 ? shown.slice(0, -1) : shown;
    expect(kept.length + count).toBe(original.length);
    for (const [index, item] of kept.entries()) expectAccounted(item, original[index]);
  } else if (typeof original === "object" && original !== null) {
    const { kept = [], notes = [] } = Object.groupBy(Object.keys(shown), (key) =>
      Object.hasOwn(original, key) ? "kept" : "notes",
    );
    const count = Object.keys(original).length - kept.length;
    expect(notes.map((key) => shown[key].replace("fields", "field"))).toEqual(
      count ? [`[${count} field left out]`] : [],
    );
    for (const key of kept) expectAccounted(shown[key], original[key]);
  } else expect(shown).toBe(original);
}

test("what cap and fit leave out is counted exactly, where it was", () => {
  check(json, fc.nat(9), fc.integer({ min: 20, max: 200 }), (value, max, tokens) => {
    expectAccounted(JSON.parse(merge({ value }).cap(max).fit(tokens)), { value });
  });
});

test("a table holds every cell under its column", () => {
  const cell = fc.oneof(text, fc.integer(), fc.constant(null), fc.array(fc.nat()));
  check(fc.uniqueArray(name, { minLength: 1 }), fc.array(cell, { minLength: 2 }), (names, cells) => {
    const records = cells.map((_, row) =>
      Object.fromEntries(names.map((key, n) => [key, cells[(row + n) % cells.length]])),
    );
    const { columns, rows } = shape(records).table().toJSON();
    const rebuilt = rows.map((row) => Object.fromEntries(columns.map((column, n) => [column, row[n]])));
    expect(JSON.stringify(rebuilt)).toBe(JSON.stringify(records));
  });
});

test("pick gives the field or an error, and never anything else", () => {
  const field = fc.constantFrom("__proto__", "constructor", "items", "fields");
  check(fc.dictionary(fc.oneof(field, name), json, { maxKeys: 8 }), field, (value, key) => {
    const picking = () => shape(value).pick(key).text();
    if (!Object.hasOwn(value, key) || value[key] === null) expect(picking).toThrow(`lacks "${key}"`);
    else expect(picking()).toBe(JSON.stringify({ [key]: value[key] }));
  });
});
