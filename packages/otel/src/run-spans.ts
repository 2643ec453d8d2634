import { context, ROOT_CONTEXT, type SpanContext, TraceFlags, trace } from "@opentelemetry/api";
import type { Observer, RunError, RunEvent } from "@ptc/core";
import { type Content, summarise } from "./content.ts";
import { INTERRUPTED, type JournalEvent, type NodeEvent, type Sink, shownError } from "./events.ts";
import { taskAttributes } from "./gen-ai.ts";
import { NodeSpans, type Surroundings } from "./node-spans.ts";
import { OpenSpan } from "./open-span.ts";
import { fromTraceparent, toTraceparent } from "./traceparent.ts";

type Trace = NonNullable<Observer["trace"]>;
type RunTrace = ReturnType<Trace>;

/** The events with which a process gives a run up, and how they leave it. */
const STATUS_AFTER: Record<string, string> = {
  "run.succeeded": "succeeded",
  "run.failed": "failed",
  "run.cancelled": "cancelled",
  "run.waiting": "waiting",
  "run.blocked": "blocked",
  "run.released": "queued",
};
const ENDS = ["succeeded", "failed", "cancelled"];

/**
 * One span for each time that a process holds the run, so that a parked run is seen whole. Later ones are children of
 * the first. Earlier processes' events pass through the same code, which gives the spans that a dead one left open.
 */
export class RunSpans implements RunTrace, Surroundings {
  readonly run: Parameters<Trace>[0];
  readonly content: Content;
  sink: Sink | undefined;
  private readonly liveSink: Sink;
  private readonly nodes = new Map<string, NodeSpans>();
  private readonly usage = { inputTokens: 0, outputTokens: 0 };
  private hold: OpenSpan | undefined;
  private started: Extract<JournalEvent, { type: "run.started" }> | undefined;
  private first: SpanContext | undefined;
  private latest: JournalEvent | undefined;
  private isAgent = false;

  constructor(run: RunSpans["run"], earlier: readonly RunEvent[], sink: Sink) {
    this.run = run;
    this.content = sink.content;
    this.liveSink = sink;
    for (const event of earlier as JournalEvent[]) {
      const span = "span" in event ? fromTraceparent(event.span) : undefined;
      if (span || !this.hold || event.type === "run.resumed") this.takeUp(event, span);
      this.take(event);
      if (Object.hasOwn(STATUS_AFTER, event.type)) this.onReleased();
    }
  }

  onRecord(recorded: RunEvent): void {
    const event = recorded as JournalEvent;
    if (!this.sink) {
      this.closeForTheDead();
      this.sink = this.liveSink;
      this.takeUp(event);
    }
    this.take(event);
  }

  onReleased(): void {
    const { hold, latest, started, sink, usage } = this;
    if (!hold || !latest || !started) return;
    const status = STATUS_AFTER[latest.type] ?? "queued";
    if (latest.type === "run.succeeded") this.show("output", latest.output);
    if (ENDS.includes(status)) {
      const ms = Math.max(0, latest.at - started.at);
      hold.set({
        "ptc.run.duration_ms": ms,
        "ptc.usage.input_tokens": usage.inputTokens,
        "ptc.usage.output_tokens": usage.outputTokens,
      });
      sink?.meters.runDuration.record(ms / 1000, { "ptc.workflow": this.run.workflow, "ptc.run.status": status });
    }
    for (const node of this.nodes.values()) node.pause(latest.at, ENDS.includes(status) ? "cancelled" : "waiting");
    this.close(status, shownError("error" in latest ? latest.error : undefined, sink));
  }

  traceparentOf(path: string): string | undefined {
    const span = this.spanAt(path)?.span?.spanContext();
    // Without an SDK, a span is only its parent's context again.
    return span?.spanId === this.anchor?.spanId ? undefined : toTraceparent(span);
  }

  around(path: string, invoke: () => unknown): void {
    const { anchor } = this;
    const node = this.nodes.get(path);
    const span = (node?.call?.span ?? this.spanAt(path))?.span ?? (anchor && trace.wrapSpanContext(anchor));
    // Not the active context, which may be that of whichever run last woke the scheduler.
    const returned = context.with(span ? trace.setSpan(ROOT_CONTEXT, span) : ROOT_CONTEXT, invoke);
    node?.watch(returned);
  }

  onText(path: string): void {
    this.nodes.get(path)?.onText();
  }

  parentOf(path: string, event: NodeEvent): OpenSpan {
    return this.nodeAround(path)?.open(event) ?? (this.hold as OpenSpan);
  }

  /** The parent of this run's next span. */
  private get anchor(): SpanContext | undefined {
    return this.first ?? fromTraceparent(this.started?.traceparent);
  }

  private takeUp(event: JournalEvent, recorded?: SpanContext): void {
    const { run, latest, sink } = this;
    if (this.hold) this.close("interrupted");
    if (event.type === "run.started") this.started = event;
    const attributes = {
      "ptc.run.id": run.id,
      "ptc.tenant": run.tenant,
      "ptc.workflow.version": this.started?.version,
      "ptc.run.parent": this.started?.parent,
      "ptc.run.waited_ms": latest && Math.max(0, event.at - latest.at),
      "ptc.continued": latest && latest.seq > 1 ? true : undefined,
      "gen_ai.conversation.id": run.id,
    };
    this.hold = new OpenSpan({ name: "", at: event.at, attributes }, this.anchor);
    this.hold.recorded = recorded;
    this.first ??= recorded;
    this.nameHold();
    if (sink) this.hold.begin(sink.tracer);
    if (!attributes["ptc.continued"]) this.show("input", this.started?.input);
  }

  private take(event: JournalEvent): void {
    this.latest = event;
    if ("usage" in event && event.usage) {
      this.usage.inputTokens += event.usage.inputTokens;
      this.usage.outputTokens += event.usage.outputTokens;
    }
    if ("path" in event && event.path !== undefined) this.takeOfNode(event as NodeEvent);
    else if (event.type === "message.received") this.hold?.mark(event.type, event.at, { "ptc.channel": event.channel });
    else if (event.type === "run.cancelling") this.hold?.mark(event.type, event.at);
    else if (event.type === "run.retried") {
      this.hold?.mark(event.type, event.at);
      // Those with children go on with no new start.
      for (const node of this.nodes.values()) if (node.hasEnded && node.status !== "succeeded") node.status = "running";
    }
  }

  private takeOfNode(event: NodeEvent): void {
    let node = this.nodes.get(event.path);
    // One that is cancelled before it starts did nothing.
    if (!node && event.type === "node.cancelled") return;
    node ??= new NodeSpans(event, this);
    this.nodes.set(event.path, node);
    if (event.type === "node.started" && event.kind === "modelTurn") this.becomeAgent(event.path);
    node.take(event);
  }

  private becomeAgent(turn: string): void {
    const around = this.nodeAround(turn);
    if (around) around.becomeAgent();
    else if (!this.isAgent) {
      this.isAgent = true;
      this.nameHold();
    }
  }

  private nameHold(): void {
    const attributes = taskAttributes(this.run.workflow, this.isAgent);
    this.hold?.rename(`${attributes["gen_ai.operation.name"]} ${this.run.workflow}`);
    this.hold?.set(attributes);
  }

  /** Sends the spans that the process before did not live to end, since others name them as their parents. */
  private closeForTheDead(): void {
    if (!((this.hold?.recorded?.traceFlags ?? 0) & TraceFlags.SAMPLED)) return;
    const { tracer } = this.liveSink;
    this.hold?.begin(tracer);
    for (const { span, call } of this.nodes.values()) for (const open of [span, call?.span]) open?.begin(tracer);
    this.close("interrupted", INTERRUPTED);
  }

  private close(status: string, error?: RunError): void {
    const at = this.latest?.at ?? 0;
    for (const node of this.nodes.values()) node.pause(at, status, error);
    this.hold?.set({ "ptc.run.status": status });
    this.hold?.end(at, error);
    this.hold = undefined;
  }

  private show(side: "input" | "output", value: unknown): void {
    if (!this.hold?.span?.isRecording()) return;
    this.hold.set({ [`ptc.${side}.summary`]: summarise(value), [`ptc.${side}`]: this.content.json(value, side) });
  }

  private spanAt(path: string): OpenSpan | undefined {
    return this.nodes.get(path)?.span ?? this.nodeAround(path)?.span ?? this.hold;
  }

  /** The nearest that has not ended. A map's index is a segment, but no node. */
  private nodeAround(path: string): NodeSpans | undefined {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      const node = this.nodes.get(path.slice(0, end));
      if (node && !node.hasEnded) return node;
    }
    return undefined;
  }
}
