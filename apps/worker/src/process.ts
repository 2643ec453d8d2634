import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@ptc/core";
import { prometheusMetrics } from "@ptc/prometheus";
import type { Logger } from "pino";
import { Availability, PROBE_EVERY_MS } from "./availability.ts";
import { serveHealth } from "./health.ts";
import { loadConfig } from "./internal/config.ts";
import { EXIT, interruption, isPtcError, isStoreFault } from "./internal/exit.ts";
import { createLog, logLevel } from "./internal/log.ts";
import { embeddedFolder, openStore } from "./internal/store.ts";
import { flushTelemetry, withTelemetry } from "./internal/telemetry.ts";
import { describeFault } from "./run-log.ts";
import { startWorker, type Worker } from "./worker.ts";

interface Flags {
  config?: string;
  concurrency: number;
  port?: number;
  host: string;
}

/** A whole worker process, from its flags to its exit code. */
export async function runProcess(flags: Flags): Promise<number> {
  const log = createLog();
  const interrupted = interruption();
  process.on("warning", ({ name, message }) => name === "PtcWarning" && log.warn(message));
  try {
    await work(flags, log, interrupted).finally(flushTelemetry);
    log.info("The worker has stopped");
    return EXIT.succeeded;
  } catch (error) {
    log.fatal(describeFault(error), isPtcError(error) ? error.message : "The worker has failed");
    // The log may be on its way to a file, while a person waits at the terminal.
    if (isPtcError(error) && !process.stdout.isTTY) console.error(`error: ${error.message}`);
    return isPtcError(error) && !isStoreFault(error) ? EXIT.usage : EXIT.failed;
  }
}

async function work({ config: file, concurrency, port = 0, host }: Flags, log: Logger, interrupted: AbortSignal) {
  const stopped = once(interrupted, "abort").then(() => undefined);
  const config = await withTelemetry(await loadConfig(file));
  log.level = logLevel();
  let worker: Worker | undefined;
  let registry: ReturnType<typeof prometheusMetrics> | undefined;
  const health = await serveHealth(
    { port, host },
    { state: () => worker?.state ?? "starting", metrics: () => registry },
  );
  log.info(health, "Serving /healthz, /readyz and /metrics");

  const store = await Promise.race([waitForStore(log), stopped]);
  if (!store) return;
  const folder = embeddedFolder();
  if (folder) {
    log.warn({ folder }, "No other ptc command can use this embedded store meanwhile. Set DATABASE_URL to share runs");
  }
  worker = startWorker({ config, store, log, concurrency, signal: interrupted });
  registry = prometheusMetrics(worker.runtime);
  await worker.stopped;
}

async function waitForStore(log: Logger): Promise<Store> {
  const availability = new Availability(log);
  while (true) {
    try {
      const store = await openStore();
      availability.found();
      return store;
    } catch (error) {
      if (!isPtcError(error) || error.code !== "store_unavailable") throw error;
      availability.lost(error);
      await sleep(PROBE_EVERY_MS);
    }
  }
}
