import type { RunError } from "../errors.ts";
import type { NodeKind } from "../graph/spec.ts";
import type { ModelUsage } from "../ports/model.ts";
import type { NodeRecord } from "../runtime/types.ts";
import type { Json } from "../values/json.ts";
import type { EventBody, JournalEvent, NodeStarted, NodeSucceeded } from "./events.ts";

export type EventOf<T extends EventBody["type"], E = JournalEvent> = E extends { type: infer Types }
  ? T extends Types
    ? E
    : never
  : never;

/** All that the journal says of one path. Only the fold changes it. */
export class Entry {
  readonly path: string;
  kind: NodeKind | undefined;
  task: string | undefined;
  status: NodeRecord["status"] = "pending";
  input: Json | undefined;
  error: RunError | undefined;
  /** Since its latest start. `retry` starts a call afresh, and only the totals below carry over. */
  progress: Progress | undefined;
  success: NodeSucceeded | undefined;
  endSeq = 0;
  endedAt: number | undefined;

  attempts = 0;
  failures: EventOf<"attempt.failed">[] | undefined;
  usage: ModelUsage | undefined;
  /** What budgets count: use, and reservations whose attempt never reported any. */
  tokens = 0;
  usd = 0;
  toolCalls = 0;
  chunks: Json[] | undefined;
  /** It began in the wake of a failure that `retry` set aside, so a routine need not make this call again. */
  isExcused = false;

  constructor(path: string) {
    this.path = path;
  }

  get isFinished(): boolean {
    return this.status === "succeeded" || this.status === "undone" || this.status === "failed";
  }

  /** A write that may or may not have taken effect. */
  get isUnsettled(): boolean {
    const { progress } = this;
    if (this.kind !== "write" || !progress || this.isFinished) return false;
    return progress.isInFlight || progress.doubt !== undefined || progress.settlement?.done === true;
  }

  /** Its undo waits for an operator. */
  get hasFailedUndo(): boolean {
    const failure = this.progress?.undoFailure;
    return failure !== undefined && failure.retryAt === undefined;
  }

  /** A write or a spawn that took effect, or may have. */
  get mayHaveActed(): boolean {
    if (this.kind === "spawn") return this.progress !== undefined;
    return this.isUnsettled || (this.kind === "write" && this.status === "succeeded" && this.success?.by !== "policy");
  }
}

export class Progress {
  readonly start: NodeStarted & { seq: number; at: number };
  /** Time spent running. */
  spentMs = 0;

  gate: Pick<EventOf<"node.gated">, "verdicts" | "input" | "output"> | undefined;
  prompt: Json | undefined;
  /** The latest attempt's start, if it had an event of its own. */
  attempt: EventOf<"attempt.started"> | undefined;
  hasAttempted = false;
  isInFlight = false;
  /** Where this start's failures begin in the entry's list. */
  firstFailure = 0;
  retryAt: number | undefined;
  /** The latest failure that left a write's outcome unknown, until that is settled. */
  doubt: RunError | undefined;
  settlement: EventOf<"node.settled"> | undefined;
  /** The further attempts that `reconcile` has permitted. */
  permits = 0;
  undoAttempts = 0;
  undoFailure: EventOf<"undo.failed"> | undefined;

  approval: EventOf<"approval.requested"> | undefined;
  answer: EventOf<"approval.answered"> | undefined;
  branch: EventOf<"node.branched"> | undefined;
  round: EventOf<"node.looped"> | undefined;
  stopping: EventOf<"node.stopping"> | undefined;

  constructor(start: Progress["start"]) {
    this.start = start;
  }
}
