import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { runSimulation } from "./command.ts";

const source = fileURLToPath(new URL("../../../packages/core/src", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "ptc-planted-"));
afterAll(() => rmSync(folder, { recursive: true }));

const BUGS = [
  {
    bug: "a write does not wait for its commit",
    file: "kernel/calls/write.ts",
    text: "await exec.journal.committed();",
    planted: "",
    breaks: /a write starts only once its start is committed|no write is doubled/,
  },
  {
    bug: "an unkeyed write is retried after an unknown failure",
    file: "kernel/calls/write.ts",
    text: "Boolean(this.tool.idempotent && this.progress?.start.idempotent)",
    planted: "true",
    breaks: /never repeated on a guess|no write is doubled/,
  },
  {
    bug: "the idempotency key changes with the attempt",
    file: "kernel/calls/tool-context.ts",
    text: "return hash(",
    planted: "return hash(this.attempt.number + ",
    breaks: /has the same key|no write is doubled/,
  },
  {
    bug: "writes are undone oldest first",
    file: "kernel/calls/cleanup.ts",
    text: "b.endSeq - a.endSeq",
    planted: "a.endSeq - b.endSeq",
    breaks: /undone newest first/,
  },
  {
    bug: "a budget forgets over a restart what was spent",
    file: "kernel/budget.ts",
    text: "this.spent = { ...spent };",
    planted: "this.spent = { tokens: 0, usd: 0, toolCalls: 0 };",
    breaks: /a budget is never exceeded/,
  },
  {
    bug: "a resumed routine hears outcomes out of order",
    file: "kernel/scheduler.ts",
    text: ", -seq)",
    planted: ", 0)",
    breaks: /each node ends as the reference allows|blocked only by doubt/,
  },
  {
    bug: "a parked run keeps its timers",
    file: "kernel/node.ts",
    text: "cancelTimer?.();",
    planted: "",
    breaks: /a parked run leaves no timer/,
  },
  {
    bug: "an answer that comes while the run is parking is lost",
    file: "memory/lease.ts",
    text: '"blocked") && row.inbox?.size',
    planted: '"blocked") && false',
    breaks: /a run is never stuck|a run comes to rest/,
  },
  {
    bug: "a write over chunks does not wait for their tool",
    file: "kernel/calls/write.ts",
    text: "await this.untilSourcesSucceed();",
    planted: "",
    breaks: /waits for their tool to succeed|no write is doubled|a write that landed is recorded/,
  },
];

async function bundleWith({ file, text, planted }) {
  const path = join(source, file);
  const pieces = readFileSync(path, "utf8").split(text);
  if (pieces.length !== 2) {
    throw new Error(
      `core's ${file} has "${text}" ${pieces.length - 1} times, not once. Plant this bug in today's code.`,
    );
  }
  const outfile = join(mkdtempSync(join(folder, "core-")), "index.mjs");
  const plant = (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, (loaded) =>
      loaded.path === path ? { contents: pieces.join(planted), loader: "ts" } : undefined,
    );
  await build({
    entryPoints: [join(source, "index.ts")],
    bundle: true,
    format: "esm",
    target: "es2023",
    logLevel: "error",
    outfile,
    plugins: [{ name: "plant", setup: plant }],
  });
  return outfile;
}

test.for(BUGS)("it catches that $bug", { timeout: 300_000 }, async (bug) => {
  const { status, stderr } = runSimulation("--core", await bundleWith(bug), "--no-shrink");
  expect(status).toBe(1);
  expect(stderr.split("\nCase:")[0]).toMatch(bug.breaks);
});

test("a failure is shrunk, shown with its seed, program and journal, and comes again with that seed", async () => {
  const core = await bundleWith(BUGS[0]);
  const { stderr } = runSimulation("--core", core);
  const seed = /^Seed (\d+) breaks/.exec(stderr)[1];
  expect(stderr).toMatch(/Case: .*program: .*kind: 'write'.*Journal of .*run\.started/s);
  expect(runSimulation("--core", core, "--seed", seed).stderr).toBe(stderr);
  expect(runSimulation("--core", core, "--seed", seed, "--no-shrink").stderr.length).toBeGreaterThan(stderr.length);
});
