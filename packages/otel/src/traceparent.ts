import { isSpanContextValid, type SpanContext } from "@opentelemetry/api";

export function toTraceparent(span: SpanContext | undefined): string | undefined {
  if (!span || !isSpanContextValid(span)) return undefined;
  return `00-${span.traceId}-${span.spanId}-${span.traceFlags.toString(16).padStart(2, "0")}`;
}

/** Core stores only well-formed ones. */
export function fromTraceparent(stored: string | undefined): SpanContext | undefined {
  if (stored === undefined) return undefined;
  const [, traceId = "", spanId = "", flags = ""] = stored.split("-");
  return { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
}
