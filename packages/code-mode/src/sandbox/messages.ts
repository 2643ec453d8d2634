import type { Limits } from "../limits.ts";

// A program advances in rounds: it is given the outcomes of some calls, and computes until it waits again.
// What it does depends on its `Source` and its `Round`s alone, so it can be rebuilt from them anywhere.

export interface Source {
  code: string;
  tools: string[];
  limits: Limits;
  /** Four 32-bit words, for `Math.random`. */
  seed: number[];
}

export interface Round {
  /** What the program's clock shows throughout. */
  now: number;
  /** Each the JSON of `{ index, output }` or `{ index, error }`, where `index` counts the program's calls. */
  outcomes: string[];
  cpuMs: number;
}

export interface ProgramCall {
  tool: string;
  input?: unknown;
}

/** What a program did in one round. */
export interface Report {
  calls: ProgramCall[];
  cpuMs: number;
  /** It returned: this text, or null for nothing. */
  result?: string | null;
  /** It threw or passed a limit, and is over. */
  error?: string;
}

/** To a thread. `source` comes with a program's first round there. */
export type Order = { type: "advance"; id: number; source?: Source; round: Round } | { type: "drop"; id: number };
