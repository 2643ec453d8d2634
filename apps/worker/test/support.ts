import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime } from "@ptc/core";
import { postgresStore } from "@ptc/store-postgres";
import { expect, onTestFinished, vi } from "vitest";
import config from "./fixtures/ptc.config.ts";

const BIN = join(import.meta.dirname, "../bin/ptc-worker.js");
const CONFIG = join(import.meta.dirname, "fixtures/ptc.config.ts");
const NODE_COMPILE_CACHE = join(import.meta.dirname, "../node_modules/.cache/compiled");
const OUTSIDE = /^(OPENAI_|ANTHROPIC_|PTC_|DATABASE_URL$)/;
const cleanEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTSIDE.test(name)));

export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

export function spawnWorker(url, args = [], env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "ptc-worker-"));
  const child = spawn(process.execPath, [BIN, "--config", CONFIG, ...args], {
    cwd,
    env: { ...cleanEnv, DATABASE_URL: url, PTC_LEASE_MS: "2000", NODE_COMPILE_CACHE, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exitCode = new Promise((resolve) => child.on("close", resolve));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exitCode;
    rmSync(cwd, { recursive: true });
  });

  const lines = (pattern = /./) =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter(({ msg }) => pattern.test(msg));
  const logged = (pattern) => eventually(() => lines(pattern)[0] ?? expect.fail(`No ${pattern} in ${output.stdout}`));
  async function get(path) {
    const response = await fetch((await logged(/^Serving/)).url + path);
    return `${response.status} ${(await response.json()).status}`;
  }
  return {
    child,
    cwd,
    output,
    exitCode,
    lines,
    logged,
    get,
    becomes: (answer) => eventually(async () => expect(await get("/readyz")).toBe(answer)),
    holds: (text) => eventually(() => expect(output.stderr).toContain(`holding ${text}`)),
    touch: (name) => writeFileSync(join(cwd, name), ""),
  };
}

/** Starts runs and reads them, but drives none. */
export async function connect(url) {
  const runtime = createRuntime({ ...config, store: await postgresStore({ url }) });
  onTestFinished(() => runtime.close());
  return {
    runtime,
    start: async (name, text, options) => (await runtime.start(runtime.workflow(name), { text }, options)).id,
    reaches: (id, status) => eventually(async () => expect((await runtime.get(id)).status).toBe(status)),
  };
}
