import type { RunError } from "../errors.ts";
import type { NodeKind } from "../graph/spec.ts";
import type { ModelUsage } from "../ports/model.ts";
import type { Verdict } from "../ports/policy.ts";
import type { Json } from "../values/json.ts";

/** The version of these events. It stands in each run's first one. */
export const JOURNAL_FORMAT = 1;

/** Users' data is only ever in these fields of an event, which is where a store looks for large values. */
export const VALUE_FIELDS = ["input", "output", "value"] as const;

/** What a call takes from a budget. */
export interface Spend {
  tokens: number;
  usd: number;
  toolCalls: number;
}

export interface Decision {
  status: "approved" | "rejected" | "expired";
  /** The approver's edit. */
  value?: Json;
  by?: string;
  note?: string;
  at: number;
}

export interface Settlement {
  done: boolean;
  output?: Json;
  by: "operator" | "reconcile" | "late result";
}

export interface RecordedVerdict {
  /** The policy's function name, or else its place in the list, as "#1". */
  policy: string;
  action: Verdict["action"];
  reason: string;
}

/** Who produced a node's output, where that is not simply its task. */
export type Producer = "rule" | "model" | "fallback" | "policy" | "override" | Settlement["by"];

/** Where a model turn's input continues an earlier turn's. */
export interface Continuation {
  path: string;
  /** How many of that turn's messages come first. */
  messages: number;
  /** The other fields that are the same. */
  fields: string[];
}

interface Identity {
  kind?: NodeKind;
  task?: string;
}

export interface NodeStarted extends Identity {
  type: "node.started";
  path: string;
  input: Json;
  /** The input as it was given, where validation changed it and a resume must compare it. */
  value?: Json;
  origin?: "model";
  /** Set when an attempt starts with the node, which spares an `attempt.started`. */
  attempt?: number;
  /** Set when the policies allowed it at once, which spares a `node.gated`. */
  verdicts?: RecordedVerdict[];
  /** When a sleep or a wait for a message ends. */
  until?: number;
  channel?: string;
  idempotent?: true;
  undoable?: true;
  /** A workflow with `onFailure: "keep"`. */
  keep?: true;
  /** Rises when `retry` runs a call with another input, which needs another idempotency key. */
  generation?: number;
  continues?: Continuation;
}

export interface NodeSucceeded {
  type: "node.succeeded";
  path: string;
  output: Json;
  by?: Producer;
  reason?: string;
  usage?: ModelUsage;
  /** The output schema changed the value into one that it would not accept, so a resume cannot check it again. */
  transformed?: true;
  /** How many chunks the successful attempt emitted, if a map works on them. */
  chunks?: number;
  /** The `seq` of the message that a `receive` took. */
  message?: number;
}

export interface AttemptFailed {
  type: "attempt.failed";
  path: string;
  attempt: number;
  error: RunError;
  /** A write may have taken effect. */
  unknown?: true;
  /** Its process died or left, which uses up no retry. */
  interrupted?: true;
  /** When the next attempt is due. Without it, none is. */
  retryAt?: number;
  usage?: ModelUsage;
  /** A model's answer that did not fit. */
  value?: Json;
}

export type EventBody =
  // `nonce` makes idempotency keys differ from those of an earlier run with the same id.
  | {
      type: "run.started";
      format: number;
      workflow: string;
      version?: string;
      nonce: string;
      input: Json;
      parent?: string;
      fingerprint?: string;
      /** The caller's. */
      traceparent?: string;
      span?: string;
    }
  // `span` is the `traceparent` of the span in which a process that traces holds the run from this event on.
  | { type: "run.resumed" | "run.retried"; span?: string }
  | { type: "run.waiting" | "run.released" | "run.cancelling" | "run.cancelled" }
  | { type: "run.blocked" | "run.failed"; error: RunError }
  | { type: "run.succeeded"; output: Json }
  // Nothing new starts inside it; `interrupt` also aborts the signals of running writes.
  | { type: "run.stopping" | "node.stopping"; path?: string; error: RunError; interrupt?: true }
  // Running time so far, kept only where there is a timeout to hold over a restart.
  | { type: "run.timed" | "node.timed"; path?: string; spentMs: number }
  | NodeStarted
  | NodeSucceeded
  | ({ type: "node.failed"; path: string; error: RunError; input?: Json } & Identity)
  | ({ type: "node.cancelled"; path: string } & Identity)
  // `input` is the last rewrite, and `output` is that of a skip.
  | { type: "node.gated"; path: string; verdicts: RecordedVerdict[]; input?: Json; output?: Json }
  // `value` is what the model is shown; for a decision, its summary, the summary's hash and the candidates.
  | { type: "node.prompted"; path: string; value: Json }
  // `skipped` holds ids, which share the node's prefix. A `try` that recovers has the `error`, and its body's ids as `caught`.
  | {
      type: "node.branched";
      path: string;
      arm: string;
      reason: string;
      skipped: string[];
      error?: RunError;
      caught?: string[];
    }
  | { type: "node.looped"; path: string; round: number; value: Json }
  // It replaces the chunks from `index` on.
  | { type: "node.emitted"; path: string; attempt: number; index: number; value: Json }
  // A map forgets its items from `index` on, because their chunks were replaced.
  | { type: "node.rewound"; path: string; index: number }
  | { type: "node.in_doubt"; path: string; error: RunError }
  // `again` permits one more attempt.
  | ({ type: "node.settled"; path: string; again?: true } & Settlement)
  | { type: "attempt.started"; path: string; attempt: number; model?: string; provider?: string; reserved?: Spend }
  | AttemptFailed
  | { type: "undo.started"; path: string; attempt: number }
  | { type: "undo.failed"; path: string; error: RunError; retryAt?: number }
  | { type: "node.undone"; path: string; by?: "operator" }
  | {
      type: "approval.requested";
      path: string;
      approval: string;
      title: string;
      value: Json;
      editSchema?: Json;
      until?: number;
    }
  | ({ type: "approval.answered"; path: string; approval: string } & Omit<Decision, "at">)
  | { type: "approval.withdrawn"; path: string; approval: string }
  | { type: "message.received"; channel: string; value: Json; sentAt: number }
  | { type: "message.refused"; path: string; message: number; error: RunError };

/** `seq` counts from 1 without gaps; `at` is in milliseconds since 1970. A field that is `undefined` is absent. */
export type JournalEvent = EventBody & { seq: number; at: number };
