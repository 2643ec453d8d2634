import type { AnyEngine, Engine } from "./engine.ts";

export interface Timing {
  warmUpMs: number;
  measureMs: number;
}

export interface Setting extends Timing {
  /** Of the sample's database. Empty for a case in memory. */
  url: string;
  parkedRuns: number;
}

export type Target =
  /** Measured only for another case to be compared with. */
  | { kind: "none" }
  | { kind: "faster"; times: number }
  | { kind: "at-most"; cost: number }
  /** PTC's cost here, against its own in another case. */
  | { kind: "scales"; from: string; atMostTimes: number };

/** The default export of a file in `src/cases`, whose name is the case's id. */
export interface Case<E extends AnyEngine = Engine> {
  title: string;
  /** Every engine on this store takes part, if it has the method that the case `needs`. */
  store: E["store"];
  needs?: string;
  /** A count or a size, which load does not change, is taken in the first round only. */
  isCount?: boolean;
  /** A case that is the same work for the peers. If both are run, their samples of that one serve this one too. */
  peersAsIn?: string;
  unit: string;
  target: Target;
  /** Fills a database, once and in a process of its own. The cases that have this same function share it. */
  seed?(engine: E, setting: Setting): Promise<void>;
  /** One sample of the cost, so less is better. It has a fresh process to itself. */
  measure(engine: E, setting: Setting): Promise<number>;
}
