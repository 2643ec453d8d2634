import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const root = join(import.meta.dirname, "../../..");
const blocksOf = (file) => readFileSync(join(root, file), "utf8").match(/(?<=```ts\n).*?(?=```)/gs);
const programs = [
  ...["packages/agent/README.md", "docs/agent.md", "docs/planner.md"].flatMap(blocksOf),
  blocksOf("docs/from-a-loop.md").join(""),
];

test.each(programs)("program %$ of the docs prints what its comments say", (input) => {
  const expected = [...input.matchAll(/^console\.log\(.*; \/\/ (.*)/gm)].map(([, line]) => `${line}\n`);
  const flags = ["--input-type=module-typescript", "--no-warnings"];
  expect(String(execFileSync(process.execPath, flags, { cwd: import.meta.dirname, input }))).toBe(expected.join(""));
});

const misuses = `
import { agent } from "@ptc/agent";
import { type Task, tool } from "@ptc/core";
import { z } from "zod";
const pay = tool({ name: "pay", kind: "write", input: z.object({ usd: z.number() }), run: () => ({ ok: true }) });
agent({
  name: "typed",
  input: z.object({ id: z.string() }),
  output: z.object({ paid: z.boolean() }),
  prompt: ({ id }) => id,
  tools: [pay],
  afterCall(call, flow) {
    if (call.isResultOf(pay)) return flow.end({ paid: call.output.ok && flow.input.id !== "" });
    call.error?.code.length;
    // @ts-expect-error
    flow.call(pay, { usd: "1" });
    // @ts-expect-error
    flow.end("text");
    // @ts-expect-error
    flow.handOff(pay, { usd: 1 });
  },
}) satisfies Task<{ id: string }, { paid: boolean }>;`;

test("the docs type-check, and a hook's wrong input or result does not", () => {
  const folder = mkdtempSync(join(import.meta.dirname, ".typed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [index, code] of [...programs, misuses].entries()) writeFileSync(join(folder, `${index}.ts`), code);
  const config = { extends: join(root, "tsconfig.base.json"), include: ["*.ts"], compilerOptions: { rootDir: "." } };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout, status } = spawnSync(join(root, "node_modules/.bin/tsc"), ["--noEmit", "-p", folder]);
  expect([String(stdout), status]).toEqual(["", 0]);
});
