import type { NodeSpec } from "../../graph/spec.ts";
import { type Awaitable, never } from "../../support/async.ts";
import { Node } from "../node.ts";
import { Admission, type Needs } from "./admission.ts";
import type { Attempt, AttemptResult } from "./attempt.ts";

const FIRST_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 10_000;

/** A node that runs users' functions. Whatever it is waiting for when it ends is let go, and never resumes. */
export abstract class AttemptingNode<S extends NodeSpec> extends Node<S> {
  protected attempt: Attempt | undefined;
  protected admission: Admission | undefined;
  private cancelPause: (() => void) | undefined;

  override dispose(): void {
    super.dispose();
    this.cancelPause?.();
    this.attempt?.abandon();
    this.admission?.release();
  }

  execute(attempt: Attempt, invoke: () => unknown, path = this.path): Awaitable<AttemptResult> {
    if (this.hasEnded) return never();
    this.attempt = attempt;
    const { tracing, host } = this.exec;
    return attempt.run(tracing ? () => tracing.around(path, invoke) : invoke, host.timeouts);
  }

  /** True once it has ended, or its process is leaving the run. */
  protected get mayNotStart(): boolean {
    return this.hasEnded || this.exec.isHalted;
  }

  protected admit(needs: Needs | undefined): Promise<void> | undefined {
    if (this.mayNotStart) return never();
    this.admission = new Admission(this, needs);
    return this.admission.acquire();
  }

  /** When to try again after this many failures: exponential, with jitter, and no sooner than the service asked. */
  protected retryTime(failures: number, retryAfterMs: number | undefined): number {
    const { clock, random } = this.exec.host;
    const backoffMs = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (failures - 1)) * (0.5 + random() / 2);
    const askedMs = Number.isFinite(retryAfterMs) ? (retryAfterMs as number) : 0;
    return Math.min(8e15, Math.ceil(clock.now() + Math.max(backoffMs, askedMs)));
  }

  /** It may return early, when something is recorded at `key`. */
  protected async pauseUntil(until: number, key = this.path): Promise<void> {
    const { clock, limits } = this.exec.host;
    const ms = until - clock.now();
    if (ms > limits.parkAfterMs || this.hasEnded) return this.wait({ key, until });
    await new Promise<void>((resume) => {
      this.cancelPause = clock.setTimer(ms, resume);
    });
  }
}
