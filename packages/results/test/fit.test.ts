import { createHash } from "node:crypto";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { merge, shape } from "../src/index.ts";

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const hash = (n, encoding) => createHash("sha256").update(String(n)).digest(encoding);
const ENGLISH = "The parcel left our warehouse on Monday, and the courier expects to deliver it within three days. ";
const CHINESE = "正式员工每年享有十五天带薪年假，工作满五年后增加到二十天。";
const orders = many(500, (n) => ({ id: `o-${1000 + n}`, status: "shipped", totalUsd: n * 1.25, items: n % 4 }));
const exact = { count: countTokens };

test("rows go whole from the end of a table, and the fields beside it stay", () => {
  const text = shape({ orders, total: 500 }).table().fit(200, exact);
  const { orders: table, total } = JSON.parse(text);
  const rows = table.rows.slice(0, -1);
  expect(total).toBe(500);
  expect(rows).toEqual(orders.slice(0, rows.length).map(Object.values));
  expect(table.rows.at(-1)).toBe(`[${500 - rows.length} items left out]`);
  expect(countTokens(text)).toBeGreaterThan(180);
});

test("merged results share the budget: the small stays whole, and the large all get a part", () => {
  const quote = { price: 202, change: -1.5 };
  const merged = JSON.parse(merge({ orders, page: ENGLISH.repeat(500), quote }).fit(500, exact));
  expect(merged.quote).toEqual(quote);
  expect(merged.orders.length).toBeGreaterThan(5);
  expect(merged.page.length).toBeGreaterThan(300);
});

test("a record that is too wide keeps its single values before its nested ones", () => {
  const nested = Object.fromEntries(many(50, (n) => [`part${n}`, { a: n }]));
  expect(JSON.parse(shape({ ...nested, "…": 1, total: 7 }).fit(30))).toMatchObject({
    "…": 1,
    total: 7,
    "……": expect.stringMatching(/^\[\d+ fields left out]$/),
  });
});

test.each(["costs $1,250.75 ", "👨‍👩‍👧", "𠮷", "ก้"])("text is never cut inside %j", (unit) => {
  for (let tokens = 20; tokens < 50; tokens++) {
    const [kept] = shape(unit.repeat(400)).fit(tokens, exact).split("…");
    expect(kept.replaceAll(unit, "")).toMatch(/^(costs \$?)?$/);
  }
});

test("a budget with no room for the notes is an error", () => {
  expect(() => merge({ a: orders, b: orders }).fit(3)).toThrow("3 tokens cannot even say what was left out");
});

test.each([
  ["English", ENGLISH.repeat(200)],
  ["Chinese", CHINESE.repeat(200)],
  ["records", orders],
  ["hashes", many(200, (n) => hash(n, "hex"))],
  ["base64", many(200, (n) => hash(n, "base64"))],
  ["addresses", many(200, (n) => ({ html_url: `https://example.com/repos/acme/shop/issues/${n}/comments` }))],
])("the estimate fills 70 to 110 percent of a budget in o200k tokens: %s", (_, value) => {
  const tokens = countTokens(shape(value).fit(1000));
  expect(tokens).toBeGreaterThan(700);
  expect(tokens).toBeLessThan(1100);
});

test.each([
  ["a long list", (size) => many(size, (id) => ({ id, name: "row" }))],
  ["a wide record", (size) => Object.fromEntries(many(size, (n) => [`key${n}`, n]))],
  ["rows with no column in common", (size) => many(size, (n) => ({ [`key${n}`]: n }))],
  ["one long word", (size) => "x".repeat(size * 50)],
  ["Chinese", (size) => CHINESE.repeat(size)],
])("the tokenizer's work follows the budget, not the size of %s", (_, make) => {
  const [small, large] = [2000, 40_000].map((size) => {
    let counted = 0;
    const count = (text) => {
      counted += text.length;
      return text.length / 4;
    };
    expect(shape(make(size)).dropEmpty().table().fit(200, { count })).toContain("left out]");
    return counted;
  });
  expect(large).toBeLessThan(small * 1.5);
});

test("each field of a result is read once, however many steps follow", () => {
  let reads = 0;
  const rows = many(1000, () => Object.defineProperty({}, "id", { enumerable: true, get: () => ++reads }));
  shape(rows).dropEmpty().dropDebug().cap(900).table().fit(100);
  expect(reads).toBe(1000);
});
