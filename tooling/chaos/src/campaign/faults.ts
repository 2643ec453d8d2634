import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "@ptc/core";
import type { Postgres } from "@ptc/services";
import type { Child } from "../rig/child.ts";
import type { Hold, Ledger } from "../rig/ledger.ts";
import { until } from "../rig/until.ts";
import type { Evidence } from "./judge.ts";
import type { Layers } from "./layers.ts";
import type { Wave } from "./plan.ts";

export interface Target {
  postgres: Postgres;
  layers: Layers;
  ledger: Ledger;
  client: Runtime;
  /** All that were ever started. */
  workers: Child[];
  addWorker(): void;
}

/** What one fault did. */
export interface Blow {
  wave: Wave;
  /** Left out for a restart alone. */
  victim?: string;
  /** The runs with an unanswered request at that moment: the victim's, or else anyone's. */
  inFlight: number;
  /** Until the last of the victim's runs was taken up elsewhere. */
  takeoverMs?: number;
  outageMs?: number;
  /** What struck Redis and S3 at the same time. */
  besides?: string[];
}

/** Deals the blows, and keeps the record of them for the judge. */
export class Faults {
  readonly hits: Evidence["hits"] = [];
  readonly outages: Evidence["outages"] = [];
  readonly killed = new Set<Child>();
  private readonly target: Target;

  constructor(target: Target) {
    this.target = target;
  }

  /** `aimed` holds a request of the worker to hit. */
  async strike(wave: Wave, aimed: Hold): Promise<Blow> {
    const [blow, besides] = await Promise.all([this.strikeMain(wave, aimed), this.target.layers.strike(this.outages)]);
    return { ...blow, besides };
  }

  private async strikeMain(wave: Wave, aimed: Hold): Promise<Blow> {
    const { workers, addWorker } = this.target;
    if (wave.fault === "restart") {
      const inFlight = this.runsInFlight().length;
      return { wave, inFlight, outageMs: await this.restart(wave, aimed.release) };
    }

    const victim = workers.find(({ name }) => name === aimed.caught[0]?.worker) as Child;
    if (wave.fault === "SIGSTOP") victim.freeze();
    else {
      this.killed.add(victim);
      void victim.kill();
    }
    const at = Date.now();
    this.hits.push({ worker: victim.name, at });
    const runs = this.runsInFlight(victim.name);
    if (wave.fault !== "SIGSTOP") addWorker();

    const restarts = wave.fault === "kill -9 and restart";
    const outageMs = restarts ? await sleep(wave.delayMs).then(() => this.restart(wave)) : undefined;
    let takenAt = at;
    for (const id of runs) takenAt = Math.max(takenAt, await this.takenUp(id, at));
    aimed.release();
    victim.thaw();
    return { wave, victim: victim.name, inFlight: runs.length, takeoverMs: takenAt - at, outageMs };
  }

  private async restart({ stopMode, outageMs }: Wave, onceDown?: () => void): Promise<number> {
    const { postgres } = this.target;
    const from = Date.now();
    await postgres.stop(stopMode);
    onceDown?.();
    await sleep(outageMs);
    await postgres.start();
    this.outages.push({ from, to: Date.now() });
    return Date.now() - from;
  }

  private runsInFlight(worker?: string): string[] {
    const open = this.target.ledger.find(worker ? { worker } : {}).filter(({ answeredAt }) => answeredAt === undefined);
    return [...new Set(open.map(({ run }) => run))];
  }

  /** By the journal, since a run that is taken up only to be blocked asks nothing of the ledger. */
  private takenUp(id: string, after: number): Promise<number> {
    const resumedAt = async () => {
      for await (const { type, at } of this.target.client.events(id, { follow: false }))
        if (type === "run.resumed" && at > after) return at;
      return undefined;
    };
    return until(`${id} is taken over`, resumedAt, 200) as Promise<number>;
  }
}
