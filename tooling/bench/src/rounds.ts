import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Case, Timing } from "./case.ts";
import type { Found } from "./catalog.ts";
import type { Engine } from "./engine.ts";

export interface Turn {
  round: number;
  benchCase: Found<Case>;
  engine: Found<Engine>;
}

/** Each round samples every case on every engine, so drift in the machine reaches them all. Who goes first rotates. */
export function* interleave(cases: Found<Case>[], engines: Found<Engine>[], rounds: number): Iterable<Turn> {
  for (let round = 1; round <= rounds; round++) {
    for (const benchCase of cases) {
      const entrants = engines.filter(({ store }) => store === benchCase.store);
      const first = (round - 1) % entrants.length;
      for (const engine of [...entrants.slice(first), ...entrants.slice(0, first)]) yield { round, benchCase, engine };
    }
  }
}

/** The process inherits Node's flags, so `--cpu-prof` profiles each sample. */
export async function sampleInFreshProcess({ benchCase, engine }: Turn, timing: Timing): Promise<number> {
  const request = JSON.stringify({ caseFile: benchCase.file, engineFile: engine.file, timing });
  const child = fork(join(import.meta.dirname, "sample.ts"), [request], {
    env: { ...process.env, NODE_ENV: "production", ...engine.env },
    stdio: ["ignore", 2, 2, "ipc"],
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
