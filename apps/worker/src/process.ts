import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PtcError, type Store } from "@ptc/core";
import { type Logger, levels, pino } from "pino";
import { Availability, PROBE_EVERY_MS } from "./availability.ts";
import { serveHealth } from "./health.ts";
import { loadConfig } from "./internal/config.ts";
import { EXIT, interruption, isPtcError, isStoreFault } from "./internal/exit.ts";
import { printable } from "./internal/printable.ts";
import { embeddedFolder, openStore } from "./internal/store.ts";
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
  const log = pino({ hooks: { streamWrite: printable } });
  const interrupted = interruption();
  // What a tool leaves unhandled must not take every other run of this process down with it.
  process.on("unhandledRejection", (error) => log.error(describeFault(error), "A promise was rejected unhandled"));
  try {
    await work(flags, log, interrupted);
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
  const config = await loadConfig(file);
  log.level = logLevel();
  let worker: Worker | undefined;
  const health = await serveHealth({ port, host }, () => worker?.state ?? "starting");
  log.info(health, "Serving /healthz and /readyz");

  const store = await Promise.race([waitForStore(log), stopped]);
  if (!store) return;
  const folder = embeddedFolder();
  if (folder) {
    log.warn({ folder }, "No other ptc command can use this embedded store meanwhile. Set DATABASE_URL to share runs");
  }
  worker = startWorker({ config, store, log, concurrency, signal: interrupted });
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

function logLevel(): string {
  const level = process.env.PTC_LOG_LEVEL?.trim().toLowerCase() || "info";
  const known = [...Object.keys(levels.values), "silent"];
  if (known.includes(level)) return level;
  throw new PtcError("invalid_input", `PTC_LOG_LEVEL must be one of ${known.join(", ")}, but is "${level}".`);
}
