import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus, loadavg, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { createRuntime } from "@ptc/core";
import { type Report, readHistory, toExportLine } from "@ptc/replay";
import { markdownTable } from "markdown-table";
import config, { small } from "./ptc.config.ts";

const PTC = join(dirname(createRequire(import.meta.url).resolve("@ptc/cli/package.json")), "bin/ptc.js");
const CASES = [
  { share: 0.1, threshold: 50, diverging: 0 },
  { share: 1, threshold: 50, diverging: 0 },
  // Far less than the export, so a replay that kept its runs would crash.
  { share: 1, threshold: 100, diverging: 0.5, heapMb: 64 },
];

const { values } = parseArgs({ options: { runs: { type: "string", default: "100000" } } });
const total = Number(values.runs);
if (!Number.isInteger(total / 1000) || total <= 0) throw new Error("--runs takes a multiple of 1,000.");

const folder = mkdtempSync(join(tmpdir(), "ptc-bench-replay-"));
const file = join(folder, "runs.jsonl");
try {
  await recordRuns();
  const header = ["Runs", "Diverged", "Runs a second", "Runs a CPU second", "Peak memory", "Heap limit"];
  console.log(markdownTable([header, ...CASES.map(measure)], { align: "r" }));
  console.log(
    `\nNode ${process.version}, ${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]?.toFixed(1)}.`,
  );
} finally {
  rmSync(folder, { recursive: true });
}

async function recordRuns(): Promise<void> {
  for (let first = 0; first < total; first += 1000) {
    const runtime = createRuntime(config);
    for (let id = first; id < first + 1000; id++) await runtime.run(small, { id });
    let lines = "";
    for await (const run of readHistory(runtime)) lines += `${toExportLine(run)}\n`;
    appendFileSync(file, lines);
    await runtime.close();
  }
}

/** The whole command in a process of its own, its start included. */
function measure({ share, threshold, diverging, heapMb }: (typeof CASES)[number]): string[] {
  const runs = total * share;
  const node = [
    ...(heapMb ? [`--max-old-space-size=${heapMb}`, "--max-semi-space-size=8"] : []),
    "--import",
    new URL("usage.ts", import.meta.url).href,
  ];
  const args = [
    "--config",
    join(import.meta.dirname, "ptc.config.ts"),
    "replay",
    file,
    "--json",
    "--limit",
    String(runs),
  ];
  const startedAt = performance.now();
  const { output } = spawnSync(process.execPath, [...node, PTC, ...args], {
    cwd: folder,
    env: { ...process.env, BENCH_THRESHOLD: String(threshold) },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - startedAt) / 1000;
  const report: Partial<Report> = JSON.parse(output[1] || "{}");
  if (report.runs !== runs || report.diverged !== runs * diverging) {
    throw new Error(`Of ${runs} runs, ${report.runs} were replayed and ${report.diverged} diverged.\n${output[2]}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] as string);
  const figures = [runs, report.diverged, runs / seconds, runs / ((userCPUTime + systemCPUTime) / 1e6)];
  return [
    ...figures.map((figure) => Math.round(figure).toLocaleString("en")),
    `${Math.round(maxRSS / 1024)} MB`,
    heapMb ? `${heapMb} MB` : "default",
  ];
}
