import { PtcError, type RunError } from "../errors.ts";
import type { ModelUsage } from "../ports/model.ts";
import type { RunStatus, Usage } from "../runtime/types.ts";
import { append } from "../support/lists.ts";
import { adopt } from "../values/adopt.ts";
import type { Json } from "../values/json.ts";
import { Entry, type EventOf, Progress } from "./entry.ts";
import { JOURNAL_FORMAT, type JournalEvent, VALUE_FIELDS } from "./events.ts";
import { prefixesOf, prefixOf } from "./paths.ts";
import { reopenFailed } from "./reopen.ts";
import { hasEnded } from "./status.ts";

/** A run as the fold of its journal. It reads no clock and does no I/O. */
export class RunState {
  readonly started: EventOf<"run.started">;
  /** The workflow or routine that the run is of. Its path is empty. */
  readonly root = new Entry("");
  readonly nodes = new Map<string, Entry>();
  readonly usage: Usage = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
  seq = 1;
  status: RunStatus = "running";
  error: RunError | undefined;
  /** A run that was already failing goes on to fail, but no longer needs code that fits it. */
  isCancelAsked = false;
  /** Writes and spawns, listed under each prefix of their paths. */
  readonly effectsUnder = new Map<string, Entry[]>();
  /** The messages that no node has taken, by channel and then by `seq`. */
  readonly mail = new Map<string, Map<number, EventOf<"message.received">>>();
  /** The node that waits for each open approval. */
  readonly openApprovals = new Map<string, Entry>();

  constructor(started: EventOf<"run.started">) {
    if (started.format > JOURNAL_FORMAT) {
      throw new PtcError(
        "newer_format",
        `This run was stored by a newer PTC (journal format ${started.format}). Upgrade @ptc/core.`,
      );
    }
    this.started = started;
    this.root.status = "running";
    this.root.input = started.input;
    this.root.progress = new Progress({ type: "node.started", path: "", input: started.input, seq: 1, at: started.at });
  }

  static fold(events: readonly JournalEvent[]): RunState {
    for (const event of events)
      for (const field of VALUE_FIELDS) adopt((event as Partial<Record<string, Json>>)[field] ?? null);
    const state = new RunState(events[0] as EventOf<"run.started">);
    for (let index = 1; index < events.length; index++) state.apply(events[index] as JournalEvent);
    return state;
  }

  get hasEnded(): boolean {
    return hasEnded(this);
  }

  get firstUndone(): Entry | undefined {
    return this.effectsUnder.get("")?.find(({ status }) => status === "undone");
  }

  /** Such a node is not rebuilt on resume: the one around it answers for it. */
  isInsideFinished({ path }: Entry): boolean {
    return prefixesOf(path).some((prefix) => this.nodes.get(prefix.slice(0, -1))?.isFinished);
  }

  /** `known` spares the look-up of the event's entry. */
  apply(event: JournalEvent, known?: Entry): Entry {
    this.seq = event.seq;
    const { path } = event as { path?: string };
    if (path === undefined) {
      this.applyToRun(event);
      return this.root;
    }
    const entry = known ?? this.entryAt(path);
    this.applyToNode(event, entry);
    return entry;
  }

  private entryAt(path: string): Entry {
    let entry = this.nodes.get(path);
    if (!entry) {
      entry = new Entry(path);
      this.nodes.set(path, entry);
    }
    return entry;
  }

  private applyToRun(event: JournalEvent): void {
    switch (event.type) {
      case "run.stopping":
      case "run.timed":
        this.applyToNode(event, this.root);
        return;
      case "message.received": {
        const channel = this.mail.get(event.channel) ?? new Map();
        this.mail.set(event.channel, channel.set(event.seq, event));
        return;
      }
      case "run.cancelling":
        this.isCancelAsked = true;
        return;
      case "run.retried":
        if (this.hasEnded) this.isCancelAsked = false;
        reopenFailed(this);
        break;
    }
    const status = RUN_STATUS_AFTER[event.type];
    if (!status) return;
    this.status = status;
    this.error = "error" in event ? event.error : undefined;
    if (!this.hasEnded || status === "succeeded") return;
    // Nodes that a deploy removed have no one else to end them.
    this.openApprovals.clear();
    for (const entry of this.nodes.values()) {
      if (entry.status === "running" || entry.status === "waiting") end(entry, "cancelled", event);
    }
  }

  private applyToNode(event: JournalEvent, entry: Entry): void {
    const progress = entry.progress as Progress;
    switch (event.type) {
      case "node.started":
        this.start(event, entry);
        return;
      case "node.succeeded":
        end(entry, "succeeded", event);
        entry.success = event;
        if (event.usage) this.charge(entry, event.usage);
        if (event.chunks !== undefined) entry.chunks = entry.chunks?.slice(0, event.chunks) ?? [];
        if (event.message !== undefined) this.mail.get(progress.start.channel as string)?.delete(event.message);
        return;
      case "node.failed":
        end(entry, "failed", event);
        entry.error = event.error;
        entry.input = event.input === undefined ? entry.input : event.input;
        identify(entry, event);
        return;
      case "node.cancelled":
        end(entry, "cancelled", event);
        identify(entry, event);
        return;
      case "node.gated":
        progress.gate = event;
        return;
      case "node.prompted":
        progress.prompt = event.value;
        return;
      case "node.branched":
        progress.branch = event;
        progress.stopping = undefined;
        entry.status = "running";
        for (const id of event.skipped) {
          const skipped = this.entryAt(prefixOf(event.path) + id);
          if (skipped.status === "pending") end(skipped, "skipped", event);
        }
        return;
      case "node.looped":
        progress.round = event;
        return;
      case "node.emitted":
        entry.chunks ??= [];
        entry.chunks.length = event.index;
        entry.chunks.push(event.value);
        return;
      case "node.rewound":
        this.forgetItems(entry, event.index);
        return;
      case "node.stopping":
      case "run.stopping":
        progress.stopping = event;
        return;
      case "node.timed":
      case "run.timed":
        progress.spentMs = event.spentMs;
        return;
      case "message.refused":
        this.mail.get(progress.start.channel as string)?.delete(event.message);
        return;
      case "approval.requested":
        entry.status = "waiting";
        progress.approval = event;
        progress.answer = undefined;
        this.openApprovals.set(event.approval, entry);
        return;
      case "approval.answered":
      case "approval.withdrawn":
        entry.status = "running";
        if (event.type === "approval.answered") progress.answer = event;
        else progress.approval = undefined;
        this.openApprovals.delete(event.approval);
        return;
      default:
        this.applyToAttempts(event, entry, progress);
    }
  }

  private applyToAttempts(event: JournalEvent, entry: Entry, progress: Progress): void {
    switch (event.type) {
      case "attempt.started":
        progress.attempt = event;
        this.beginAttempt(entry, progress, event.attempt);
        if (event.model !== undefined) this.usage.modelCalls++;
        entry.tokens += event.reserved?.tokens ?? 0;
        entry.usd += event.reserved?.usd ?? 0;
        return;
      case "attempt.failed":
        progress.isInFlight = false;
        progress.retryAt = event.retryAt;
        // The time for which a dead process was away is no fault of the call's.
        if (!event.interrupted) {
          progress.spentMs += (event.retryAt ?? event.at) - (progress.attempt ?? progress.start).at;
        }
        if (event.unknown) progress.doubt = event.error;
        entry.failures ??= [];
        entry.failures.push(event);
        if (event.usage) this.charge(entry, event.usage);
        return;
      case "node.in_doubt":
        entry.status = "in_doubt";
        entry.error = event.error;
        progress.doubt = event.error;
        progress.settlement = undefined;
        progress.isInFlight = false;
        progress.retryAt = undefined;
        return;
      case "node.settled":
        entry.status = "running";
        entry.error = undefined;
        progress.settlement = event;
        progress.doubt = undefined;
        progress.retryAt = event.again ? event.at : undefined;
        if (event.by === "operator") progress.spentMs = 0;
        else if (event.again && !entry.failures?.at(-1)?.interrupted) progress.permits++;
        // With no attempt left to report on, a process that died in one left nothing more to learn.
        if (!event.done) progress.isInFlight = false;
        return;
      case "undo.started":
        progress.undoAttempts = event.attempt;
        progress.undoFailure = undefined;
        return;
      case "undo.failed":
        progress.undoFailure = event;
        return;
      case "node.undone":
        entry.status = "undone";
        progress.undoFailure = undefined;
        return;
    }
  }

  private start(event: EventOf<"node.started">, entry: Entry): void {
    if (!entry.progress && (event.kind === "write" || event.kind === "spawn")) {
      for (const prefix of prefixesOf(entry.path)) append(this.effectsUnder, prefix, entry);
    }
    const progress = new Progress(event);
    progress.firstFailure = entry.failures?.length ?? 0;
    if (event.verdicts) progress.gate = { verdicts: event.verdicts };
    entry.progress = progress;
    entry.kind = event.kind;
    entry.task = event.task;
    entry.input = event.input;
    entry.endedAt = undefined;
    entry.status = event.kind === "sleep" || event.kind === "receive" ? "waiting" : "running";
    if (event.attempt !== undefined) this.beginAttempt(entry, progress, event.attempt);
  }

  private beginAttempt(entry: Entry, progress: Progress, attempt: number): void {
    entry.attempts = attempt;
    progress.hasAttempted = true;
    progress.isInFlight = true;
    progress.retryAt = undefined;
    if (entry.kind !== "read" && entry.kind !== "write") return;
    entry.toolCalls++;
    this.usage.toolCalls++;
  }

  /** What an attempt used takes the place of what it reserved. */
  private charge(entry: Entry, usage: ModelUsage): void {
    const reserved = entry.progress?.attempt?.reserved;
    entry.tokens += usage.inputTokens + usage.outputTokens - (reserved?.tokens ?? 0);
    entry.usd += (usage.usd ?? 0) - (reserved?.usd ?? 0);
    const total: ModelUsage = { inputTokens: 0, outputTokens: 0, ...entry.usage };
    for (const key of Object.keys(usage) as (keyof ModelUsage)[]) total[key] = (total[key] ?? 0) + (usage[key] ?? 0);
    entry.usage = total;
    this.usage.inputTokens += usage.inputTokens;
    this.usage.outputTokens += usage.outputTokens;
    if (usage.usd !== undefined) this.usage.usd = (this.usage.usd ?? 0) + usage.usd;
  }

  /** The map keeps what the forgotten items spent, so that budgets still count it. */
  private forgetItems(map: Entry, from: number): void {
    const prefix = `${map.path}/`;
    for (const entry of this.nodes.values()) {
      if (!entry.path.startsWith(prefix) || Number.parseInt(entry.path.slice(prefix.length), 10) < from) continue;
      map.tokens += entry.tokens;
      map.usd += entry.usd;
      map.toolCalls += entry.toolCalls;
      this.nodes.delete(entry.path);
    }
  }
}

const RUN_STATUS_AFTER: Partial<Record<JournalEvent["type"], RunStatus>> = {
  "run.resumed": "running",
  "run.retried": "running",
  "run.released": "queued",
  "run.waiting": "waiting",
  "run.blocked": "blocked",
  "run.succeeded": "succeeded",
  "run.failed": "failed",
  "run.cancelled": "cancelled",
};

function end(entry: Entry, status: Entry["status"], event: JournalEvent): void {
  entry.status = status;
  entry.error = undefined;
  entry.endSeq = event.seq;
  entry.endedAt = event.at;
  if (!entry.progress) return;
  entry.progress.isInFlight = false;
  entry.progress.doubt = undefined;
}

function identify(entry: Entry, { kind, task }: Partial<Pick<Entry, "kind" | "task">>): void {
  entry.kind = kind ?? entry.kind;
  entry.task = task ?? entry.task;
}
