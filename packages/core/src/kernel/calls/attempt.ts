import { PtcError } from "../../errors.ts";
import type { Clock } from "../../ports/clock.ts";
import { isPromise } from "../../support/async.ts";

export type AttemptResult = { ok: true; value: unknown } | { ok: false; thrown: unknown };

/** One run of a user's function, raced against its timeout. The function may ignore its signal; the race still ends. */
export class Attempt {
  isOver = false;
  hasTimedOut = false;
  /** Takes a value that comes after the race is over. */
  onLateValue: ((value: unknown) => void) | undefined;
  readonly number: number;
  private readonly subject: string;
  private readonly timeoutMs: number;
  private controller: AbortController | undefined;
  private abortReason: PtcError | undefined;
  private cancelTimer: (() => void) | undefined;
  private resolve: ((result: AttemptResult) => void) | undefined;

  constructor(number: number, subject: string, timeoutMs: number) {
    this.number = number;
    this.subject = subject;
    this.timeoutMs = timeoutMs;
  }

  /** Made on first use, since most tools never ask. */
  get signal(): AbortSignal {
    if (!this.controller) {
      this.controller = new AbortController();
      if (this.abortReason) this.controller.abort(this.abortReason);
    }
    return this.controller.signal;
  }

  run(invoke: (attempt: Attempt) => unknown, timeouts: Timeouts): AttemptResult | Promise<AttemptResult> {
    let returned: unknown;
    try {
      returned = invoke(this);
      if (!isPromise(returned)) return this.over({ ok: true, value: returned });
    } catch (thrown) {
      return this.over({ ok: false, thrown });
    }
    if (this.timeoutMs !== Infinity) timeouts.watch(this);
    return new Promise((resolve) => {
      this.resolve = resolve;
      Promise.resolve(returned).then(
        (value) => (this.isOver ? this.onLateValue?.(value) : resolve(this.over({ ok: true, value }))),
        (thrown) => this.isOver || resolve(this.over({ ok: false, thrown })),
      );
    });
  }

  /** Asks the function to stop, and still waits for it. */
  abort(reason = new PtcError("cancelled", `"${this.subject}" was stopped.`)): void {
    if (this.abortReason) return;
    this.abortReason = reason;
    this.controller?.abort(reason);
  }

  /** Asks the function to stop, and never reports its result. */
  abandon(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.cancelTimer?.();
    this.abort();
  }

  arm(clock: Clock, elapsedMs: number): void {
    this.cancelTimer = clock.setTimer(this.timeoutMs - elapsedMs, () => {
      const thrown = new PtcError(
        "timeout",
        `"${this.subject}" gave no result within ${Math.round(this.timeoutMs)} ms.`,
      );
      this.hasTimedOut = true;
      this.resolve?.(this.over({ ok: false, thrown }));
      this.abort(thrown);
    });
  }

  private over(result: AttemptResult): AttemptResult {
    this.isOver = true;
    this.cancelTimer?.();
    return result;
  }
}

/** No timer could fire before the next turn of the event loop, so attempts that end sooner are spared one. */
export class Timeouts {
  private unarmed: Attempt[] = [];
  private startTimes: number[] = [];
  private isDue = false;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  watch(attempt: Attempt): void {
    const { unarmed, startTimes } = this;
    if (unarmed.at(-1)?.isOver) {
      unarmed.pop();
      startTimes.pop();
    }
    unarmed.push(attempt);
    startTimes.push(this.clock.now());
    if (this.isDue) return;
    this.isDue = true;
    this.clock.defer(this.armAll);
  }

  private readonly armAll = (): void => {
    const { unarmed, startTimes, clock } = this;
    this.unarmed = [];
    this.startTimes = [];
    this.isDue = false;
    const now = clock.now();
    for (const [index, attempt] of unarmed.entries()) {
      if (!attempt.isOver) attempt.arm(clock, now - (startTimes[index] as number));
    }
  };
}
