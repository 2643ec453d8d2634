import { createHash } from "node:crypto";
import {
  type Attributes,
  ROOT_CONTEXT,
  type Span,
  type SpanContext,
  type SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";

export interface SpanStart {
  name: string;
  kind?: SpanKind;
  at: number;
  attributes: Attributes;
}

/**
 * A span that has not ended. One read from a journal stays a draft, which `begin` makes real if its process died.
 * Its children may have been exported by then, so its id must be one that any process can work out.
 */
export class OpenSpan {
  span: Span | undefined;
  readonly start: SpanStart;
  /** Of a run's span, whose id is the SDK's and is kept in the journal. */
  recorded: SpanContext | undefined;
  readonly parent: OpenSpan | SpanContext | undefined;
  /** Tells it from its siblings, and with its parent's id gives its own. */
  private readonly key: string | undefined;

  constructor(start: SpanStart, parent: OpenSpan | SpanContext | undefined, key?: string) {
    this.start = start;
    this.parent = parent;
    this.key = key;
  }

  begin(tracer: Tracer): this {
    if (this.span) return this;
    const { name, kind, at, attributes } = this.start;
    const { key, recorded } = this;
    const parent = this.parent instanceof OpenSpan ? this.parent.begin(tracer).span?.spanContext() : this.parent;
    // A root that is made again starts under itself, to keep its trace id and the sampler's verdict.
    const under = parent ?? recorded;
    const context = under ? trace.setSpanContext(ROOT_CONTEXT, under) : ROOT_CONTEXT;
    this.span = tracer.startSpan(name, { kind, attributes, startTime: new Date(at) }, context);
    if (!this.span.isRecording()) return this;
    // The API has no way to choose an id. With an SDK that ignores this, only a dead process's spans lack parents.
    const spanId = key === undefined ? recorded?.spanId : idOf(`${parent?.spanId}/${key}`);
    if (spanId) Reflect.set(this.span.spanContext(), "spanId", spanId);
    if (recorded && !parent) Reflect.set(this.span, "parentSpanContext", undefined);
    return this;
  }

  set(attributes: Attributes): void {
    Object.assign(this.start.attributes, attributes);
    this.span?.setAttributes(attributes);
  }

  rename(name: string): void {
    this.start.name = name;
    this.span?.updateName(name);
  }

  mark(name: string, at: number, attributes?: Attributes): void {
    this.span?.addEvent(name, attributes, new Date(at));
  }

  end(at: number, error?: { code: string; message: string }): void {
    if (error) {
      this.set({ "error.type": error.code });
      this.span?.setStatus({ code: SpanStatusCode.ERROR, message: error.message });
    }
    // Two processes' clocks may differ.
    this.span?.end(new Date(Math.max(at, this.start.at)));
  }
}

function idOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
