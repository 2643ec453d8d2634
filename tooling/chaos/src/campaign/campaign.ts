import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime } from "@ptc/core";
import { startPostgres } from "@ptc/services";
import type { Child } from "../rig/child.ts";
import { Ledger } from "../rig/ledger.ts";
import { openStore } from "../rig/store.ts";
import { until } from "../rig/until.ts";
import { startWorker } from "../rig/worker.ts";
import { Customers } from "./customers.ts";
import { type Blow, Faults, type Target } from "./faults.ts";
import { type Evidence, type Finding, judge } from "./judge.ts";
import { Layers } from "./layers.ts";
import config from "./orders.config.ts";
import { planWaves, randomFrom, type Wave } from "./plan.ts";
import { Poller } from "./poller.ts";

const WORKERS = 3;
const MAX_LATENCY_MS = 40;
/** Half of a wave's runs start one by one over this time, so that a takeover and a thaw meet other work. */
const TRICKLE_MS = 6000;

export interface Campaign {
  seed: number;
  runs: number;
  rounds: number;
  /** Has an unkeyed tool claim to be idempotent, which the judge must find. */
  sabotage?: boolean;
  /** Each is turned on in every process, and has faults of its own. */
  redis?: boolean;
  s3?: boolean;
  onBlow?(blow: Blow): void;
}

export interface Outcome {
  blows: Blow[];
  /** As things stood before any doubt was settled. */
  evidence: Evidence;
  findings: Finding[];
  polls: number;
  /** How many the bucket held in the end, if S3 was on. */
  objects?: number;
}

export async function runCampaign(campaign: Campaign): Promise<Outcome> {
  const postgres = await startPostgres({ durable: true });
  const latency = randomFrom(campaign.seed, "latency");
  const ledger = new Ledger(() => latency() * MAX_LATENCY_MS);
  const workers: Child[] = [];
  const layers = new Layers();
  try {
    const storeEnv = { DATABASE_URL: await postgres.createDatabase(), ...(await layers.start(campaign)) };
    const env = { ...storeEnv, CHAOS_LEDGER: await ledger.listen(), CHAOS_SABOTAGE: `${campaign.sabotage}` };
    const addWorker = () => {
      const options = { config: join(import.meta.dirname, "orders.config.ts"), env };
      workers.push(startWorker(`worker-${workers.length + 1}`, options));
    };
    for (let count = 0; count < WORKERS; count++) addWorker();
    const client = createRuntime({ ...config, store: await openStore(storeEnv) });
    return await play(campaign, { postgres, layers, ledger, client, workers, addWorker }).finally(() => client.close());
  } finally {
    await Promise.all(workers.map((worker) => worker.kill()));
    ledger.close();
    await Promise.all([postgres.close(), layers.close()]);
  }
}

async function play({ seed, runs, rounds, onBlow }: Campaign, target: Target): Promise<Outcome> {
  const { ledger, client, workers, layers } = target;
  const customers = new Customers(client, ledger);
  const faults = new Faults(target);
  const poller = new Poller(client);
  let isOver = false;

  async function keepAnswering(): Promise<void> {
    for (; !isOver; await sleep(200)) await customers.answerApprovals();
  }

  async function keepPolling(): Promise<void> {
    for (; !isOver; await sleep(100)) await poller.poll();
  }

  /** With every run gone, the bucket must be empty. */
  async function pruneAll({ findings }: Outcome): Promise<number | undefined> {
    if (!layers.s3 || findings.length > 0) return undefined;
    const { length } = await layers.s3.keys("ptc/");
    await client.prune({ endedBefore: Number.MAX_SAFE_INTEGER });
    for (const subject of await layers.s3.keys("ptc/"))
      findings.push({ rule: "left behind", subject, detail: "it is in the bucket, and no run is left" });
    return length;
  }

  async function playWave(wave: Wave): Promise<Blow> {
    const part = (from: number, to: number) => wave.orders.slice(from * wave.orders.length, to * wave.orders.length);
    await customers.place(part(0, 0.25));
    await until("work is under way", () => part(0, 0.25).some(([run]) => ledger.find({ run, call: "notify" })[0]));
    const aimed = ledger.hold(wave.aim);
    const placing = async () => {
      await customers.place(part(0.25, 0.5));
      const rest = part(0.5, 1);
      for (const order of rest) await Promise.all([customers.place([order]), sleep(TRICKLE_MS / rest.length)]);
    };
    const striking = until("the aim is hit", () => aimed.caught[0], 5).then(() => faults.strike(wave, aimed));
    return (await Promise.all([striking, placing()]))[0];
  }

  async function gather(): Promise<Evidence> {
    const { hits, outages } = faults;
    const atRest = await customers.runsAtRest();
    return { orders: customers.accepted, runs: atRest, entries: [...ledger.entries], hits, outages };
  }

  async function playAll(): Promise<Outcome> {
    const blows: Blow[] = [];
    for (const wave of planWaves(seed, runs, rounds)) {
      const blow = await playWave(wave);
      blows.push(blow);
      onBlow?.(blow);
    }
    const evidence = await gather();
    let findings = judge(evidence);
    if (findings.length === 0) {
      await customers.settle([...evidence.runs.values()].filter(({ status }) => status === "blocked"));
      const settled = await gather();
      // No hit excuses a doubt that has been settled.
      findings = judge({ ...settled, hits: [] });
    }
    for (const { name, output } of workers.filter((worker) => !worker.isAlive && !faults.killed.has(worker)))
      findings.push({ rule: "worker died", subject: name, detail: output });
    return { blows, evidence, findings: [...findings, ...poller.findings], polls: poller.reads };
  }

  const playing = playAll().finally(() => {
    isOver = true;
  });
  const [outcome] = await Promise.all([playing, keepAnswering(), keepPolling()]);
  return { ...outcome, objects: await pruneAll(outcome) };
}
