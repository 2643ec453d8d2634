/** Most schemas, policies and steps answer at once, and the hot path skips the `await` for them. */
export type Awaitable<T> = T | Promise<T>;

export function isPromise<T>(value: Awaitable<T>): value is Promise<T> {
  return typeof (value as Promise<T> | null | undefined)?.then === "function";
}

export function andThen<T, U>(value: Awaitable<T>, next: (value: T) => U): Awaitable<U> {
  return isPromise(value) ? value.then(next) : next(value);
}

/** Awaiting this abandons an async function: no rejection, no `finally`. A new one each time, so that it is collected. */
export function never(): Promise<never> {
  return new Promise(ignore);
}

export function ignore(): void {}

const settled = Promise.resolve();

/** Several times cheaper than `queueMicrotask`, which Node wraps in an async resource. */
export function soon(run: () => void): void {
  settled.then(run);
}
