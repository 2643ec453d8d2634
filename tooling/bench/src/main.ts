import { availableParallelism, cpus, loadavg } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { findCases, findOwnEngines, findPeerEngines } from "./catalog.ts";
import { installPeers } from "./install-peers.ts";
import { type Sample, summarise } from "./results.ts";
import { interleave, sampleInFreshProcess } from "./rounds.ts";
import { formatNumber, formatTable } from "./table.ts";

interface Flags {
  case?: string[];
  rounds: number;
  warmUpMs: number;
  measureMs: number;
  peers: boolean;
}

const wholeNumberFrom = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least) throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  return Number(text);
};

const allCases = await findCases();

async function bench({ case: ids, rounds, warmUpMs, measureMs, peers }: Flags): Promise<void> {
  const cases = allCases.filter(({ id }) => ids?.includes(id) ?? true);
  const versions = peers ? installPeers() : [];
  const engines = [...(await findOwnEngines()), ...(peers ? await findPeerEngines() : [])];
  const [load = 0] = loadavg();

  const samples: Sample[] = [];
  for (const turn of interleave(cases, engines, rounds)) {
    const { round, benchCase, engine } = turn;
    const cost = await sampleInFreshProcess(turn, { warmUpMs, measureMs });
    samples.push({ caseId: benchCase.id, engine: engine.name, cost });
    console.error(`Round ${round}/${rounds}, ${benchCase.id}, ${engine.name}: ${formatNumber(cost)} ${benchCase.unit}`);
  }

  console.log(`\n${formatTable(summarise(cases, samples))}\n`);
  console.log(`Median (least–most). Rounds: ${rounds}, with ${warmUpMs} ms of warm-up and ${measureMs} ms measured.`);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load.toFixed(1)} at the start.`);
  console.log(`${[`Node ${process.versions.node} on ${process.platform}`, ...versions].join(", ")}.`);
}

try {
  await new Command("npm run bench --")
    .description("Measures PTC beside its peers. The table goes to stdout, progress to stderr.")
    .addOption(new Option("--case <ids...>", "run only these cases").choices(allCases.map(({ id }) => id)))
    .option("--rounds <count>", "samples of each case on each engine", wholeNumberFrom(1), 5)
    .option("--warm-up-ms <ms>", "warm-up of each sample", wholeNumberFrom(0), 3000)
    .option("--measure-ms <ms>", "measured time of each sample", wholeNumberFrom(0), 1000)
    .option("--no-peers", "measure PTC alone, and install nothing")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .action(bench)
    .parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
