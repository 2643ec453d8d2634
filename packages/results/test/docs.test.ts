import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const cwd = join(import.meta.dirname, "..");
const examples = ["README.md", "../../docs/results.md"].flatMap((file) =>
  [...readFileSync(join(cwd, file), "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, code], n) => [n + 1, file, code]),
);

test.each(examples)("example %i of %s prints what its comments say", (_, __, input) => {
  const promised = [...input.matchAll(/^ *console\.log\(.*?; \/\/ (.*)$/gm)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ["--input-type=module-typescript"], { cwd, input, encoding: "utf8" });
  expect(printed.trim().split("\n")).toEqual(promised);
});
