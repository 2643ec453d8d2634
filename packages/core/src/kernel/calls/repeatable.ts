import type { RunError } from "../../errors.ts";
import type { CallSpec, StepSpec } from "../../graph/spec.ts";
import { type Awaitable, isPromise } from "../../support/async.ts";
import type { Needs } from "./admission.ts";
import type { Attempt } from "./attempt.ts";
import { Call, type Fault } from "./call.ts";

/** A call that changes nothing outside, so that an attempt of unknown outcome is simply made again. */
export abstract class RepeatableCall<S extends CallSpec | StepSpec> extends Call<S> {
  protected get retries(): number {
    return 0;
  }

  protected get attemptTimeoutMs(): number {
    return Infinity;
  }

  /** What comes before the attempts. It may end the node. */
  protected prepare(): Awaitable<unknown> {
    return undefined;
  }

  protected needs(): Needs | undefined {
    return undefined;
  }

  protected abstract invoke(attempt: Attempt): unknown;

  /** Ends the node with what an attempt returned, or throws. */
  protected accept(value: unknown): Awaitable<void> {
    return this.succeedWith(value);
  }

  /** For what an attempt threw. */
  protected faultOf(thrown: unknown, _attempt: Attempt): Fault {
    return { error: this.errorOf(thrown), retry: false };
  }

  /** For what `accept` threw. */
  protected rejectionOf(thrown: unknown): Fault {
    return { error: this.errorOf(thrown), retry: false };
  }

  /** No attempt is left, or none is allowed. */
  protected giveUp(error: RunError): Awaitable<void> {
    this.announce();
    this.fail(error);
  }

  protected async call(): Promise<void> {
    const preparing = this.prepare();
    if (isPromise(preparing)) await preparing;
    const { clock } = this.exec.host;
    if (this.progress?.isInFlight) this.recordInterruption({ retryAt: clock.now() });

    while (!this.hasEnded) {
      const retryAt = this.progress?.retryAt;
      if (retryAt !== undefined) while (clock.now() < retryAt) await this.pauseUntil(retryAt);
      else if (this.progress?.hasAttempted) return this.giveUp(this.failures.at(-1)?.error as RunError);

      const admitting = this.admit(this.needs());
      if (admitting) {
        this.announce();
        try {
          await admitting;
        } catch (refusal) {
          this.admission?.release();
          return this.giveUp(this.errorOf(refusal));
        }
        if (this.mayNotStart) return;
      }
      const attempt = this.beginAttempt(this.attemptTimeoutMs);
      // A reservation that a crash could lose would be no ceiling.
      if (this.admission?.reserved) await this.exec.journal.committed();

      const running = this.execute(attempt, () => this.invoke(attempt));
      const result = isPromise(running) ? await running : running;
      if (this.hasEnded) return;
      let fault: Fault;
      try {
        if (result.ok) {
          const accepting = this.accept(result.value);
          if (isPromise(accepting)) await accepting;
          return;
        }
        fault = this.faultOf(result.thrown, attempt);
      } catch (thrown) {
        fault = this.rejectionOf(thrown);
      }
      if (this.hasEnded) return;
      this.admission?.release();
      const error = this.recordFault(fault, this.retries);
      if (error) return this.giveUp(error);
    }
  }
}
