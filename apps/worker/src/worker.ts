import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Config, createRuntime, PtcError, type Runtime, type Store } from "@ptc/core";
import type { Logger } from "pino";
import { Availability, PROBE_EVERY_MS } from "./availability.ts";
import { attendAll, dutiesOf } from "./duties.ts";
import { RunLog } from "./run-log.ts";

/** As long as a write's default timeout, so that those that are running can still end. */
const DRAIN_WITHOUT_DATABASE_MS = 10_000;

export interface WorkerOptions {
  config: Config;
  store: Store;
  log: Logger;
  /** How many runs it drives at once: 64. */
  concurrency?: number;
  /** False only serves `runtime` and sends notices: it takes no runs and starts no schedule. */
  takesRuns?: boolean;
  /** Drains the worker, which closes its runtime. */
  signal: AbortSignal;
}

export interface Worker {
  /** For a server in the same process. The runs that it drives are logged too. */
  readonly runtime: Runtime;
  readonly state: "ready" | "database_away" | "draining";
  /** Resolves once it has drained. Rejects if a schedule or notice is wrong, or the store fails for good or stays away during the drain. */
  readonly stopped: Promise<void>;
}

/**
 * Takes due runs and logs them, starts scheduled runs and sends notices. It opens no port and handles no signal of the process.
 *
 * @example
 * const worker = startWorker({ config, store, log: pino(), signal });
 * await worker.runtime.start(triage, ticket);
 * await worker.stopped;
 */
export function startWorker({ config, store, log, concurrency, takesRuns = true, signal }: WorkerOptions): Worker {
  const runLog = new RunLog(log, (id) => reader.nodes(id));
  const runtime = createRuntime({ ...config, store, observers: [...(config.observers ?? []), runLog] });
  // A runtime that drains answers nothing, so this one does the reading.
  const reader = createRuntime({ workflows: [], store });
  const availability = new Availability(log);
  const over = new AbortController();
  const draining = new AbortController();

  async function work(): Promise<void> {
    void availability.watch(reader, over.signal);
    let attending: Promise<void> | undefined;
    try {
      const duties = await dutiesOf(takesRuns ? config : { notices: config.notices }, runtime, log);
      if (signal.aborted) return;
      attending = attendAll(duties, store, log, draining.signal);
      const workflows = config.workflows.map(({ name }) => name);
      if (takesRuns) log.info({ workflows, concurrency }, "The worker is taking runs");
      await Promise.race([once(signal, "abort"), ...(takesRuns ? [runtime.work({ concurrency })] : [])]);
    } finally {
      draining.abort();
      log.info("Draining: running writes end, and runs are handed over. A second signal stops at once");
      const drained = Promise.all([runtime.close(), attending]).then(() => reader.close());
      await Promise.race([drained, giveUp()]).finally(() => over.abort());
    }
  }

  async function giveUp(): Promise<void> {
    const startedAt = performance.now();
    const awayMs = () => performance.now() - Math.max(startedAt, availability.awaySince ?? Infinity);
    while (awayMs() < DRAIN_WITHOUT_DATABASE_MS) await sleep(PROBE_EVERY_MS, undefined, { signal: over.signal });
    throw new PtcError(
      "store_unavailable",
      "The database stayed away, so runs could not be handed over. Other workers take them once it is back.",
    );
  }

  return {
    runtime,
    get state() {
      if (draining.signal.aborted) return "draining";
      return availability.awaySince === undefined ? "ready" : "database_away";
    },
    stopped: work(),
  };
}
