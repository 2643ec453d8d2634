import { spawn } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Figures } from "../measure.ts";
import type { Trials } from "./trial.ts";

const PTC = fileURLToPath(new URL("bin/ptc.js", import.meta.resolve("@ptc/cli/package.json")));
const CONFIG = `import { passOn } from "${new URL("trial.ts", import.meta.url)}";
export default { workflows: [passOn] };`;
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function* endlessLine() {
  for (const chunk = Buffer.alloc(65_536, "x"); ; ) yield chunk;
}

/** `ptc` with this process's heap cap, and a line on standard input that never ends. */
async function ptc(...args: string[]): Promise<Figures> {
  const cwd = await mkdtemp(join(tmpdir(), "ptc-limit-"));
  try {
    await writeFile(join(cwd, "ptc.config.ts"), CONFIG);
    const startedAt = performance.now();
    const child = spawn(process.execPath, [...process.execArgv, "--import", REPORT_USAGE, PTC, ...args], {
      cwd,
      env: { PATH: process.env.PATH },
      stdio: ["pipe", "pipe", "pipe", "pipe"],
    });
    // It is meant to stop reading.
    Readable.from(endlessLine()).pipe(child.stdin.on("error", () => {}));
    const [output, errors, usage] = await Promise.all([1, 2, 3].map((fd) => text(child.stdio[fd] as Readable)));
    if (!usage) throw new Error(`ptc crashed. ${errors}`);
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(usage);
    return {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      elapsedMs: performance.now() - startedAt,
      peakBytes: maxRSS * 1024,
      outcome: `${output}${errors}`,
    };
  } finally {
    await rm(cwd, { recursive: true });
  }
}

export const COMMANDS: Trials = [
  [
    "An input file",
    {
      input: "An endless line, to `ptc run`",
      expected: /larger than one value/,
      attempt: () => ptc("run", "flow", "--input", "-"),
    },
  ],
  [
    "An export",
    {
      input: "An endless line, to `ptc replay`",
      expected: /Line 1 .* is longer than/,
      attempt: () => ptc("replay", "-"),
    },
  ],
];
