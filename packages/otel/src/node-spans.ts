import { type Attributes, SpanKind } from "@opentelemetry/api";
import type { ModelResponse, ModelUsage, NodeRecord, RunError } from "@ptc/core";
import { type Content, summarise } from "./content.ts";
import { type NodeEvent, type Sink, shownError } from "./events.ts";
import {
  modelAttributes,
  type Prompt,
  promptAttributes,
  responseAttributes,
  taskAttributes,
  toolAttributes,
  usageAttributes,
} from "./gen-ai.ts";
import { OpenSpan, type SpanStart } from "./open-span.ts";

export interface Surroundings {
  readonly run: { id: string; workflow: string };
  readonly content: Content;
  /** Undefined while earlier processes' events are read, which send nothing. */
  readonly sink: Sink | undefined;
  /** The span of the node around this path, or of the run. */
  parentOf(path: string, event: NodeEvent): OpenSpan;
}

interface Call {
  span: OpenSpan;
  /** The attributes that its metrics have too. */
  labels: Attributes;
  /** Until a model's first text. */
  silentSince?: number;
}

/** The spans of one node: its own, and one for each attempt at its tool or model. */
export class NodeSpans {
  span: OpenSpan | undefined;
  call: Call | undefined;
  status: NodeRecord["status"] = "running";
  private isAgent = false;
  private identity: Pick<NodeRecord, "kind" | "task" | "origin"> = {};
  private startedAt: number;
  private retries = 0;
  private doubt: RunError | undefined;
  /** What its calls are given, kept only where content is shown. */
  private given: unknown;
  private readonly path: string;
  private readonly around: Surroundings;

  constructor({ path, at }: NodeEvent, around: Surroundings) {
    this.path = path;
    this.startedAt = at;
    this.around = around;
  }

  get hasEnded(): boolean {
    return this.status !== "running" && this.status !== "in_doubt";
  }

  /** A node that goes on after a pause gets another span. */
  open(event: NodeEvent): OpenSpan {
    if (this.span) return this.span;
    const { kind, task, origin } = this.identity;
    const attributes = { ...this.place(), "ptc.node.kind": kind, "ptc.task": task, "ptc.origin": origin };
    const name = `node ${this.path.slice(this.path.lastIndexOf("/") + 1)}`;
    this.span = this.start({ name, at: event.at, attributes }, this.around.parentOf(this.path, event), event);
    if (event.type !== "node.started" && event.at > this.startedAt) this.span.set({ "ptc.continued": true });
    this.nameAsTask();
    return this.span;
  }

  /** A routine is known to be an agent once it takes a turn with a model. */
  becomeAgent(): void {
    if (this.isAgent || this.identity.kind !== "routine") return;
    this.isAgent = true;
    this.nameAsTask();
  }

  take(event: NodeEvent): void {
    const { at } = event;
    switch (event.type) {
      case "node.started": {
        this.pause(at, "restarted");
        const { kind, task, origin, input, verdicts, attempt } = event;
        this.identity = { kind, task, origin };
        this.status = "running";
        this.startedAt = at;
        this.open(event).set(this.shown("input", input));
        this.keep(input);
        if (verdicts) this.take({ ...event, type: "node.gated", verdicts, input: undefined });
        if (attempt !== undefined) this.take({ ...event, type: "attempt.started", attempt });
        return;
      }
      case "node.gated": {
        const verdicts = event.verdicts.map(
          ({ policy, action, reason }) => `${policy}: ${action}: ${this.reason(reason)}`,
        );
        this.open(event).set({ "ptc.verdicts": verdicts });
        if (event.input !== undefined) this.keep(event.input);
        return;
      }
      case "node.prompted": {
        const { candidates, summaryHash } = event.value as { candidates?: object; summaryHash?: string };
        const listed = this.around.sink && candidates && Object.keys(candidates);
        this.open(event).set({ "ptc.decision.candidates": listed, "ptc.decision.summary_hash": summaryHash });
        this.keep(event.value);
        return;
      }
      case "node.branched":
        this.open(event).set({
          "ptc.arm": event.arm,
          "ptc.reason": this.reason(event.reason),
          "ptc.skipped": event.skipped.slice(0, 100),
        });
        return;
      case "node.looped":
        this.open(event).set({ "ptc.round": event.round });
        return;
      case "attempt.started":
        this.beginAttempt(event);
        return;
      case "attempt.failed":
        this.endCall(at, event.error, event.usage);
        this.open(event).mark(event.type, at, { "ptc.attempt": event.attempt, "error.type": event.error.code });
        if (event.retryAt === undefined) return;
        this.span?.set({ "ptc.retries": ++this.retries });
        this.around.sink?.meters.retries.add(1, { ...this.labels(), "error.type": event.error.code });
        return;
      case "node.in_doubt":
      case "node.settled":
        this.doubt = event.type === "node.in_doubt" ? event.error : undefined;
        this.status = this.doubt ? "in_doubt" : "running";
        this.open(event).mark(event.type, at);
        return;
      case "approval.requested":
      case "approval.answered":
      case "approval.withdrawn":
        this.open(event).mark(event.type, at);
        this.span?.set({
          "ptc.approval.id": event.approval,
          "ptc.approval.status": "status" in event ? event.status : undefined,
        });
        return;
      case "node.succeeded":
        this.succeed(event);
        return;
      case "node.failed":
      case "node.cancelled":
        if (event.kind) this.identity = { kind: event.kind, task: event.task };
        if (event.type === "node.cancelled") this.end(event, "cancelled");
        else {
          if (event.input !== undefined) this.open(event).set(this.shown("input", event.input));
          this.end(event, "failed", event.error);
        }
        return;
      case "undo.started":
        this.beginCall(event, `undo ${this.identity.task}`, toolAttributes(this.identity.task));
        return;
      case "undo.failed":
      case "node.undone":
        this.endCall(at, "error" in event ? event.error : undefined);
        return;
    }
  }

  /** Ends its spans, though not the node. */
  pause(at: number, status: string, error?: RunError): void {
    this.call?.span.end(at, error);
    this.span?.set({ "ptc.node.status": this.doubt && !error ? "in_doubt" : status });
    this.span?.end(at, error ?? shownError(this.doubt, this.around.sink));
    this.call = undefined;
    this.span = undefined;
  }

  /** The journal keeps only a response's usage, so the rest is read as it passes. */
  watch(returned: unknown): void {
    const { call } = this;
    const { sink } = this.around;
    if (!sink || call?.span.start.kind !== SpanKind.CLIENT) return;
    const note = (response: unknown) => {
      if (this.call === call) call.span.set(responseAttributes(response as ModelResponse, sink.content));
    };
    Promise.resolve(returned)
      .then(note)
      .catch(() => {});
  }

  onText(): void {
    const { call } = this;
    if (call?.silentSince === undefined) return;
    const seconds = (performance.now() - call.silentSince) / 1000;
    call.silentSince = undefined;
    call.span.set({ "gen_ai.response.time_to_first_chunk": seconds });
    this.around.sink?.meters.firstChunk.record(seconds, call.labels);
  }

  private beginAttempt(event: Extract<NodeEvent, { type: "attempt.started" }>): void {
    const { model, provider = "" } = event;
    const { kind, task } = this.identity;
    const { given } = this;
    const content = this.around.sink?.content;
    this.open(event).set({ "ptc.attempts": event.attempt });
    if (model !== undefined) {
      const call = this.beginCall(event, `chat ${model}`, modelAttributes(provider, model), SpanKind.CLIENT);
      call.silentSince = performance.now();
      if (content && given) call.span.set(promptAttributes(given as Prompt, content));
    } else if (kind === "read" || kind === "write") {
      this.beginCall(event, `execute_tool ${task}`, toolAttributes(task)).span.set({
        "gen_ai.tool.call.id": this.path,
        "gen_ai.tool.call.arguments": content?.json(given, "input"),
      });
    }
  }

  private beginCall(event: NodeEvent & { attempt: number }, name: string, labels: Attributes, kind?: SpanKind): Call {
    const attributes = { ...labels, ...this.place(), "ptc.attempt": event.attempt };
    // An undo comes after its node has ended.
    const parent = this.span ?? this.around.parentOf(this.path, event);
    this.call = { labels, span: this.start({ name, kind, at: event.at, attributes }, parent, event) };
    return this.call;
  }

  private endCall(at: number, error?: RunError, usage?: ModelUsage): void {
    if (!this.call) return;
    const { span, labels } = this.call;
    const { sink } = this.around;
    this.call = undefined;
    if (usage) span.set(usageAttributes(usage));
    span.end(at, shownError(error, sink));
    sink?.meters.callDuration.record((at - span.start.at) / 1000, {
      ...labels,
      ...(error && { "error.type": error.code }),
    });
    if (!usage || usage.inputTokens + usage.outputTokens === 0) return;
    sink?.meters.tokens.record(usage.inputTokens, { ...labels, "gen_ai.token.type": "input" });
    sink?.meters.tokens.record(usage.outputTokens, { ...labels, "gen_ai.token.type": "output" });
  }

  private succeed(event: Extract<NodeEvent, { type: "node.succeeded" }>): void {
    const { output, by, reason, usage, at } = event;
    const span = this.open(event);
    const shown = this.shown("output", output);
    if (this.call?.labels["gen_ai.tool.name"]) this.call.span.set({ "gen_ai.tool.call.result": shown["ptc.output"] });
    this.endCall(at, undefined, usage);
    span.set({ ...shown, "ptc.by": by, ...(reason && { "ptc.reason": this.reason(reason) }) });
    if (this.identity.kind === "decision") span.set({ "ptc.decision.choice": String(output) });
    if (by === "fallback") this.around.sink?.meters.fallbacks.add(1, this.labels());
    this.end(event, "succeeded");
  }

  private end(event: NodeEvent, status: NodeSpans["status"], error?: RunError): void {
    const { sink } = this.around;
    const ms = Math.max(0, event.at - this.startedAt);
    this.endCall(event.at, error ?? { code: "cancelled", message: "It was stopped." });
    this.open(event).set({ "ptc.node.duration_ms": ms });
    this.doubt = undefined;
    this.given = undefined;
    this.status = status;
    this.pause(event.at, status, shownError(error, sink));
    sink?.meters.nodeDuration.record(ms / 1000, { ...this.labels(), "ptc.node.status": status });
  }

  private start(start: SpanStart, parent: OpenSpan, { seq }: NodeEvent): OpenSpan {
    const span = new OpenSpan(start, parent, `${seq}/${this.path}`);
    return this.around.sink ? span.begin(this.around.sink.tracer) : span;
  }

  private nameAsTask(): void {
    const { kind, task = "" } = this.identity;
    if (kind !== "workflow" && kind !== "routine") return;
    const attributes = taskAttributes(task, this.isAgent);
    this.span?.rename(`${attributes["gen_ai.operation.name"]} ${task}`);
    this.span?.set(attributes);
  }

  private keep(given: unknown): void {
    this.given = this.around.sink?.content.isShown ? given : undefined;
  }

  private shown(side: "input" | "output", value: unknown): Attributes {
    const { sink } = this.around;
    if (!sink || value === undefined || !this.span?.span?.isRecording()) return {};
    return { [`ptc.${side}.summary`]: summarise(value), [`ptc.${side}`]: sink.content.json(value, side) };
  }

  private reason(text: string): string {
    return this.around.content.text(text, "reason");
  }

  private place(): Attributes {
    return { "ptc.run.id": this.around.run.id, "ptc.node.path": this.path };
  }

  /** No path: an index or a routine's key would make a series of each node. */
  private labels(): Attributes {
    const { kind, task } = this.identity;
    return { "ptc.workflow": this.around.run.workflow, "ptc.node.kind": kind, ...(task && { "ptc.task": task }) };
  }
}
