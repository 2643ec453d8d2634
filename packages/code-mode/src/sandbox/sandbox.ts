import { getRandomValues } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { RunError } from "@ptc/core";
import { toJson } from "../json.ts";
import type { Report, Source } from "./messages.ts";
import { forget, withThread } from "./pool.ts";
import type { Thread } from "./thread.ts";

/** The rounds of a rebuild have kept to the limit once, but perhaps on a faster machine. */
const REBUILD_CPU_FACTOR = 10;

export type Outcome = { index: number } & ({ output: unknown } | { error: Omit<RunError, "path"> });

/** A round as the journal keeps it. The first has the seed. */
export interface RecordedRound extends Report {
  now: number;
  seed?: number[];
}

let lastId = 0;

/** A program and its past. Its engine is only a cache of those: made when a new round needs it, on any thread. */
export class Sandbox {
  private readonly id = ++lastId;
  private readonly program: Omit<Source, "seed">;
  private readonly signal: AbortSignal;
  private readonly past: { outcomes: Outcome[]; round: RecordedRound }[] = [];
  private spentMs = 0;

  constructor(program: Omit<Source, "seed">, signal: AbortSignal) {
    this.program = program;
    this.signal = signal;
    signal.addEventListener("abort", () => forget(this.id));
  }

  /** Adds a round to its past, whether it ran here or comes from the journal. */
  remember(outcomes: Outcome[], round: RecordedRound): void {
    this.past.push({ outcomes, round });
    this.spentMs += round.cpuMs;
  }

  advance(outcomes: Outcome[]): Promise<RecordedRound> {
    return withThread(this.id, (thread) => this.advanceOn(thread, outcomes));
  }

  private async advanceOn(thread: Thread, outcomes: Outcome[]): Promise<RecordedRound> {
    const { id, past, program } = this;
    const seed = past[0]?.round.seed ?? [...getRandomValues(new Uint32Array(4))];
    const play = (given: Outcome[], now: number, cpuMs: number) => {
      this.signal.throwIfAborted();
      const source = thread.programs.has(id) ? undefined : { ...program, seed };
      return thread.advance({ id, source, round: { now, cpuMs, outcomes: given.map(toJson) } });
    };

    for (const { outcomes: given, round } of thread.programs.has(id) ? [] : past) {
      const { calls, error } = await play(given, round.now, program.limits.cpuMs * REBUILD_CPU_FACTOR);
      if (error !== undefined || !isDeepStrictEqual(calls, round.calls))
        throw new Error(`It could not be taken up where it had stopped. ${error ?? "It made other calls this time."}`);
    }
    const now = Math.max(Date.now(), past.at(-1)?.round.now ?? 0);
    const report = await play(outcomes, now, program.limits.cpuMs - this.spentMs);
    return { now, ...(past.length === 0 && { seed }), ...report };
  }
}
