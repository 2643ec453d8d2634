import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the benchmark replays the runs that it says", () => {
  const table = execFileSync(process.execPath, [join(import.meta.dirname, "../src/main.ts"), "--runs", "1000"], {
    encoding: "utf8",
  });
  expect(table).toMatch(/\| 1,000 \| +500 \| +[\d,]+ \| +[\d,]+ \| +\d+ MB \|/);
});
