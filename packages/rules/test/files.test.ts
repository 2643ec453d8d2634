import { expect, test } from "vitest";
import { z } from "zod";
import { decide, tableOf } from "./support.ts";

const CLEAN = "tier,usd,itemCount,queue\nvip,> 99.5,,专员\n,,> 3,bulk\n,,,general\n";
const SEMICOLONS = CLEAN.replaceAll(",", ";").replace(".", ",");

test.each([
  ["as it is", CLEAN, 2],
  ["with a BOM and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`, 2],
  ["with CR alone", CLEAN.replaceAll("\n", "\r"), 2],
  ["with semicolons and decimal commas", SEMICOLONS, 2],
  ["with a sep= line", `sep=;\r\n${SEMICOLONS}`, 2],
  ["with tabs and decimal commas", SEMICOLONS.replaceAll(";", "\t"), 2],
  ["with quoted decimal commas", CLEAN.replace("> 99.5", '"> 99,5"'), 2],
  ["with other case and spaces", CLEAN.replace(/.*/, " Tier ,USD,Item Count,QUEUE"), 2],
  ["under a title", `"Routing, by tier",,,\n,,,\n${CLEAN}`, 4],
  ["under a title that is a field's name", `Queue\n${CLEAN}`, 3],
  ["with empty rows and columns", CLEAN.replaceAll("\n", ",,\n,,,,,\n\n"), 4],
  ["with notes", CLEAN.replace("queue", 'queue,Notes\n,,,,"A remark\non two lines"').replace("bulk", "bulk,why"), 3],
])("a file %s gives the same results", async (_, csv, row) => {
  const table = tableOf(csv);
  expect(await decide(table, { tier: "vip", usd: 99.6 })).toMatchObject({
    output: { queue: "专员" },
    reason: expect.stringContaining(`Row ${row} matched`),
  });
  expect((await decide(table, { tier: "vip", usd: 99.5, itemCount: 4 })).output.queue).toBe("bulk");
  expect((await decide(table, {})).output.queue).toBe("general");
});

test("columns may be named in Chinese, by a field's name or its title", async () => {
  const input = z.object({ 等级: z.enum(["普通", "会员"]), usd: z.number().meta({ title: "金额" }) });
  const table = tableOf("等级,金额,queue\n会员,100～200,人工\n,,自动", input);
  expect((await decide(table, { 等级: "会员", usd: 200 })).output.queue).toBe("人工");
});

test("a quoted list is a list, though spaces line the columns up", async () => {
  const table = tableOf('text      , queue\n"de, at"  , a\n          , b');
  expect((await decide(table, { text: "at" })).output.queue).toBe("a");
});

test("other cells settle what 1,500 means", async () => {
  const queueOf = async (csv) => (await decide(tableOf(csv), { usd: 2 })).output.queue;
  expect(await queueOf("usd;queue\n> 1,500;a\n> 0,5;b")).toBe("a");
  expect(await queueOf("usd;queue\n> 1,500;a\n> 0.5;b")).toBe("b");
});

test.each([
  ["tier,amount,queue\nvip,1,a", 'Row 1, column "amount" (B): no field has this name'],
  ["tier,\uFFFD\uFFFD,queue\nvip,1,a", "CSV UTF-8"],
  ["tier,tier,queue\nvip,vip,a", "another column has this name"],
  ["tier,usd\nvip,1", 'the result "queue" is missing'],
  ["usd,queue\n1,5,a", "Row 2, column C"],
  ['tier,queue\nvip,a\nvip,"b', "Row 3: a cell opens a quote"],
  ["tier,queue\n", "no rules"],
  ["", "has no header"],
  ["routing.csv", "not its name"],
  [Buffer.from(CLEAN), "readFileSync"],
  [Buffer.from(CLEAN, "utf16le").toString(), "CSV UTF-8"],
  ["tier,queue\ngold,a\nsilver,b", /Row 2.*\nRow 3/],
])("file %# is refused with the cause", (csv, problem) => {
  expect(() => tableOf(csv)).toThrow(problem);
});

test("a file past the limit is refused", () => {
  expect(() => tableOf("x".repeat(2 ** 24 + 1))).toThrow("longer than");
});
