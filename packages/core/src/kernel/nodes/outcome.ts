import { ignore } from "../../support/async.ts";

/** The promise of a call. It notes whether the routine ever looked at it, since a failure must not pass unseen. */
export class Outcome<T> extends Promise<T> {
  isObserved = false;

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.isObserved = true;
    return (super.then(onValue, onError) as Outcome<A | B>).silenced();
  }

  /** An unhandled rejection would end the process, and every other run with it. */
  silenced(): this {
    super.then(undefined, ignore);
    return this;
  }
}
