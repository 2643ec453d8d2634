import type { JournalEvent } from "@ptc/core/store";
import type { Fault } from "../cases/program.ts";

/** This many deaths in a row block a run. */
export const CRASH_LIMIT = 5;

/** One attempt, as the service that received it saw it. */
export interface Attempt {
  /** "random" is a routine's step. */
  kind: "read" | "write" | "model" | "random" | "undo";
  task: string;
  /** Both are empty for a model, which is told neither. */
  runId: string;
  path: string;
  /** For a model, the digest of the input. */
  input: unknown;
  key?: string;
  at: number;
  /** How many of the run's events were committed when it began. */
  committed: number;
  process: number;
  signal?: AbortSignal;
  fault?: Fault;
  chunks: unknown[];
  endedAt?: number;
  abortedAt?: number;
  /** Set if it answered; for all but a write, only if that was before its signal aborted. */
  result?: { value: unknown };
  tokens?: number;
  /** Somebody was told that this write will never land, so it must not. */
  isVoid?: boolean;
}

/** An attempt that was aborted no longer counts, though its service may go on. */
export function endOf({ abortedAt = Infinity, endedAt = Infinity }: Attempt): number {
  return Math.min(abortedAt, endedAt);
}

/** A write that took effect. */
export interface Effect {
  attempt: Attempt;
  output: unknown;
  isUndone: boolean;
}

export interface Answer {
  status: "approved" | "rejected";
  shown: unknown;
  edit?: unknown[];
}

/** What really happened, kept outside PTC. */
export class Ledger {
  readonly attempts: Attempt[] = [];
  readonly effects: Effect[] = [];
  /** The answers that PTC accepted, by approval. */
  readonly answers = new Map<string, Answer>();
  readonly messages: { runId: string; channel: string; value: number; at: number }[] = [];
  /** Each time that a policy was asked. */
  readonly consultations: { runId: string; path: string; committed: number }[] = [];
  /** For each run, when its cancel was stored, and how many of its events were committed by then. */
  readonly cancels = new Map<string, { at: number; committed: number }>();
  /** The committed events of each run. The first run is that of the program, and the others were spawned. */
  readonly journals = new Map<string, JournalEvent[]>();
  /** Processes that were killed or closed. */
  restarts = 0;
  readonly violations: string[] = [];
  /** What the harness did, for the report of a failure. */
  readonly notes: string[] = [];

  journal(runId: string): JournalEvent[] {
    return this.journals.get(runId) ?? [];
  }

  attemptsAt(kind: Attempt["kind"], runId: string, path: string): Attempt[] {
    return this.attempts.filter((attempt) => attempt.kind === kind && attempt.runId === runId && attempt.path === path);
  }

  effectAt(runId: string, path: string): Effect | undefined {
    return this.effects.find(({ attempt }) => attempt.runId === runId && attempt.path === path);
  }

  /** The truth about a write in doubt. Attempts still under way are called off, so that "not done" stays true. */
  resolveDoubt(runId: string, path: string): { done: true; output: unknown } | { done: false } {
    const effect = this.effectAt(runId, path);
    if (effect) return { done: true, output: effect.output };
    for (const attempt of this.attemptsAt("write", runId, path)) attempt.isVoid = true;
    return { done: false };
  }

  /** `rule` names what must hold, and stays the same from case to case. */
  check(holds: unknown, rule: string, detail: string | (() => string)): void {
    if (!holds) this.violations.push(`${rule}: ${typeof detail === "string" ? detail : detail()}`);
  }
}
