/** All the time that the kernel knows, so that a test or a simulation can replace it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns the function that cancels it. */
  setTimer(ms: number, fire: () => void): () => void;
  /** Runs `next` on a later turn of the event loop, after all pending promise callbacks, with no delay. */
  defer(next: () => void): void;
}

/** `setTimeout` fires at once when given more than this, about 25 days. */
const MAX_DELAY_MS = 2 ** 31 - 1;

// Browsers have no `setImmediate`.
const { setImmediate = setTimeout } = globalThis as { setImmediate?(next: () => void): unknown };

export const systemClock: Clock = {
  now: () => Date.now(),
  setTimer(ms, fire) {
    let timer: ReturnType<typeof setTimeout>;
    const arm = (left: number) => {
      timer = left > MAX_DELAY_MS ? setTimeout(arm, MAX_DELAY_MS, left - MAX_DELAY_MS) : setTimeout(fire, left);
    };
    arm(Math.max(0, ms));
    return () => clearTimeout(timer);
  },
  defer(next) {
    setImmediate(next);
  },
};
