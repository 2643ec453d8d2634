import { type MeterProvider, metrics, type TracerProvider, trace } from "@opentelemetry/api";
import { type Observer, PtcError } from "@ptc/core";
import { Content, type Redact } from "./content.ts";
import { Meters } from "./meters.ts";
import { RunSpans } from "./run-spans.ts";
import { toTraceparent } from "./traceparent.ts";

export interface OtelOptions {
  /** Adds inputs, outputs, prompts and answers to spans. Off, unless the GenAI conventions' variable switches it on. */
  content?: boolean;
  /**
   * Gives what a span shows in place of a value. It is asked for content at every depth, with the field's name, and
   * for reasons and error messages, as "reason" and "error".
   */
  redact?: Redact;
  /** The global ones if left out. */
  tracerProvider?: TracerProvider;
  meterProvider?: MeterProvider;
}

const SCOPE = "@ptc/otel";

/**
 * Turns runs into OpenTelemetry spans and metrics.
 *
 * @example
 * const runtime = createRuntime({ workflows: [triage], observers: [otelObserver()] });
 */
export function otelObserver(options: OtelOptions = {}): Observer {
  const { redact, tracerProvider, meterProvider } = options;
  const asked = process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT;
  const { content: isShown = asked?.trim().toLowerCase() === "true" } = options;
  // Either mistake would show what was meant to be hidden.
  if (typeof isShown !== "boolean") throw invalid('"content" must be true or false.');
  if (redact !== undefined && typeof redact !== "function") throw invalid('"redact" must be a function.');

  const content = new Content(isShown, redact);
  const known = new WeakMap<MeterProvider, Meters>();
  const traces = new WeakMap<object, RunSpans>();

  return {
    observerVersion: 1,
    traceparent: () => toTraceparent(trace.getActiveSpan()?.spanContext()),
    trace(run, earlier) {
      // Looked up for each run, since a config is loaded before the SDK starts.
      const tracer = (tracerProvider ?? trace).getTracer(SCOPE);
      const provider = meterProvider ?? metrics.getMeterProvider();
      const meters = known.get(provider) ?? new Meters(provider.getMeter(SCOPE));
      known.set(provider, meters);
      const spans = new RunSpans(run, earlier, { tracer, content, meters });
      traces.set(run, spans);
      return spans;
    },
    onLive(event, run) {
      if (event.type === "text") traces.get(run)?.onText(event.path);
    },
  };
}

function invalid(message: string): PtcError {
  return new PtcError("invalid_definition", `otelObserver(): ${message}`);
}
