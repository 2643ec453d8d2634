import { jsonSchema, workflow } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { merge, shape } from "../src/index.ts";

const found = {
  status: "OK",
  total: 2,
  items: [
    { id: 1, title: "Crash", user: { login: "ann", url: "u" }, assignee: { login: "bo", url: "u" } },
    { id: 2, title: "Slow", user: { login: "cy", url: "u" }, assignee: null },
  ],
};
const missing = (text) => expect.objectContaining({ code: "missing_field", message: expect.stringContaining(text) });

describe("pick", () => {
  test("keeps the named fields, through lists, in the order named", () => {
    expect(shape(found).pick("items.user.login", "items.id", "items.assignee?.login", "total", "next?").text()).toBe(
      '{"items":[{"user":{"login":"ann"},"id":1,"assignee":{"login":"bo"}},' +
        '{"user":{"login":"cy"},"id":2,"assignee":null}],"total":2}',
    );
  });

  test.each([
    [{ status: "OK" }, 'lacks "data". It has "status".'],
    [{ status: "OK", data: null }, 'lacks "data". It is null.'],
    [{ status: "OK", data: {} }, 'lacks "data.price". "data" has no fields.'],
    [{ status: "OK", data: { price: null } }, 'lacks "data.price". It is null.'],
    [{ status: "OK", data: [{ price: 1 }, { cost: 1 }] }, 'lacks "data[1].price". "data[1]" has "cost".'],
    [{ status: "OK", data: "Rate limited" }, '"data" is a string.'],
    [undefined, "It is undefined."],
  ])("a wrapper does not pass for a result: %j", (answer, message) => {
    expect(() => shape(answer).pick("data.price")).toThrow(missing(message));
    expect(() => shape(answer).pick("data", "data.price")).toThrow(missing(message));
  });

  test("zero, false, empty text and an empty list are results", () => {
    const answer = { price: 0, open: false, note: "", rows: [] };
    expect(shape(answer).pick("price", "open", "note", "rows.id").toJSON()).toEqual(answer);
  });

  test("the error shows no value", () => {
    expect(() => shape({ token: "s3cret" }).pick("price")).toThrow(/^(?!.*s3cret)/s);
  });

  test("reads maps, sets and getters, but nothing that every object inherits", () => {
    class Order {
      get usd() {
        return 4;
      }
    }
    const value = new Map([["orders", new Set([new Order()])]]);
    expect(shape(value).pick("orders.usd").text()).toBe('{"orders":[{"usd":4}]}');
    for (const name of ["__proto__", "constructor"]) expect(() => shape({}).pick(name)).toThrow(missing(name));
  });

  test("by a schema, checks the result and keeps what is declared", () => {
    const Found = z.object({ total: z.number(), items: z.array(z.object({ id: z.number() })) });
    expect(shape(found).pick(Found).toJSON()).toEqual({ total: 2, items: [{ id: 1 }, { id: 2 }] });
    expect(() => shape({ status: "OK" }).pick(Found)).toThrow(missing("total: "));
  });

  test("by a schema, keeps records, dates, tuples, loose objects and the fields of a union's branch", () => {
    const schema = z.object({
      rates: z.record(z.string(), z.object({ usd: z.number() })),
      at: z.date(),
      pair: z.tuple([z.object({ a: z.number() }), z.unknown()]),
      loose: z.looseObject({ a: z.number() }),
      either: z.union([z.object({ a: z.number() }), z.object({ b: z.number() })]),
    });
    const kept = { rates: { eur: { usd: 1 } }, pair: [{ a: 1 }, { z: 1 }], loose: { a: 1, z: 1 }, either: { b: 1 } };
    const value = { ...kept, at: new Date(0), other: 1 };
    expect(shape(value).pick(schema).toJSON()).toEqual({ ...kept, at: "1970-01-01T00:00:00.000Z" });
  });

  test("by a JSON Schema, whose validator drops nothing itself", () => {
    const node = { properties: { id: {}, children: { items: { $ref: "#/$defs/node" } } } };
    const schema = jsonSchema({ allOf: [{ $ref: "#/$defs/node" }], $defs: { node } }, () => []);
    const value = { id: 1, etag: "x", children: [{ id: 2, constructor: "x" }] };
    expect(shape(value).pick(schema).toJSON()).toEqual({ id: 1, children: [{ id: 2 }] });
  });
});

describe("dropping", () => {
  test("by name or pattern, at any depth", () => {
    const value = { url: 1, user: [{ avatar_url: 1, html_url: 1, urls: 1 }] };
    expect(shape(value).drop("url", /_url$/g).toJSON()).toEqual({ user: [{ urls: 1 }] });
  });

  test("empty fields go, but not zero, false, a place in a list or a search that found nothing", () => {
    const value = { a: null, b: "", c: { d: {} }, n: 0, no: false, hits: [], rows: [{ tags: [], id: 1 }, null] };
    expect(shape(value).dropEmpty().toJSON()).toEqual({ n: 0, no: false, hits: [], rows: [{ id: 1 }, null] });
  });

  test("debug fields go, and business fields that look like them stay", () => {
    const business = { request_id: 1, status: 1, error: 1, stack: 1, metadata: 1, links: 1, _id: 1, debugger: 1 };
    const debug = { debug: 1, traceId: 1, stack_trace: 1, _links: 1, __typename: 1, ResponseMetadata: 1, ETag: 1 };
    const value = [{ ...business, ...debug }];
    expect(shape(value).dropDebug().toJSON()).toEqual([business]);
  });
});

describe("cap", () => {
  test("says how many items were left out, over several cuts and a trip through JSON", () => {
    const capped = shape([1, 2, 3, 4, 5]).cap(4);
    expect(capped.text()).toBe('[1,2,3,4,"[1 item left out]"]');
    expect(capped.cap(2).text()).toBe('[1,2,"[3 items left out]"]');
    expect(shape(capped.toJSON()).cap(0).text()).toBe('["[5 items left out]"]');
  });

  test("can be held to some fields", () => {
    const value = { at: [52, 13], stops: ["a", "b"] };
    expect(shape(value).cap(1, "stops").toJSON()).toEqual({ at: [52, 13], stops: ["a", "[1 item left out]"] });
  });
});

describe("table", () => {
  test("names each column once, and spreads nested records", () => {
    expect(shape(found).pick("items.id", "items.assignee?.login").table().toJSON().items).toEqual({
      columns: ["id", "assignee.login"],
      rows: [
        [1, "bo"],
        [2, null],
      ],
    });
  });

  test("loses rows and never cells, whenever it is capped", () => {
    const rows = shape([1, 2, 3].map((n) => ({ a: n, b: n, c: n })));
    const expected = '{"columns":["a","b","c"],"rows":[[1,1,1],[2,2,2],"[1 item left out]"]}';
    for (const capped of [rows.cap(2).table(), rows.table().cap(2), shape(rows.table().toJSON()).cap(2)]) {
      expect(capped.text()).toBe(expected);
    }
  });

  test("keeps a dotted name apart from a nested one", () => {
    const row = { "a.b": 1, a: { b: 2 } };
    expect(shape([row, row]).table().toJSON().rows[0]).toEqual([1, { b: 2 }]);
  });

  test.each([[[{ a: 1 }]], [[{ a: 1 }, 2]], [[{ a: 1 }, { b: 1 }, { c: 1 }]], [[{}, {}]]])("leaves %j", (list) => {
    expect(shape(list).table().toJSON()).toEqual(list);
  });
});

describe("html", () => {
  test("keeps the words and the layout that bears meaning", () => {
    const page = `<html><head><style>p{}</style></head><body><nav>Home</nav><script>track()</script>
      <h1>Café &amp; 退款</h1><p>See <a href="https://x.test">terms</a>.<img src="a.png"></p><ul><li>One<li>Two</ul>
      <table><tr><th>Plan<th>Note<th>Price<tr><td>Basic<td><td>5</table><p hidden>Old</p></body></html>`;
    expect(shape(page).html().text()).toBe(
      "Café & 退款\n\nSee terms.\n\n * One\n * Two\n\nPlan | Note | Price |\nBasic | | 5 |",
    );
  });

  test("changes only the fields named", () => {
    const value = [{ body: "<b>Hi</b>", code: "<b>" }];
    expect(shape(value).html("body").toJSON()).toEqual([{ body: "Hi", code: "<b>" }]);
  });

  test("says so when nesting is too deep to follow", () => {
    const page = `<p>Top</p>${"<div>".repeat(10_000)}Bottom`;
    expect(shape(page).html().text()).toBe("Top\n\n[deeper levels left out]");
    expect(() => shape("<div>".repeat(200_001)).html()).toThrow("over 200000 tags");
  });
});

describe("merge", () => {
  test("keeps every name through every step", () => {
    const merged = merge({ debug: shape(found).pick("total"), news: undefined, note: "" });
    expect(merged.dropEmpty().dropDebug().drop("note").text()).toBe('{"debug":{"total":2},"news":null,"note":""}');
  });

  test("counts on from a part's own cap", () => {
    expect(
      merge({ a: shape([1, 2, 3]).cap(2) })
        .cap(1)
        .text(),
    ).toBe('{"a":[1,"[2 items left out]"]}');
  });

  test("shows why a settled call failed, and nothing else of its error", async () => {
    const error = Object.assign(new Error("Down"), { headers: { key: "s3cret" }, toJSON: () => "s3cret" });
    const [news] = await Promise.allSettled([Promise.reject(error)]);
    expect(`${merge({ news })}`).toBe('{"news":{"status":"rejected","reason":{"error":"Down"}}}');
  });
});

describe("values beyond JSON", () => {
  test.each([
    [new Date(0), '"1970-01-01T00:00:00.000Z"'],
    [2n ** 64n, '"18446744073709551616"'],
    [Number.NaN, '"NaN"'],
    [new Map([["a", 1]]), '{"a":1}'],
    [new Map([[1, "a"]]), '[{"key":1,"value":"a"}]'],
    [new Set([1]), "[1]"],
    [Buffer.alloc(9), '"[9 bytes left out]"'],
    [JSON.parse('{"__proto__":{"a":1}}'), '{"__proto__":{"a":1}}'],
  ])("%o", (value, json) => {
    expect(shape([value]).text()).toBe(`[${json}]`);
  });

  test("a cycle is noted, and a value that merely occurs twice is not", () => {
    const shared = { a: 1 };
    const value = { one: shared, two: shared };
    value.self = value;
    expect(shape(value).toJSON()).toEqual({ one: shared, two: shared, self: "[circular reference left out]" });
  });

  test("endless depth is noted, and endless breadth refused unless it is not picked", () => {
    const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, 1);
    expect(shape(nest(100_000, (inner) => [inner])).text()).toContain("[deeper levels left out]");
    const value = { id: 1, graph: nest(5, (inner) => Array(100).fill(inner)) };
    expect(() => shape(value).text()).toThrow(expect.objectContaining({ code: "limit_exceeded" }));
    expect(shape(value).pick("id").text()).toBe('{"id":1}');
  });
});

test.each([
  [() => shape({}).pick(), "at least one field"],
  [() => shape({}).pick(["a", "b"]), "one to an argument"],
  [() => shape({}).pick("a..b"), 'not "a..b"'],
  [() => shape({}).pick(z.unknown().refine(async () => true)), "neither waits"],
  [() => shape({}).drop(["a"]), "one to an argument"],
  [() => shape([]).cap(-1), "at least 0, not -1"],
  [() => shape([]).fit(Number.NaN), "at least 1, not NaN"],
  [() => shape(Promise.resolve()).text(), "Await it"],
  [() => merge([1, 2]), "by name"],
  [() => workflow({ name: "w", input: z.string() }, (_, input) => merge({ input })), "in toModel, a prompt or a step"],
])("a slip is named: %s", (slip, message) => {
  expect(slip).toThrow(message);
});

test("html without fields leaves plain text as it is", () => {
  const plain = { from: "Ada <ada@example.com>", note: "a<b\nList<String>", link: "/?a=1&copy=2" };
  const shaped = shape({ ...plain, body: "One<br>two", subject: "Q&amp;A" }).html();
  expect(shaped.toJSON()).toEqual({ ...plain, body: "One\ntwo", subject: "Q&A" });
});

test("a response that was not read, and a path with brackets, are told their fix", () => {
  expect(() => shape(new Response("{}")).text()).toThrow("response.json()");
  expect(() => shape({ orders: [{ id: 1 }] }).pick("orders[].id")).toThrow("without brackets");
});

test("a large part that recurs is shaped in each place by itself", () => {
  const ids = Array.from({ length: 2000 }, (_, id) => id);
  expect(shape({ a: ids, b: ids }).cap(1, "a").toJSON()).toEqual({ a: [0, "[1999 items left out]"], b: ids });
});
