import { context } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { createRuntime, memoryStore, tool, workflow } from "@ptc/core";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { otelObserver } from "../src/index.ts";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

export const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";
export const CALLER_ID = "00f067aa0ba902b7";
export const CALLER = `00-${TRACE_ID}-${CALLER_ID}-01`;

export const input = z.any();
export const read = (name, run, options = {}) => tool({ name, kind: "read", input, run, ...options });
export const write = (name, run, options = {}) => tool({ name, kind: "write", input, run, ...options });
export const flow = (build, name = "flow") => workflow({ name, input }, build);

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

/** A real SDK, which keeps what it is given. Each `boot` is another process on the same store. */
export function traced({ sampler, ...options } = {}) {
  const exporter = new InMemorySpanExporter();
  const reader = new Reader();
  const tracerProvider = new TracerProvider({ sampler, spanProcessors: [new SimpleSpanProcessor({ exporter })] });
  const observer = otelObserver({
    tracerProvider,
    meterProvider: new MeterProvider({ readers: [reader] }),
    ...options,
  });
  const store = memoryStore();
  const spans = () => exporter.getFinishedSpans();
  const idOf = (span) => span.spanContext().spanId;

  return {
    observer,
    store,
    spans,
    tracer: tracerProvider.getTracer("test"),
    boot(task, config = {}) {
      const runtime = createRuntime({ workflows: [task], observers: [observer], store, ...config });
      onTestFinished(() => runtime.close());
      return runtime;
    },
    named: (name) => spans().filter((span) => span.name === name),
    attributes: (name) => spans().findLast((span) => span.name === name).attributes,
    everything: () =>
      JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status])),
    /** All spans as one tree under `root`, in the order of their ends. It fails on an orphan, a twin or a second trace. */
    tree(root = undefined) {
      const under = (id, indent) =>
        spans()
          .filter((span) => span.parentSpanContext?.spanId === id)
          .flatMap((span) => [
            `${indent}${span.name}${span.status.code === 2 ? " !" : ""}`,
            ...under(idOf(span), `${indent}  `),
          ]);
      expect(new Set(spans().map(idOf)).size).toBe(spans().length);
      expect(new Set(spans().map((span) => span.spanContext().traceId)).size).toBe(1);
      const lines = under(root, "");
      expect(lines).toHaveLength(spans().length);
      return lines;
    },
    async metrics() {
      const [{ metrics }] = (await reader.collect()).resourceMetrics.scopeMetrics;
      return Object.fromEntries(metrics.map(({ descriptor, dataPoints }) => [descriptor.name, dataPoints]));
    },
  };
}
