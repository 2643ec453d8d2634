import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createRuntime } from "@ptc/core";
import { afterEach, beforeEach, expect, onTestFinished, vi } from "vitest";
import { ledgerPath } from "../src/ticket-triage/ledger.ts";

/** Keeps the developer's keys, addresses and ledger out of every test in the calling file. */
export function isolate() {
  beforeEach(() => {
    for (const name of Object.keys(process.env)) {
      if (/^(OPENAI|ANTHROPIC|STOCK)_/.test(name)) vi.stubEnv(name, undefined);
    }
    vi.stubEnv("PTC_LEDGER", join(folderOf({}), ".ptc/ledger.jsonl"));
  });
  afterEach(() => vi.unstubAllEnvs());
}

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "ptc-examples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function runtimeOf(config) {
  const runtime = createRuntime(config);
  onTestFinished(() => runtime.close());
  return runtime;
}

export async function outputOf(running) {
  const run = await running;
  expect({ status: run.status, error: run.error }).toEqual({ status: "succeeded" });
  return run.output;
}

export function ledger() {
  const text = existsSync(ledgerPath()) ? readFileSync(ledgerPath(), "utf8") : "";
  return text.split("\n").flatMap((line) => (line.trim() ? JSON.parse(line.trim()) : []));
}

/** Two mocks that each finish only once both have started. */
export function meetingPoint(parties = 2) {
  const { promise, resolve } = Promise.withResolvers();
  let arrived = 0;
  return async (value) => {
    if (++arrived === parties) resolve();
    await promise;
    return value;
  };
}
