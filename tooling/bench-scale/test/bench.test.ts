import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

const bench = (only) =>
  execFileSync(process.execPath, [join(import.meta.dirname, "../src/main.ts"), "--only", only], { encoding: "utf8" });

test("a workload is measured at both sizes", () => {
  expect(bench("uniqueItems")).toMatch(/\| 5,000 \| None \| [\d,]+ → [\d,]+ \|/);
});

test("a limit is tried", () => {
  expect(bench("valueDepth")).toMatch(/\| `valueDepth` \| 100,000 levels \| Refused \|/);
});
