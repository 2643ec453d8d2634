import { execFile } from "node:child_process";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { type Postgres, startPostgres } from "@ptc/services";
import { WORKLOADS } from "./growth.ts";
import type { Figures, Job } from "./measure.ts";
import { TRIALS } from "./trials/index.ts";

const HEAP_MB = 256;
const TIMEOUT_MS = 120_000;

const { only } = parseArgs({ options: { only: { type: "string", default: "" } } }).values;
const isChosen = (name: string) => name.toLowerCase().includes(only.toLowerCase());
const whole = (number: number) => Math.round(number).toLocaleString("en");

async function measure(job: Job): Promise<Figures> {
  const args = [`--max-old-space-size=${HEAP_MB}`, join(import.meta.dirname, "measure.ts"), JSON.stringify(job)];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { timeout: TIMEOUT_MS })).stdout);
}

/** Keeps the table going, and fails the command. */
async function cellsOf(subject: string, work: () => Promise<string[]>): Promise<string[]> {
  try {
    return await work();
  } catch (thrown) {
    const { stderr, message } = thrown as Error & { stderr?: string };
    console.error(`${subject} failed: ${(stderr || message).slice(0, 1500)}`);
    process.exitCode = 1;
    return ["FAILED"];
  }
}

async function growth(workload: string, postgres: Postgres | undefined): Promise<string[]> {
  const at = async (factor: number) => measure({ workload, factor, url: await postgres?.createDatabase() });
  const [usual, tenfold] = [await at(1), await at(10)];
  const both = (key: "cpuMs" | "elapsedMs" | "peakBytes", unit = 1) =>
    `${whole(usual[key] / unit)} → ${whole(tenfold[key] / unit)}`;
  return [both("cpuMs"), `${(tenfold.cpuMs / usual.cpuMs).toFixed(1)}×`, both("elapsedMs"), both("peakBytes", 1e6)];
}

async function printGrowth(): Promise<void> {
  const print = table(["Work", "At 1×", "Store", "CPU, ms", "CPU grows", "Elapsed, ms", "Peak memory, MB"]);
  let postgres: Postgres | undefined;
  for (const [name, { size, usesNoStore }] of Object.entries(WORKLOADS)) {
    for (const store of usesNoStore ? ["None"] : ["Memory", "PostgreSQL"]) {
      if (!isChosen(`${name} ${store}`)) continue;
      if (store === "PostgreSQL") postgres ??= await startPostgres();
      const cells = await cellsOf(name, () => growth(name, store === "PostgreSQL" ? postgres : undefined));
      print([name, whole(size), store, ...cells]);
    }
  }
  await postgres?.close();
}

async function printLimits(): Promise<void> {
  const print = table(["Limit", "Given", "Result", "CPU, ms", "Peak memory, MB"]);
  for (const [trial, [limit, { input, expected, result = "Refused" }]] of TRIALS.entries()) {
    if (!isChosen(`limit ${limit}`)) continue;
    const cells = await cellsOf(input, async () => {
      const { outcome = "", cpuMs, peakBytes } = await measure({ trial });
      if (!expected.test(outcome)) throw new Error(`Expected ${expected}, but got "${outcome}".`);
      return [result, whole(cpuMs), whole(peakBytes / 1e6)];
    });
    print([limit.includes(" ") ? limit : `\`${limit}\``, input, ...cells]);
  }
}

/** Prints each row as it is measured, and the head before the first. */
function table(head: string[]): (row: string[]) => void {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  let top = `\n${line(head)}${line(head.map(() => "---"))}`;
  return (row) => {
    process.stdout.write(top + line(row));
    top = "";
  };
}

await printGrowth();
await printLimits();
