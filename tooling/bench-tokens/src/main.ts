import { availableParallelism, loadavg } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Case } from "./case.ts";
import { codeModeCase } from "./cases/code-mode.ts";
import { plannerCase } from "./cases/planner.ts";
import { researchCase } from "./cases/research.ts";
import { resultsCase } from "./cases/results.ts";
import { shortTaskCase } from "./cases/short-task.ts";
import { stockCase } from "./cases/stock.ts";
import { ticketCase } from "./cases/ticket.ts";
import { type Measured, measureRow } from "./measure.ts";
import { formatTables } from "./table.ts";

const CASES: Record<string, Case> = {
  research: researchCase,
  stock: stockCase,
  ticket: ticketCase,
  results: resultsCase,
  planner: plannerCase,
  "code-mode": codeModeCase,
  "short-task": shortTaskCase,
};

function wholeNumber(least: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

const options = new Command("npm run bench -- tokens")
  .description("Counts tokens and round trips beside a plain function-calling loop.")
  .addOption(new Option("--case <id...>", "the cases to run").choices(Object.keys(CASES)).default(Object.keys(CASES)))
  .option("--delay-ms <n>", "how long the model takes to answer", wholeNumber(0), 100)
  .option("--requests <n>", "only the first requests of each row", wholeNumber(1))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ case: string[]; delayMs: number; requests?: number }>();

// The user's own keys and headers are for no server of this benchmark.
for (const name of Object.keys(process.env)) if (name.startsWith("OPENAI_")) delete process.env[name];

const [load = 0] = loadavg();
const measured: Measured[] = [];
for (const id of options.case) {
  for (const row of (await CASES[id]?.()) ?? []) {
    console.error(`Measuring: ${row.title}`);
    const jobs = row.jobs.slice(0, options.requests);
    // Loads the SDK, the sandbox and the search index, which whichever way went first would pay for.
    if (options.delayMs > 0) await measureRow({ ...row, jobs: jobs.slice(0, 1) }, 0);
    measured.push(await measureRow({ ...row, jobs }, options.delayMs));
  }
}
console.log(formatTables(measured));
console.log(
  `\nThe model answers in ${options.delayMs} ms. Node ${process.versions.node}, ` +
    `${availableParallelism()} cores, load ${load.toFixed(1)} at the start.`,
);
