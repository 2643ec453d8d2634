import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const root = join(import.meta.dirname, "../../..");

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

test("a hook's wrong input or result does not type-check", () => {
  const folder = mkdtempSync(join(import.meta.dirname, ".typed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "misuses.ts"), misuses);
  const config = { extends: join(root, "tsconfig.base.json"), include: ["*.ts"], compilerOptions: { rootDir: "." } };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout, status } = spawnSync(join(root, "node_modules/.bin/tsc"), ["--noEmit", "-p", folder]);
  expect([String(stdout), status]).toEqual(["", 0]);
});
