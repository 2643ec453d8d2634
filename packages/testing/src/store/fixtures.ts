import { createHash } from "node:crypto";
import type { Commit, Decision, JournalEvent, Json, NewApproval, NewRun, Signal } from "@ptc/core/store";

export const WORKFLOW = "orders";
export const NO_USAGE = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
export const ERROR = { code: "tool_failed", message: "The card was declined.", path: "pay" };
export const ENDS = ["succeeded", "failed", "cancelled"] as const;
/** The time of every fixture. It lies in the past, so a store that puts its own time in their place is found out. */
export const T0 = Date.UTC(2020, 0, 1);

export const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Text that is the same for a seed, and compresses badly. */
export function noise(length: number, seed: string | number = ""): string {
  return createHash("shake256", { outputLength: length }).update(String(seed)).digest("base64url").slice(0, length);
}

export function newRun(id: string, fields?: Partial<NewRun>): NewRun {
  return { id, workflow: WORKFLOW, createdAt: T0, ...fields };
}

export function started(input: Json = null): JournalEvent {
  return { type: "run.started", seq: 1, at: T0, format: 1, workflow: WORKFLOW, nonce: "nonce", input };
}

export function step(seq: number, output: Json = seq, at = T0 + seq): JournalEvent {
  return { type: "node.succeeded", seq, at, path: `step-${seq}`, output };
}

export function commit(fields?: Partial<Commit>): Commit {
  return { events: [], consumed: [], opened: [], withdrawn: [], usage: NO_USAGE, progressed: false, ...fields };
}

export function message(id: string, value: Json = id): Signal {
  return { id, at: T0, type: "message", channel: "news", value };
}

export function request(id: string, fields?: Partial<NewApproval>): NewApproval {
  return { id, path: "review", title: "Refund this order?", show: { usd: 40 }, requestedAt: T0, ...fields };
}

export function yes(by: string): Decision {
  return { status: "approved", by, at: T0 + 100 };
}
