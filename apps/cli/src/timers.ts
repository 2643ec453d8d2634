import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "@ptc/core";
import type { Runs } from "./remote/runtime.ts";
import { nextTimer, readStanding } from "./standing.ts";

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** Stays with a run that waits only for timers, for as long as the next is at most `waitMs` away. */
export async function sitOutTimers(
  runtime: Runs,
  first: Run,
  { waitMs, signal, onWait }: { waitMs: number; signal: AbortSignal; onWait?(until: number): void },
): Promise<Run> {
  let run = first;
  while (run.status === "waiting" && waitMs > 0 && !signal.aborted) {
    const until = nextTimer(await readStanding(runtime, run));
    if (until === undefined || until - Date.now() > waitMs) break;
    onWait?.(until);
    await sleep(Math.min(MAX_TIMEOUT_MS, Math.max(10, until - Date.now() + 1)), undefined, { signal }).catch(() => {});
    if (!signal.aborted) run = await runtime.resume(run.id);
  }
  return run;
}
