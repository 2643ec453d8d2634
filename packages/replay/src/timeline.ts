import type { ModelUsage, NodeRecord, RunError, RunEvent } from "@ptc/core";
import type { Script } from "@ptc/core/internal";
import type { EventBody } from "./event-body.ts";

/** What became of one node, and at which `seq`. */
export interface Trace {
  path: string;
  status: "open" | "succeeded" | "failed" | "cancelled" | "skipped";
  kind?: NodeRecord["kind"];
  /** For a `receive`, its channel. */
  task?: string;
  /** As a policy left it. */
  input?: unknown;
  startSeq?: number;
  endSeq?: number;
  startedAt?: number;
  endedAt?: number;
  hasAttempted?: boolean;
  output?: unknown;
  transformed?: boolean;
  error?: RunError;
  by?: NodeRecord["by"];
  reason?: string;
  /** Over all its attempts. */
  usage?: ModelUsage;
  prompt?: unknown;
  branch?: { arm: string; seq: number };
  gate?: { action: string; reason: string; seq: number };
  approval?: { input: unknown; seq: number; answer?: object; answerSeq?: number };
  /** Absent if no map worked on them. */
  chunks?: { turn: number; value: unknown }[];
  /** What a `receive` took, as it was sent. */
  message?: { value: unknown };
  isUndone?: boolean;
  /** It ran in the wake of a failure that `retry` set aside. */
  isSuperseded?: boolean;
  /** It is in the body of a `try` that recovered. */
  isCaught?: boolean;
  /** A cancel or a timeout came on the heels of its failure, before anything had gone on from that. */
  isOvertaken?: boolean;
}

/** The strongest comes first. */
const ACTIONS = ["deny", "skip", "ask", "rewrite", "allow"];
/** A routine that has done nothing about a failure for longer than this has heard of it. */
const HEELS_MS = 1000;

/** A run as the fold of its events: the recorded one, or its replay. */
export class Timeline {
  readonly traces = new Map<string, Trace>();
  status: "succeeded" | "failed" | "cancelled" | "waiting" | "interrupted" = "interrupted";
  input: unknown;
  output: unknown;
  error: RunError | undefined;
  stops: Script["stops"] = [];
  /** Some attempt failed or was cut short. */
  hasWaste = false;
  /** The failures since a node last started. */
  private freshFailures: Trace[] = [];
  private readonly messages = new Map<number, unknown>();

  get hasEnded(): boolean {
    return this.status !== "waiting" && this.status !== "interrupted";
  }

  /** Whether the events end, with the run still going, before this node's end. */
  breaksOffBefore(path: string): boolean {
    return this.status === "interrupted" && (this.traces.get(path)?.status ?? "open") === "open";
  }

  add(given: RunEvent): void {
    const event = given as unknown as EventBody;
    if ("path" in event && event.path !== undefined) this.addToNode(event, this.traceAt(event.path));
    else this.addToRun(event);
  }

  private traceAt(path: string): Trace {
    let trace = this.traces.get(path);
    if (!trace) {
      trace = { path, status: "open" };
      this.traces.set(path, trace);
    }
    return trace;
  }

  private addToRun(event: EventBody): void {
    switch (event.type) {
      case "run.started":
        this.input = event.input;
        return;
      case "message.received":
        this.messages.set(event.seq, event.value);
        return;
      case "run.stopping":
        this.stop("", event);
        return;
      case "run.succeeded":
        this.status = "succeeded";
        this.output = event.output;
        return;
      case "run.failed":
        this.status = "failed";
        this.error = event.error;
        return;
      case "run.cancelled":
        this.status = "cancelled";
        return;
      case "run.waiting":
        this.status = "waiting";
        this.freshFailures = [];
        return;
      case "run.retried":
        if (this.status === "failed") this.setFailureAside();
        this.status = "interrupted";
        return;
      case "run.resumed":
      case "run.blocked":
      case "run.released":
        this.status = "interrupted";
    }
  }

  private stop(path: string, { seq, at, error, interrupt }: Extract<EventBody, { type: `${string}.stopping` }>): void {
    if (!interrupt) {
      this.freshFailures = this.freshFailures.filter((failure) => prefixOf(failure.path).slice(0, -1) !== path);
      return;
    }
    this.stops.push({ turn: seq, path, error });
    for (const failure of this.freshFailures) {
      const caller = prefixOf(failure.path).slice(0, -1);
      const isStopped = path === "" || failure.path.startsWith(`${path}/`);
      const isListening = caller === "" || this.traces.get(caller)?.status === "open";
      if (isStopped && isListening && at - (failure.endedAt ?? 0) <= HEELS_MS) failure.isOvertaken = true;
    }
  }

  /** As the kernel has it: what is inside a node that succeeded, or that a `try` caught, does not run again. */
  private isClosed({ path }: Trace): boolean {
    for (let around = path; around !== ""; around = prefixOf(around).slice(0, -1)) {
      const trace = this.traces.get(around);
      if (trace?.isCaught || trace?.status === "succeeded") return true;
    }
    return false;
  }

  /** A replay plays the attempt that counted: as if the node had not failed. */
  private setFailureAside(): void {
    const { path = "" } = this.error ?? {};
    const stop = this.stops.findLast((it) => it.path === path);
    const since = stop?.turn ?? this.traces.get(path)?.endSeq ?? Infinity;
    this.error = undefined;
    for (const trace of this.traces.values()) {
      if ((trace.startSeq ?? 0) > since) trace.isSuperseded = true;
      const isReopened = trace.status === "failed" || trace.status === "cancelled";
      if (isReopened && (trace.endSeq ?? 0) >= since && !this.isClosed(trace)) {
        Object.assign(trace, { status: "open", endSeq: undefined, error: undefined });
      }
    }
    this.stops = this.stops.filter((it) => it.path !== "" && this.traces.get(it.path)?.status !== "open");
  }

  private addToNode(event: EventBody, trace: Trace): void {
    const { seq } = event;
    switch (event.type) {
      case "node.started":
        this.start(event, trace);
        this.freshFailures = [];
        return;
      case "attempt.started":
        trace.hasAttempted = true;
        return;
      case "attempt.failed":
        this.hasWaste = true;
        charge(trace, event.usage);
        return;
      case "node.gated":
        gate(trace, event);
        if ("input" in event) trace.input = event.input;
        return;
      case "node.prompted":
        trace.prompt = event.value;
        return;
      case "node.succeeded":
        end(trace, "succeeded", event);
        trace.output = event.output;
        trace.transformed = event.transformed;
        trace.by = event.by;
        trace.reason = event.reason ?? trace.reason;
        charge(trace, event.usage);
        if (event.chunks !== undefined) trace.chunks = trace.chunks?.slice(0, event.chunks) ?? [];
        if (event.message !== undefined) trace.message = { value: this.messages.get(event.message) };
        return;
      case "node.failed":
      case "node.cancelled":
        end(trace, event.type === "node.failed" ? "failed" : "cancelled", event);
        this.hasWaste ||= event.type === "node.cancelled" && trace.hasAttempted === true;
        trace.error = event.error;
        if (event.error) this.freshFailures.push(trace);
        trace.kind ??= event.kind;
        trace.task ??= event.task;
        return;
      case "node.branched":
        trace.branch = { arm: event.arm, seq };
        trace.reason = event.reason;
        for (const id of event.caught ?? []) {
          const caught = this.traces.get(prefixOf(trace.path) + id);
          if (caught) caught.isCaught = true;
        }
        for (const id of event.skipped) {
          const skipped = this.traceAt(prefixOf(trace.path) + id);
          if (skipped.startSeq === undefined) end(skipped, "skipped", event);
        }
        return;
      case "node.emitted":
        trace.chunks ??= [];
        trace.chunks.splice(event.index, Infinity, { turn: seq, value: event.value });
        return;
      case "node.rewound":
        this.hasWaste = true;
        for (const path of this.traces.keys()) {
          const index = path.startsWith(`${trace.path}/`) && Number.parseInt(path.slice(trace.path.length + 1), 10);
          if (index !== false && index >= event.index) this.traces.delete(path);
        }
        return;
      case "node.stopping":
        this.stop(trace.path, event);
        return;
      case "node.undone":
        trace.isUndone = true;
        return;
      case "approval.requested":
        trace.approval = { input: { title: event.title, show: event.value }, seq };
        return;
      case "approval.answered": {
        const { status, value, by, note } = event;
        if (trace.approval) Object.assign(trace.approval, { answer: { status, value, by, note }, answerSeq: seq });
      }
    }
  }

  /** A node that starts again keeps only what it has spent, and the chunks that need not be emitted again. */
  private start(event: Extract<EventBody, { type: "node.started" }>, { path, usage, chunks }: Trace): void {
    const { kind, task = event.channel, continues, seq } = event;
    const trace: Trace = { path, status: "open", kind, task, input: event.input, startSeq: seq, usage, chunks };
    trace.startedAt = event.at;
    if (event.attempt !== undefined) trace.hasAttempted = true;
    if (event.verdicts) gate(trace, { verdicts: event.verdicts, seq });
    if (continues) {
      type Request = Record<string, unknown> & { messages: unknown[] };
      const [earlier, added] = [this.traces.get(continues.path)?.input, event.input] as [Request, Request];
      const shared = Object.fromEntries(continues.fields.map((key) => [key, earlier[key]]));
      trace.input = {
        ...shared,
        ...added,
        messages: [...earlier.messages.slice(0, continues.messages), ...added.messages],
      };
    }
    this.traces.set(path, trace);
  }
}

function end(trace: Trace, status: Trace["status"], { seq, at }: EventBody): void {
  trace.status = status;
  trace.endSeq = seq;
  trace.endedAt = at;
}

function gate(trace: Trace, { verdicts, seq }: { verdicts: NonNullable<NodeRecord["verdicts"]>; seq: number }): void {
  const [verdict] = verdicts.toSorted((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action));
  if (verdict) trace.gate = { action: verdict.action, reason: `${verdict.policy}: ${verdict.reason}`, seq };
}

function charge(trace: Trace, usage: ModelUsage | undefined): void {
  if (!usage) return;
  const { inputTokens = 0, outputTokens = 0, usd = 0 } = trace.usage ?? {};
  trace.usage = {
    inputTokens: inputTokens + usage.inputTokens,
    outputTokens: outputTokens + usage.outputTokens,
    usd: usd + (usage.usd ?? 0),
  };
}

/** What a path shares with its siblings: "pages/3/" of "pages/3/read". */
export function prefixOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function isFinished(trace: Trace | undefined): boolean {
  return trace?.status === "succeeded" || trace?.status === "failed";
}

export function isModelCall({ kind }: Pick<Trace, "kind">): boolean {
  return kind === "llm" || kind === "decision" || kind === "modelTurn";
}
