import { readFileSync } from "node:fs";
import { type Config, PtcError } from "@ptc/core";
import { test } from "vitest";
import { fromExportLine } from "./export-file.ts";
import { replay } from "./replay.ts";
import { reportToText } from "./report/text.ts";

/**
 * Declares a test for each run in a file that `ptc export` wrote. It fails, with the report, if the run diverges.
 *
 * @example
 * testReplay(config, new URL("fixtures/large-refund.jsonl", import.meta.url));
 */
export function testReplay(config: Config, file: string | URL): void {
  const lines = readFileSync(file, "utf8").split(/\r\n?|\n/);
  const runs = lines.flatMap((line, index) =>
    line.trim() ? fromExportLine(line, `Line ${index + 1} of ${file}`) : [],
  );
  if (runs.length === 0) throw new PtcError("invalid_export", `${file} holds no run.`);
  for (const run of runs) {
    test(`${run.workflow} does as it did in ${run.id}`, async () => {
      const report = await replay(config, [run]);
      if (report.diverged > 0) throw new Error(reportToText(report));
    });
  }
}
