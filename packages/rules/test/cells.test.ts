import { expect, test } from "vitest";
import { z } from "zod";
import { decide, quoted, Ticket, tableOf } from "./support.ts";

const day = (text) => new Date(text);

test.each([
  ["tier", "", ["vip", undefined], []],
  ["tier", "VIP", ["vip"], ["standard", undefined]],
  ["tier", "vip, reseller", ["vip", "reseller"], ["standard"]],
  ["tier", "!= vip", ["standard", undefined], ["vip"]],
  ["tier", "<> vip; reseller", ["standard"], ["vip", "reseller"]],
  ["tier", "(empty)", [undefined], ["vip"]],
  ["usd", "100", [100], [100.01, undefined]],
  ["usd", "> 100", [100.01], [100, undefined]],
  ["usd", ">=100", [100], [99.99]],
  ["usd", "＜ １００", [99], [100]],
  ["usd", "≤ $1,000.50", [1000.5], [1000.51]],
  ["usd", "10..20", [10, 20], [9.9, 20.1]],
  ["usd", "10 - 20", [10, 20], [21]],
  ["usd", "-20--10", [-20, -10], [0]],
  ["usd", "[10, 20)", [10, 19.9], [20]],
  ["usd", "[10,20)", [10, 19.9], [20]],
  ["usd", "100+", [100, 101], [99.9]],
  ["usd", "≧ 100", [100], [99.9]],
  ["usd", "> 1.125", [2], [1]],
  ["text", "contains 'refund', ‘money back’, „Geld“, 「退款」", ["a refund", "money back", "geld", "退款吧"], ["a"]],
  ["text", "contains退款", ["我要退款"], ["a"]],
  ["text", "contains not working, terms and conditions", ["It is not working", "terms and conditions"], ["terms"]],
  ["text", '"not found", "any", O\'Brien, notes, (none)', ["not found", "any", "o'brien", "notes", "(none)"], ["a"]],
  ["usd", "> 10 and <= 20", [20], [10]],
  ["usd", "< 5, > 10", [4, 11], [5, 10]],
  ["usd", "!= 0", [1], [0]],
  ["itemCount", "1,2,3", [1, 3], [4]],
  ["text", "Hello  World", ["hello world"], ["hello"]],
  ["text", "contains refund, 退款", ["A REFUND!", "我要退款"], ["fund", ""]],
  ["text", "does not contain refund", ["hello"], ["refund"]],
  ["text", '"a, b"', ["a, b"], ["a"]],
  ["text", "contains .*", ["a.*b"], ["ab"]],
  ["text", "process.exit(1)", ["process.exit(1)"], ["1"]],
  ["text", "北京、上海", ["上海"], ["广州"]],
  ["isNew", "TRUE", [true], [false, undefined]],
  ["isNew", "否", [false], [true]],
  ["tags", "contains urgent", [["a", "Urgent"]], [["urgently"], []]],
  ["due", "< 2026-02-01", [day("2026-01-31T23:59Z")], [day("2026-02-01")]],
  ["due", "2026-01-01..2026-01-31", [day("2026-01-31T12:00Z")], [day("2026-02-01")]],
])("%s: %s", async (column, cell, taken, left) => {
  const table = tableOf(`${column},queue\n${quoted(cell)},yes\n,no`);
  const queues = [];
  for (const value of [...taken, ...left]) queues.push((await decide(table, { [column]: value })).output.queue);
  expect(queues).toEqual([...taken.map(() => "yes"), ...left.map(() => "no")]);
});

test.each([
  ["tier", "gold", 'none of "standard"'],
  ["tier", "*", "leave the cell empty"],
  ["tier", "contains v", "for text and lists"],
  ["usd", "lots", "is no number"],
  ["usd", "=1+1", "is no number"],
  ["usd", "> 1,500", "could be 1500, or 1.5"],
  ["usd", "20..10", "lower limit first"],
  ["usd", "> 10, < 20", 'a list means "or"'],
  ["usd", "15%", "fraction or a percentage"],
  ["usd", ">", "is no number"],
  ["usd", "#REF!", "spreadsheet's error"],
  ["itemCount", "1.5", "no whole number"],
  ["text", "> 5", "this field is text"],
  ["text", "a, != b", "must begin its cell"],
  ["text", "caf\uFFFD", "CSV UTF-8"],
  ["usd", "> 1.000", "could be 1, or 1000"],
  ["usd", "Oct-20", "made it of a range"],
  ["usd", "2026-01-05", "made it of a range"],
  ["text", "1.23457E+11", "rounded by the spreadsheet"],
  ["text", "#BEZUG!", "spreadsheet's error"],
  ["text", "contains ??", "lost its letters"],
  ["text", "Any", "leave the cell empty"],
  ["text", "not DE", "!= a, b"],
  ["text", "is empty", "(empty)"],
  ["text", "DE or AT", "is written a, b"],
  ["text", "contains refund or return", "is written a, b"],
  ["text", "contains refund and contains urgent", "any one of its items"],
  ["text", "SKU-*", "contains a, b"],
  ["text", "starts with SKU", "contains a, b"],
  ["text", "包含退款", "contains a, b"],
  ["text", "[DE, AT]", "without brackets"],
  ["tags", "urgent", "contains urgent"],
  ["due", "01/02/2026", "day or the month first"],
  ["due", "2026-02-30", "is no date"],
])("%s: %s is refused with its row and column", (column, cell, problem) => {
  const load = () => tableOf(`queue,${column}\n\nyes,${quoted(cell)}`);
  expect(load).toThrow(`Row 3, column "${column}" (B)`);
  expect(load).toThrow(problem);
});

test("the first row that matches wins, and the journal names it", async () => {
  const table = tableOf("tier,usd,customer.country,queue\nvip,> 5,de,a\nvip,,,b\n,,,c");
  const vip = { tier: "vip", usd: 6 };
  expect(await decide(table, { ...vip, customer: { country: "DE" } })).toMatchObject({
    output: { queue: "a" },
    reason: "Row 2 matched: tier is vip; usd > 5; customer.country is de",
  });
  expect((await decide(table, vip)).reason).toBe("Row 3 matched: tier is vip");
});

test("with no match the task fails and shows the input", async () => {
  const { error } = await decide(tableOf("tier,queue\nvip,a"), { tier: "standard", usd: 3 });
  expect(error).toMatchObject({ code: "no_match", message: expect.stringContaining('{"tier":"standard","usd":3}') });
});

test("results take their fields' types and defaults", async () => {
  const output = z.object({
    level: z.enum(["low", "high"]),
    fee: z.number(),
    ask: z.boolean(),
    to: z.array(z.string()),
    hours: z.int().default(24),
  });
  const table = tableOf('tier,level,fee,ask,to,hours\nvip,HIGH,1.5,yes,"a, b",', Ticket, output);
  const expected = { level: "high", fee: 1.5, ask: true, to: ["a", "b"], hours: 24 };
  expect((await decide(table, { tier: "vip" })).output).toEqual(expected);
});

test("a result that its schema refuses is an error at load", () => {
  const output = z.object({ fee: z.number().max(5) });
  expect(() => tableOf("tier,fee\nvip,6", Ticket, output)).toThrow('Row 2, column "fee" (B)');
  expect(() => tableOf("tier,fee\nvip,", Ticket, output)).toThrow("cannot be empty");
});
