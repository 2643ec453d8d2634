import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { codeModeCase } from "../src/cases/code-mode.ts";
import { researchCase } from "../src/cases/research.ts";
import { resultsCase } from "../src/cases/results.ts";
import { shortTaskCase } from "../src/cases/short-task.ts";
import { stockCase } from "../src/cases/stock.ts";
import { ticketCase } from "../src/cases/ticket.ts";
import { measureRow } from "../src/measure.ts";
import { formatTables } from "../src/table.ts";

test.each([
  ["research", () => researchCase().slice(1)],
  ["stock", stockCase],
  ["ticket", ticketCase],
  ["results", () => resultsCase().slice(0, -1)],
  ["code mode", codeModeCase],
  ["short task", shortTaskCase],
])("%s: every way gives the right answer, within its target for tokens", { timeout: 120_000 }, async (_, rowsOf) => {
  for (const row of rowsOf()) expect(formatTables([await measureRow(row, 0)])).not.toContain("MISSED");
});

const chat = {
  prompt: "Say hello to the world",
  tools: [],
  way: "shaped loop",
  expected: ["Hello"],
  // biome-ignore lint/correctness/useYield: it calls no tool.
  *reasoning() {
    return "Hello, world";
  },
};

test("it counts what the model reads and writes, and says when a target is missed", async () => {
  const measured = await measureRow({ title: "Chat", target: { parallel: 2 }, jobs: [chat] }, 0);
  const cost = { input: countTokens(chat.prompt) + 3, output: countTokens("Hello, world") + 3, calls: 1 };
  expect(measured.parallel).toMatchObject([cost]);
  expect(formatTables([measured])).toContain("2×: MISSED");
});

test("a wrong answer is no measurement", async () => {
  await expect(measureRow({ title: "Chat", jobs: [{ ...chat, expected: ["Goodbye"] }] }, 0)).rejects.toThrow("Goodbye");
});
