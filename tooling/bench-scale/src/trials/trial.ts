import { type AnyTask, type Config, createRuntime, type Task } from "@ptc/core";
import { echo, flow, range } from "../parts.ts";

export interface Trial {
  input: string;
  /** What the user must be told. */
  expected: RegExp;
  /** For the table: "Refused" if left out. */
  result?: string;
  /** Gives, or throws, what the user is told. One that starts a process of its own gives that one's `Figures`. */
  attempt(): unknown;
}

/** Pairs, since one limit may be tried in several ways. */
export type Trials = [limit: string, Trial][];

export async function outcomeOf(task: AnyTask, input: unknown = null, config: Partial<Config> = {}): Promise<string> {
  const runtime = createRuntime({ ...config, workflows: [task] });
  const { status, output, error } = await runtime.run(task as Task<unknown, unknown>, input);
  return error
    ? `${error.code}: ${error.message}`
    : `${status}: ${typeof output === "string" ? output.slice(0, 500) : ""}`;
}

export const nested = (depth: number, wrap: (inner: unknown) => unknown) => range(depth).reduce(wrap, {} as unknown);
export const passOn = flow((g, input) => g.call("echo", echo, input));
