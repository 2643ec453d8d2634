import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const cwd = join(import.meta.dirname, "..");

test.each(["../../README.md", "README.md"])("the workflow in %s prints what its comments say", (file) => {
  const [, input] = readFileSync(join(cwd, file), "utf8").match(/```ts\n(.*?)```/s);
  const promised = [...input.matchAll(/^console\.log\(.*\/\/ (.*)$/gm)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd, input, encoding: "utf8" });
  expect(printed.trim().split("\n")).toEqual(promised);
});
