import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError } from "commander";
import { runCampaign } from "./campaign/campaign.ts";
import { describeBlow, describeOutcome } from "./campaign/report.ts";

const RUNS_PER_ROUND = 2000;
/** With fewer, a fault may find no request to aim at. */
const LEAST_RUNS_PER_ROUND = 200;
const LONG_ROUNDS = 10;

const wholeNumber = (least: number) => (text: string) => {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to 999999999.`);
};

const flags = new Command("npm run chaos --")
  .description("Drives runs through three workers under kill -9, SIGSTOP and PostgreSQL restarts, and judges them.")
  .option("--seed <number>", "fixes the orders and the faults (default: a random one)", wholeNumber(0))
  .option("--long", `play ${LONG_ROUNDS} rounds instead of one`)
  .option("--rounds <count>", "how many rounds, of four faults each", wholeNumber(1))
  .option("--runs <count>", "runs in each round", wholeNumber(LEAST_RUNS_PER_ROUND), RUNS_PER_ROUND)
  .option("--redis", "turn the Redis cache on, and kill, empty and freeze Redis too")
  .option("--s3", "keep large values in SeaweedFS, and freeze and kill it too")
  .option("--sabotage", "have a tool lie that it is idempotent, to see the judge fail")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ seed?: number; long?: true; rounds?: number; runs: number; sabotage?: true; redis?: true; s3?: true }>();

const { seed = randomInt(1_000_000), rounds = flags.long ? LONG_ROUNDS : 1, sabotage, redis, s3 } = flags;
const runs = flags.runs * rounds;
console.log(`Seed ${seed}: ${runs.toLocaleString("en")} runs through three workers, under these faults:`);
const outcome = await runCampaign({
  seed,
  runs,
  rounds,
  sabotage,
  redis,
  s3,
  onBlow: (blow) => console.log(describeBlow(blow)),
});
console.log(describeOutcome(outcome));
process.exitCode = outcome.findings.length === 0 ? 0 : 1;
