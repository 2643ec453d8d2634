import type { AnyTask, Config } from "@ptc/core";
import type { Script } from "@ptc/vendor-servers";

export interface Call {
  name: string;
  input: unknown;
}

/** A model that never errs. It yields the calls that can go together, reads their results, and returns its answer. */
export type Reasoning = () => Generator<Call[], string, string[]>;

/** One request, for a function-calling loop and for each way that is held against it. */
export interface Job {
  system?: string;
  prompt: string;
  tools: AnyTask[];
  deps?: Config["deps"];
  /** Turns a loop's arguments into those for this machine, where the model's name for a folder is not its path. */
  localise?(input: unknown): unknown;
  reasoning: Reasoning;
  /** The way of this row: a task and the model's part in it, or the same loop with each tool's `toModel`. */
  way: TaskWay | "shaped loop";
  /** Every way's answer must hold each of these, or the benchmark fails. */
  expected: string[];
}

export interface TaskWay {
  task: AnyTask;
  input: unknown;
  script(): Script;
}

export interface Row {
  title: string;
  jobs: Job[];
  /** How many times fewer tokens than each loop, and the most model calls for one request. */
  target?: { parallel?: number; serial?: number; callsAtMost?: number };
}

/** Gives no rows if its data is absent. */
export type Case = () => Row[] | Promise<Row[]>;
