import type { Engine } from "./engine.ts";

export interface Timing {
  warmUpMs: number;
  measureMs: number;
}

export type Target =
  | { kind: "faster"; times: number }
  | { kind: "at-most"; cost: number }
  /** PTC's cost here, against its own in another case. */
  | { kind: "scales"; from: string; atMostTimes: number };

/** The default export of a file in `src/cases`, whose name is the case's id. */
export interface Case {
  title: string;
  /** Every engine on this store takes part. */
  store: Engine["store"];
  unit: string;
  target: Target;
  /** One sample of the cost, so less is better. It has a fresh process to itself. */
  measure(engine: Engine, timing: Timing): Promise<number>;
}
