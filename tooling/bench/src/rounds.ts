import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Case, Setting } from "./case.ts";
import type { Found } from "./catalog.ts";
import type { AnyEngine } from "./engine.ts";
import { SUBJECT } from "./results.ts";

/** Beyond its warm-up and measured time. A run that an engine loses would otherwise be waited for without end. */
const PATIENCE_MS = 600_000;

export interface Turn {
  round: number;
  benchCase: Found<Case<AnyEngine>>;
  engine: Found<AnyEngine>;
}

/** Each round samples every case on every engine, so drift in the machine reaches them all. Who goes first rotates. */
export function* interleave(cases: Turn["benchCase"][], engines: Turn["engine"][], rounds: number): Iterable<Turn> {
  for (let round = 1; round <= rounds; round++) {
    for (const benchCase of cases) {
      const { store, needs, isCount, peersAsIn } = benchCase;
      if (isCount && round > 1) continue;
      const skipsPeers = cases.some(({ id }) => id === peersAsIn);
      const entrants = engines.filter(
        (engine) => engine.store === store && (!needs || needs in engine) && (!skipsPeers || engine.name === SUBJECT),
      );
      const first = (round - 1) % entrants.length;
      for (const engine of [...entrants.slice(first), ...entrants.slice(0, first)]) yield { round, benchCase, engine };
    }
  }
}

export function sampleInFreshProcess(turn: Turn, setting: Setting, profileFolder?: string): Promise<number> {
  const name = `${turn.benchCase.id}.${turn.engine.id}.${turn.round}.cpuprofile`;
  const flags = profileFolder ? ["--cpu-prof", `--cpu-prof-dir=${profileFolder}`, `--cpu-prof-name=${name}`] : [];
  return inFreshProcess("measure", turn, setting, flags);
}

export async function seedInFreshProcess(turn: Turn, setting: Setting): Promise<void> {
  await inFreshProcess("seed", turn, setting, []);
}

async function inFreshProcess(job: "measure" | "seed", { benchCase, engine }: Turn, setting: Setting, flags: string[]) {
  const request = JSON.stringify({ job, caseFile: benchCase.file, engineFile: engine.file, setting });
  const child = fork(join(import.meta.dirname, "sample.ts"), {
    execArgv: [...process.execArgv, "--expose-gc", ...flags],
    env: { ...process.env, NODE_ENV: "production", ...engine.env, BENCH_REQUEST: request },
    stdio: ["ignore", 2, 2, "ipc"],
    timeout: setting.warmUpMs + setting.measureMs + PATIENCE_MS,
  });
  let cost: unknown;
  child.once("message", (message) => {
    cost = message;
  });
  const [exitCode, signal] = await once(child, "close");
  if (typeof cost !== "number") {
    throw new Error(`${engine.name} did not finish ${benchCase.id}: its process ended with ${signal ?? exitCode}.`);
  }
  return cost;
}
