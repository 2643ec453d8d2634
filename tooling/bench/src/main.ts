import { Command, InvalidArgumentError, Option } from "commander";
import { findCases } from "./catalog.ts";
import { type Comparison, compare } from "./compare.ts";
import { reportScaling } from "./fleet/scaling.ts";
import { reportSoak } from "./fleet/soak.ts";

const ENGINES = ["ptc", "openworkflow", "dbos", "langgraph", "mastra"];

const wholeNumberFrom = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least) throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  return Number(text);
};

/** What is given takes the place of the defaults. */
const counts = (flags: string, description: string, defaults: number[]) =>
  new Option(flags, description)
    .default(defaults)
    .argParser((text, before: number[]) => [...(before === defaults ? [] : before), wholeNumberFrom(1)(text)]);

const allCases = await findCases();

const program = new Command("npm run bench --")
  .description("Measures PTC beside its peers. Tables go to stdout, progress to stderr.")
  .enablePositionalOptions()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .addOption(new Option("--store <store>", "run only the cases on this store").choices(["memory", "postgres"]))
  .addOption(new Option("--case <ids...>", "run only these cases").choices(allCases.map(({ id }) => id)))
  .addOption(
    new Option("--engine <names...>", "run only these engines; ptc alone installs nothing")
      .choices(ENGINES)
      .default(ENGINES, "all"),
  )
  .option("--rounds <count>", "samples of each case on each engine", wholeNumberFrom(1), 3)
  .option("--warm-up-ms <ms>", "warm-up of each sample", wholeNumberFrom(0), 3000)
  .option("--measure-ms <ms>", "measured time of each sample", wholeNumberFrom(0), 1000)
  .option("--parked-runs <count>", "runs in the database of the parked cases", wholeNumberFrom(1), 100_000)
  .option("--cpu-prof <folder>", "write a CPU profile of each sample to this folder")
  .action(async (flags: Comparison & { store?: string; case?: string[] }, command: Command) => {
    const chosen = allCases.filter(
      ({ id, store }) => (flags.case?.includes(id) ?? true) && store === (flags.store ?? store),
    );
    const report = await compare(chosen, flags);
    if (!report) command.error("None of these engines takes part in these cases. Leave out --engine or --store.");
    console.log(`\n${report}`);
  });

program
  .command("fleet")
  .description("measure the throughput of worker processes on tools that take 50 ms")
  .addOption(counts("--workers <counts...>", "numbers of worker processes", [1, 2, 4]))
  .addOption(counts("--concurrency <counts...>", "runs that each worker drives at once", [64, 512]))
  .option("--rounds <count>", "samples of each fleet", wholeNumberFrom(1), 3)
  .option("--warm-up-ms <ms>", "warm-up of each sample", wholeNumberFrom(0), 3000)
  .option("--measure-ms <ms>", "measured time of each sample", wholeNumberFrom(500), 3000)
  .action(async (flags) => console.log(`\n${await reportScaling(flags)}`));

program
  .command("soak")
  .description("keep workers busy, and report memory and throughput by the minute")
  .option("--minutes <count>", "how long", wholeNumberFrom(1), 10)
  .option("--workers <count>", "worker processes", wholeNumberFrom(1), 2)
  .option("--concurrency <count>", "runs that each worker drives at once", wholeNumberFrom(1), 64)
  .action(async (flags) => console.log(`\n${await reportSoak(flags)}`));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
