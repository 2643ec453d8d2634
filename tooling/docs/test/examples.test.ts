import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, test } from "vitest";
import { manual, root } from "../src/pages.ts";
import { canRun, programsOf, promisedBy } from "../src/programs.ts";

const cwd = join(import.meta.dirname, "..");
const programs = manual.flatMap(programsOf);
// An empty environment holds no vendor's key and no collector's address.
const run = (command, ...args) => promisify(execFile)(command, args, { cwd, env: { PATH: process.env.PATH } });
let folder = "";

beforeAll(() => {
  mkdirSync(join(cwd, "dist"), { recursive: true });
  folder = mkdtempSync(join(cwd, "dist/examples-"));
  for (const { file, source } of programs) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), source);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

test.concurrent("every example type-checks", async ({ expect }) => {
  const compilerOptions = { rootDir: ".", noEmit: true, declaration: false };
  const config = { extends: join(root, "tsconfig.base.json"), include: ["**/*.ts"], compilerOptions };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout, code } = await run(join(root, "node_modules/.bin/tsc"), "-p", folder).catch((error) => error);
  expect([stdout, code]).toEqual(["", undefined]);
});

test.concurrent.for(programs.filter(canRun))("$name prints what its comments say", async (program, { expect }) => {
  const { stdout } = await run(process.execPath, join(folder, program.file));
  expect(stdout.split("\n").slice(0, -1)).toEqual(promisedBy(program));
});
