import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const cwd = join(import.meta.dirname, "..");
const pages = ["README.md", "../../docs/replay.md"].map((file) => readFileSync(join(cwd, file), "utf8"));

test.each(pages.join("").match(/(?<=```ts\n).*?(?=```)/gs))("example %$ prints what its comments say", (input) => {
  const options = { cwd, input, encoding: "utf8", stdio: "pipe" };
  const printed = execFileSync(process.execPath, ["--input-type=module-typescript"], options);
  expect(printed.split("\n").slice(0, -1)).toEqual(input.match(/(?<=console\.log\(.*; \/\/ ).*/g) ?? []);
});
