import type { Run, Runtime } from "@ptc/core";

/** How long the store gets to say where the run stands once the wait is over. */
const LAST_LOOK_MS = 1000;

interface Wait {
  /** Undefined for no limit. */
  waitMs: number | undefined;
  hangUp: AbortSignal;
  until?: "parked" | "ended";
}

/**
 * The run once it has ended or parked, or as it stands after `waitMs`. Only the wait ends when the caller hangs up.
 * The run is stored by now, so with the database away or frozen the caller still gets its id rather than an error.
 */
export function waitOn(runtime: Runtime, run: Run, { waitMs, hangUp, until }: Wait): Promise<Run> {
  if (waitMs === 0 || run.endedAt !== undefined || hangUp.aborted) return Promise.resolve(run);
  const patience = new AbortController();
  const { promise, resolve } = Promise.withResolvers<Run>();
  let timer = waitMs === undefined ? undefined : setTimeout(giveUp, waitMs);
  function giveUp(): void {
    clearTimeout(timer);
    timer = setTimeout(resolve, LAST_LOOK_MS, run);
    patience.abort();
  }
  hangUp.addEventListener("abort", giveUp);
  runtime.wait(run.id, { signal: patience.signal, until }).then(resolve, () => resolve(run));
  return promise.finally(() => {
    clearTimeout(timer);
    hangUp.removeEventListener("abort", giveUp);
  });
}
