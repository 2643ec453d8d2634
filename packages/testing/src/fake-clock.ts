import { setImmediate } from "node:timers";
import { type Clock, PtcError } from "@ptc/core";

export interface FakeClock extends Clock {
  /** Moves time on, firing each timer at its own moment. `advance(0)` only lets pending work finish. */
  advance(ms: number): Promise<void>;
  /** For a tool that takes time. It rejects with the signal's reason if that aborts first. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Jumps from timer to timer until `promise` settles, and gives its outcome. */
  run<T>(promise: PromiseLike<T>): Promise<T>;
}

interface Timer {
  at: number;
  fire(): void;
}

/** Ends a `run` whose timers keep setting one another. */
const MAX_TIMERS_PER_RUN = 1_000_000;

/**
 * A clock that moves only when told to, and only once the runtime has nothing left to do at the present moment.
 * It cannot see real I/O, so mock the tools that do any.
 *
 * @example
 * const clock = fakeClock();
 * const runtime = createRuntime({ workflows: [report], clock });
 * const run = await clock.run(runtime.run(report, input)); // retries and timeouts take no real time
 */
export function fakeClock(options: { now?: number } = {}): FakeClock {
  let now = options.now ?? Date.UTC(2030, 0, 1);
  let deferred = 0;
  /** By time, and then by age. */
  const timers: Timer[] = [];
  const awaitingTimer = new Set<() => void>();

  function setTimer(ms: number, fire: () => void) {
    const timer = { at: now + Math.max(ms, 0), fire };
    timers.splice(timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    for (const wake of awaitingTimer) wake();
    return () => {
      const index = timers.indexOf(timer);
      if (index >= 0) timers.splice(index, 1);
    };
  }

  /** Node drains promise callbacks between two immediates, so with none deferred, nothing is left to run. */
  async function settle() {
    do await new Promise((resolve) => setImmediate(resolve));
    while (deferred > 0);
  }

  function fireNext(until: number): boolean {
    const timer = timers[0];
    if (!timer || timer.at > until) return false;
    timers.shift();
    now = Math.max(now, timer.at);
    timer.fire();
    return true;
  }

  async function timerOr(ending: Promise<unknown>) {
    let wake = () => {};
    await new Promise<void>((resolve) => {
      wake = resolve;
      awaitingTimer.add(wake);
      ending.then(wake);
    });
    awaitingTimer.delete(wake);
  }

  return {
    now: () => now,
    setTimer,

    defer(next) {
      deferred++;
      setImmediate(() => {
        deferred--;
        next();
      });
    },

    async advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        throw new PtcError("invalid_input", `advance() needs a number of milliseconds from 0 up, not ${ms}.`);
      }
      const until = now + ms;
      do await settle();
      while (fireNext(until));
      now = Math.max(now, until);
    },

    sleep(ms, signal) {
      return new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const cancel = setTimer(ms, () => {
          signal?.removeEventListener("abort", abort);
          resolve();
        });
        function abort() {
          cancel();
          reject(signal?.reason);
        }
        signal?.addEventListener("abort", abort, { once: true });
      });
    },

    async run(promise) {
      let ended = false;
      const ending = Promise.allSettled([promise]).then(() => {
        ended = true;
      });
      for (let fired = 0; fired < MAX_TIMERS_PER_RUN; fired++) {
        await settle();
        if (ended) return promise;
        // With no timer left, only something outside the clock can end it.
        if (!fireNext(Number.MAX_VALUE)) await timerOr(ending);
      }
      throw new PtcError(
        "limit_exceeded",
        `The promise is still pending after ${MAX_TIMERS_PER_RUN} timers. Look for an endless loop, or use advance().`,
      );
    },
  };
}
