import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fromExportLine, replay, toExportLine } from "../src/index.ts";
import { testReplay } from "../src/vitest.ts";
import config from "./fixtures/config.ts";

// Users keep such files, so this one is never written anew.
const FORMAT_1 = new URL("fixtures/format-1.jsonl", import.meta.url);
const line = readFileSync(FORMAT_1, "utf8").trim();
const edited = (edit) => JSON.stringify(edit(JSON.parse(line)));

testReplay(config, FORMAT_1);

test("the test that testReplay declares fails with the report", async () => {
  const declared = new Map();
  vi.resetModules();
  vi.doMock("vitest", () => ({ test: (name, run) => declared.set(name, run) }));
  (await import("../src/vitest.ts")).testReplay(config, FORMAT_1);
  vi.stubEnv("LIMIT", "1000");
  await expect(declared.get("refund does as it did in large")()).rejects.toThrow(
    "now skip `review`: `large` gave false",
  );
  vi.unstubAllEnvs();
});

test("a line of format 1 is read exactly, and written the same", () => {
  const run = fromExportLine(`\uFEFF${line}\r`);
  expect(run.events.at(-1).output).toEqual({ at: new Date(0), cents: 64000n });
  expect(toExportLine(run)).toBe(line);
});

test.each([
  [line.slice(0, 200), "cut short"],
  ['{"text":"A batch input"}', "that ptc export wrote"],
  ["null", "that ptc export wrote"],
  [edited((run) => ({ ...run, ptcExport: 2 })), "newer PTC"],
  [line.replace('"format":1', '"format":2'), "newer PTC"],
  [edited((run) => ({ ...run, id: 1 })), 'needs "id"'],
  [edited((run) => ({ ...run, events: {} })), "run.started"],
  [edited((run) => ({ ...run, events: run.events.toSpliced(2, 1) })), "event 3 is missing"],
  [line.replaceAll('"bigint"', '"decimal"'), "cannot be read"],
])("bad line %# is refused with its place and cause", (text, problem) => {
  expect(() => fromExportLine(text, "Line 7")).toThrow(new RegExp(`^Line 7 .*${problem}`));
});

test("a run whose events make no sense is reported, and the others go on", async () => {
  const broken = fromExportLine(line.replace(/"skipped":\[.*?\]/, '"skipped":5'));
  expect(await replay(config, [broken, fromExportLine(line)])).toMatchObject({
    runs: 2,
    groups: [{ kind: "refused", runs: 1 }],
  });
});
