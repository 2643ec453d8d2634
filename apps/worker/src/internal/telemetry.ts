// OpenTelemetry for `ptc` and `ptc-worker`. Nothing of it is loaded unless the environment asks for an export.
import type { Config } from "@ptc/core";

export type Signal = "TRACES" | "METRICS" | "LOGS";

const EXPORTERS: Record<Signal, string[]> = {
  TRACES: ["otlp", "zipkin", "console"],
  METRICS: ["otlp", "prometheus", "console"],
  LOGS: ["otlp", "console"],
};

let starting: Promise<() => Promise<void>> | undefined;

/** The config, traced if `OTEL_*` variables say where to. An `otelObserver()` of its own comes first, and so wins. */
export async function withTelemetry(config: Config): Promise<Config> {
  if (variable("OTEL_SDK_DISABLED")?.toLowerCase() === "true") return config;
  const exporters = { TRACES: exportersOf("TRACES"), METRICS: exportersOf("METRICS"), LOGS: exportersOf("LOGS") };
  if (exporters.TRACES.length + exporters.METRICS.length === 0 && !variable("OTEL_CONFIG_FILE")) return config;
  starting ??= import("./telemetry-sdk.ts").then(({ startSdk }) => startSdk(exporters));
  const [{ otelObserver }] = await Promise.all([import("@ptc/otel"), starting]);
  return { ...config, observers: [...(config.observers ?? []), otelObserver()] };
}

/** Sends what is left, before the process exits. It never rejects, and gives up on a collector that is away. */
export async function flushTelemetry(): Promise<void> {
  await starting?.then((stop) => stop()).catch(() => {});
}

/** The SDK would send every signal to localhost. Here one goes nowhere unless it has an exporter or an address. */
function exportersOf(signal: Signal): string[] {
  const name = `OTEL_${signal}_EXPORTER`;
  const named = (variable(name) ?? "").split(/\s*,\s*/).filter(Boolean);
  if (named.includes("none")) return [];
  const unknown = named.find((exporter) => !EXPORTERS[signal].includes(exporter));
  if (unknown) throw invalid(`${name} has ${JSON.stringify(unknown)}. Use ${EXPORTERS[signal].join(", ")} or none.`);

  const addresses = {
    otlp: [`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`, "OTEL_EXPORTER_OTLP_ENDPOINT"].find(variable),
    zipkin: signal === "TRACES" ? ["OTEL_EXPORTER_ZIPKIN_ENDPOINT"].find(variable) : undefined,
  };
  const implied = Object.entries(addresses).flatMap(([exporter, address]) => (address ? [exporter] : []));
  const chosen = [...new Set(named.length > 0 ? named : implied)];
  for (const [exporter, address] of Object.entries(addresses)) {
    const isGrpc =
      (variable(`OTEL_EXPORTER_OTLP_${signal}_PROTOCOL`) ?? variable("OTEL_EXPORTER_OTLP_PROTOCOL")) === "grpc";
    if (!address || !chosen.includes(exporter) || (exporter === "otlp" && isGrpc)) continue;
    const url = variable(address) as string;
    // The SDK would quietly take its default address in its place. The value may hold a password, so it is not shown.
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw invalid(`${address} must be an http:// or https:// URL.`);
  }
  return chosen;
}

function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** What the apps take for a `PtcError`. `ptc --help` loads this file, and must not load core. */
function invalid(message: string): Error {
  return Object.assign(new Error(message), { name: "PtcError", code: "invalid_input" });
}
