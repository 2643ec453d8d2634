import { setTimeout as sleep } from "node:timers/promises";
import { PtcError, type Runtime } from "@ptc/core";
import type { Logger } from "pino";
import { describeFault } from "./run-log.ts";

export const PROBE_EVERY_MS = 500;
/** A server that has frozen or been cut off gives no error. */
const SILENCE_MS = 5000;

/** Knows whether the database answers, and logs each change once. */
export class Availability {
  awaySince: number | undefined;
  private readonly log: Logger;

  constructor(log: Logger) {
    this.log = log;
  }

  lost(error: unknown): void {
    if (this.awaySince !== undefined) return;
    this.awaySince = performance.now();
    this.log.warn(describeFault(error), "The database is away. Waiting for it");
  }

  found(): void {
    if (this.awaySince === undefined) return;
    this.log.info({ awayMs: Math.round(performance.now() - this.awaySince) }, "The database is back");
    this.awaySince = undefined;
  }

  /** Asks one question at a time, so that none pile up in an outage. */
  async watch(runtime: Runtime, signal: AbortSignal): Promise<void> {
    const silence = new PtcError("store_unavailable", `The database has not answered for ${SILENCE_MS / 1000} s.`);
    while (!signal.aborted) {
      const timer = setTimeout(() => this.lost(silence), SILENCE_MS).unref();
      await runtime.get("readyz").then(
        () => this.found(),
        (error) => error?.code === "closed" || this.lost(error),
      );
      clearTimeout(timer);
      await sleep(PROBE_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  }
}
