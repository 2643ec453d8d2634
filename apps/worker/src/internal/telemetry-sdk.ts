import { setTimeout as sleep } from "node:timers/promises";
import { getNumberFromEnv, setGlobalErrorHandler } from "@opentelemetry/core";
import { ZipkinExporter } from "@opentelemetry/exporter-zipkin";
import { defaultResource, resourceFromAttributes } from "@opentelemetry/resources";
import { startNodeSdk } from "@opentelemetry/sdk-node";
import { BatchSpanProcessor } from "@opentelemetry/sdk-trace";
import { PtcError } from "@ptc/core";
import { printable } from "./printable.ts";
import type { Signal } from "./telemetry.ts";

const DEFAULTS = {
  // The "process" detector would export the command line, and with it a run's input.
  OTEL_NODE_RESOURCE_DETECTORS: "service,host",
  // A process that is killed loses the spans that wait, and a wide map ends thousands at once.
  OTEL_BSP_SCHEDULE_DELAY: "1000",
  OTEL_BSP_MAX_QUEUE_SIZE: "16384",
  OTEL_LOG_LEVEL: "error",
};
const LAST_EXPORT_MS = 2000;
const WARN_EVERY_MS = 60_000;

/** Starts the SDK, which reads the other standard variables itself. Gives the function that flushes and stops it. */
export function startSdk(exporters: Record<Signal, string[]>): () => Promise<void> {
  const usesZipkin = exporters.TRACES.includes("zipkin");
  if (usesZipkin && exporters.TRACES.length > 1) {
    const asked = exporters.TRACES.join(" and ");
    throw new PtcError("invalid_input", `Traces cannot go to ${asked} at once. Name one in OTEL_TRACES_EXPORTER.`);
  }
  let warnedAt = -Infinity;
  const warn = (cause: string) => {
    if (performance.now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = performance.now();
    console.error(printable(`warning: Telemetry could not be exported (${cause}). Runs are not affected.`));
  };
  setGlobalErrorHandler((error) => warn(causeOf(error)));

  const sdk = withDefaults(() =>
    startNodeSdk({
      baseResource: defaultResource().merge(resourceFromAttributes({ "service.name": "ptc" })),
      ...(usesZipkin && { spanProcessors: [zipkinProcessor()] }),
      ...(exporters.TRACES.length === 0 && { spanProcessors: [] }),
      ...(exporters.METRICS.length === 0 && { metricReaders: [] }),
      ...(exporters.LOGS.length === 0 && { logRecordProcessors: [] }),
    }),
  );

  return async () => {
    const ms = getNumberFromEnv("OTEL_BSP_EXPORT_TIMEOUT") ?? LAST_EXPORT_MS;
    const timeout = sleep(ms, `no answer within ${ms} ms`, { ref: false });
    const cause = await Promise.race([sdk.shutdown().catch(causeOf), timeout]);
    if (cause) warn(cause);
  };
}

/** The SDK itself no longer builds a Zipkin exporter. */
function zipkinProcessor(): BatchSpanProcessor {
  return new BatchSpanProcessor({
    exporter: new ZipkinExporter(),
    maxQueueSize: getNumberFromEnv("OTEL_BSP_MAX_QUEUE_SIZE"),
    scheduledDelayMillis: getNumberFromEnv("OTEL_BSP_SCHEDULE_DELAY"),
    exportTimeoutMillis: getNumberFromEnv("OTEL_BSP_EXPORT_TIMEOUT"),
    maxExportBatchSize: getNumberFromEnv("OTEL_BSP_MAX_EXPORT_BATCH_SIZE"),
  });
}

/** The SDK takes these from the environment alone. They are taken out again, or a tool's child process would get them. */
function withDefaults<T>(start: () => T): T {
  const unset = Object.entries(DEFAULTS).filter(([name]) => !process.env[name]);
  Object.assign(process.env, Object.fromEntries(unset));
  try {
    return start();
  } finally {
    for (const [name] of unset) delete process.env[name];
  }
}

function causeOf(error: unknown): string {
  const { message, code } = Object(error) as { message?: string; code?: string };
  return (message || code || String(error)).slice(0, 200);
}
