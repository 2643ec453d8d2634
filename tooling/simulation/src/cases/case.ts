import { Random } from "../random.ts";
import { DELAYS_MS, generateProgram } from "./generate-program.ts";
import type { Composite } from "./program.ts";

/** How one process ends. */
export interface Restart {
  /** It begins with the commit that would take the process past this many events. */
  afterEvents: number;
  /** Counts only from the first failure or stop, since much can go wrong while a run unwinds. */
  fromTrouble?: boolean;
  /**
   * That commit and all later ones are "dropped"; or it lands "unacknowledged"; or all goes well until the process
   * is "killed" or "closed" gracefully.
   */
  how: "dropped" | "unacknowledged" | "killed" | "closed";
  /** How long the process lives on from there. */
  lingerMs: number;
  downMs: number;
}

export interface Case {
  seed: number;
  program: Composite;
  /** A worker takes runs as they become due, or a client calls `resume`. */
  driver: "work" | "resume";
  entry: "run" | "run-with-id" | "start";
  /** Each commit takes one of these times to land, and another to be acknowledged. */
  commitMs: number[];
  /** The most calls of a run at once. */
  concurrency?: number;
  restarts: Restart[];
  /** The operator cancels once the journal is this long. */
  cancel?: { afterEvents: number; delayMs: number };
  /** How often the operator retries a failed run. */
  retries: number;
}

export function generateCase(seed: number): Case {
  const random = new Random(seed, "case");
  const isStormy = random.chance(0.05);
  const place = () =>
    !isStormy && random.chance(0.2)
      ? { afterEvents: random.int(0, 6), fromTrouble: true }
      : { afterEvents: random.int(0, isStormy ? 2 : random.pick([4, 12, 40])) };
  const restart = (): Restart => ({
    ...place(),
    how: random.pick(["dropped", "unacknowledged", "killed", isStormy ? "unacknowledged" : "closed"]),
    lingerMs: random.pick(DELAYS_MS),
    downMs: random.pick([...DELAYS_MS, 100_000]),
  });
  return {
    seed,
    program: generateProgram(new Random(seed, "program")),
    driver: random.pick(["work", "resume"]),
    entry: random.pick(["run", "run-with-id", "start"]),
    commitMs: random.pick<number[]>([[0], [0], [0, 1], [0, 5, 50], [10, 100]]),
    concurrency: random.maybe(0.1, [1, 2]),
    restarts: isStormy ? random.list(5, 9, restart) : random.list(0, 3, restart),
    cancel: random.chance(0.15) ? { afterEvents: random.int(1, 25), delayMs: random.pick(DELAYS_MS) } : undefined,
    retries: random.pick([0, 1, 2]),
  };
}
