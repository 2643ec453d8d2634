import { workflow } from "@ptc/core";
import { checkConfig } from "@ptc/core/internal";
import { expect, test } from "vitest";
import { z } from "zod";
import { policyTable } from "../src/index.ts";
import { decide, quoted, tableOf } from "./support.ts";

const findingsOf = (workflows, policies = []) => checkConfig({ workflows, policies }).findings;
const Input = z.object({ tier: z.enum(["a", "b", "c"]), n: z.int().min(0).max(5), text: z.string().default("") });

test("finds a row that two earlier ones hide, in a table inside a workflow", () => {
  const table = tableOf("n,queue\n< 3,x\n>= 3,y\n2..4,z", Input);
  const flow = workflow({ name: "flow", input: Input }, (g, input) => g.call("route", table, input));
  expect(findingsOf([flow])).toMatchObject([
    { task: "route", code: "unreachable_row", row: 4, message: expect.stringContaining("rows 2, 3") },
  ]);
});

test("finds the one number between two rows", () => {
  const table = tableOf("usd,queue\n< 100,x\n> 100,y", z.object({ usd: z.number() }));
  expect(findingsOf([table])).toMatchObject([{ code: "uncovered_input", example: { usd: 100 } }]);
});

test("a policy table has hidden rows, but no gaps", () => {
  const policy = policyTable({ name: "p", csv: "tool,kind,action\n,write,ask\npay,write,deny" });
  expect(findingsOf([], [policy])).toMatchObject([{ task: "p", code: "unreachable_row", row: 3 }]);
});

test("agrees with trying every input, on seeded tables", async () => {
  let seed = 7;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  const cells = [
    ["", "", "a", "b, c", "!= b"],
    ["", "", "< 2", ">= 2", "1..3", "!= 4", "0, 5", "> 5"],
    ["", "", "", "contains x", "does not contain x", "x", "contains y"],
  ];
  const inputs = ["a", "b", "c"].flatMap((tier) =>
    [0, 1, 2, 3, 4, 5].flatMap((n) => ["z", "x", "xz", "y", "xy"].map((text) => ({ tier, n, text }))),
  );
  for (let round = 0; round < 40; round++) {
    const rows = [2, 3, 4, 5, 6, 7];
    const csv = ["tier,n,text,queue", ...rows.map((row) => [...cells.map(pick).map(quoted), row])].join("\n");
    const table = tableOf(csv, Input);
    const winners = new Set();
    for (const input of inputs) winners.add((await decide(table, input)).output?.queue);

    const findings = findingsOf([table]);
    const hidden = findings.flatMap(({ row }) => row ?? []);
    expect(hidden, csv).toEqual(rows.filter((row) => !winners.has(String(row))));
    const gaps = findings.filter(({ code }) => code === "uncovered_input");
    expect(gaps.length > 0, csv).toBe(winners.has(undefined));
    for (const { example } of gaps) expect((await decide(table, example)).error.code, csv).toBe("no_match");
  }
});
