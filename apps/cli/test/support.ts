import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";

export const BIN = join(import.meta.dirname, "../bin/ptc.js");
export const CONFIG = join(import.meta.dirname, "fixtures/ptc.config.ts");
export const EXAMPLES = join(import.meta.dirname, "../../examples/ptc.config.ts");
export const MEMORY_STORE = new URL("fixtures/memory-store.mjs", import.meta.url).href;

/** Sets the title, clears the screen, writes the clipboard, returns the cursor and reverses the line. */
export const ESCAPES = "a\u001b]0;title\u0007\u001b[2J\u001b]52;c;aGk=\u0007\u009b31m\r\b\u202ez";
/** What no output may hold. */
export const CONTROL = /(?![\t\n])[\p{Cc}\u202e]/u;

const OUTSIDE =
  /^(OPENAI_|ANTHROPIC_|GEMINI_|GOOGLE_|OTEL_|PTC_|npm_lifecycle_|DATABASE_URL$|FORCE_COLOR$|NO_COLOR$|CI$)/;
const cleanEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTSIDE.test(name)));
// Most of these tests' time goes into compiling: the same modules in each process, and PGlite a second time, optimised.
cleanEnv.NODE_COMPILE_CACHE = join(import.meta.dirname, "../node_modules/.cache/node");
const QUICK_START = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"];

export function folder(files = {}) {
  const path = mkdtempSync(join(tmpdir(), "ptc-cli-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}

export function startProcess(command, args, { cwd = folder(), env = {} } = {}) {
  const child = spawn(command, args, { cwd, env: { ...cleanEnv, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  const ended = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  return { child, cwd, output, ended, touch: (name) => writeFileSync(join(cwd, name), "") };
}

/** Runs last only as long as the command, unless `env` has a `DATABASE_URL` or `node` is given. */
export function start(args, { config = CONFIG, node = ["--import", MEMORY_STORE], ...options } = {}) {
  return startProcess(
    process.execPath,
    [...QUICK_START, ...node, BIN, ...(config ? ["--config", config] : []), ...args],
    options,
  );
}

export function ptc(args, { stdin, files, ...options } = {}) {
  const { child, ended } = start(args, { cwd: folder(files), ...options });
  child.stdin.end(stdin);
  return ended;
}

export const run = (name, input, ...flags) => ptc(["run", name, "--input", JSON.stringify(input), ...flags]);
export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });
export const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
export const fromLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

export async function serve(flags = [], options = {}) {
  const server = start(["serve", "--port", "0", ...flags], options);
  const url = await eventually(() => {
    expect(server.output.stdout, server.output.stderr).toContain("curl");
    return /http:\/\/[\d.:]+/.exec(server.output.stdout)[0];
  });
  return { ...server, url };
}

export const input = (value) => ["--input", JSON.stringify(value)];
