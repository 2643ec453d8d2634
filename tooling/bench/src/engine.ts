export interface Value {
  n: number;
}

export interface Work {
  /** How many calls of `step` one run makes. */
  nodes: number;
  step(input: Value): Promise<Value>;
}

/** A workflow, defined once and run many times. */
export interface Runner<I, O> {
  run(input: I): Promise<O>;
  close?(): Promise<void>;
}

/** PTC's default limit on the calls of one run. Peers get it too: their maps are faster with it than without. */
export const CONCURRENCY = 256;

/** The default export of a file in `src/engines` or `peers/engines`. It imports its library only when asked. */
export interface AnyEngine {
  /** Its column in the table. Files for one library on several stores share it. */
  name: string;
  store: "memory" | "postgres";
  /** For its processes: what turns telemetry off. */
  env?: Record<string, string>;
}

export interface Engine extends AnyEngine {
  store: "memory";
  /** Imports the library. The file imports zod statically, which keeps zod out of the time. */
  load(): Promise<unknown>;
  /** Each node takes the output of the one before. */
  chain(work: Work): Promise<Runner<Value, Value>>;
  /** One node mapped over a list. */
  fanOut(work: Work): Promise<Runner<Value[], Value[]>>;
  /** Distinct nodes side by side, each on the run's input. */
  branches(work: Work): Promise<Runner<Value, Value[]>>;
}

export function nodeIds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `node-${index}`);
}
