import { messageOf, type RunError, runError, ToolError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import type { EventOf, Progress } from "../../journal/entry.ts";
import type { NodeStarted } from "../../journal/events.ts";
import { ignore, isPromise, never } from "../../support/async.ts";
import type { ToolContext, ToolDefinition } from "../../tasks/tool.ts";
import { decode } from "../../values/decode.ts";
import { type Json, sameJson } from "../../values/json.ts";
import { Attempt, type AttemptResult } from "./attempt.ts";
import { Call } from "./call.ts";
import { doubtError } from "./doubt.ts";
import { passGate } from "./gate.ts";
import { toolContext } from "./tool-context.ts";
import { HEALTHY, healthAfter, needsOfTool, withOverride } from "./tool-use.ts";

/** `reconcile` is asked again only if it throws a `ToolError` that says so. */
const RECONCILE_RETRIES = 2;

/** A call that changes something. It starts only once its start is committed, and ends only once its outcome is known. */
export class WriteCall extends Call<CallSpec<ToolDefinition>> {
  private readonly tool = withOverride(this.exec, this.spec.task);
  private isStopped = false;
  private isAwaitingCommit = false;

  override stop(interrupt: boolean): void {
    if (this.hasEnded) return;
    this.isStopped = true;
    const progress = this.entry?.progress;
    if (this.isAwaitingCommit && !progress?.doubt && !progress?.settlement?.done) {
      const error = runError("cancelled", `"${this.path}" was stopped before it began.`, this.path);
      this.record({ type: "attempt.failed", path: this.path, attempt: this.nextAttempt - 1, error });
    }
    if (!this.entry?.isUnsettled) super.stop(interrupt);
    else if (this.hasStarted) {
      if (interrupt) this.attempt?.abort();
    } else if (this.missing > 0 && this.missing !== Infinity) {
      // A deploy gave it a new need, which will never be met now, and its outcome must still be found out.
      this.missing = Infinity;
      this.ready();
    }
  }

  protected override startEvent(input: Json): NodeStarted {
    const event = super.startEvent(input);
    if (this.tool.idempotent) event.idempotent = true;
    if (this.tool.compensate) event.undoable = true;
    const earlier = this.entry?.progress;
    if (!earlier) return event;
    const hasChanged =
      earlier.hasAttempted && (earlier.gate?.input !== undefined || !sameJson(this.entry?.input, input));
    event.generation = hasChanged ? (earlier.start.generation ?? 0) + 1 : earlier.start.generation;
    return event;
  }

  protected async call(): Promise<void> {
    const { exec } = this;
    exec.writeTools.set(this.path, this.spec.task);
    if (!this.progress?.hasAttempted && (this.frame.sources.length > 0 || !exec.claims.isEmpty)) {
      await this.untilSourcesSucceed();
      await exec.claims.untilNoneIsOpen(this);
    }
    const passing = this.hasEnded ? undefined : passGate(this, this.input);
    if (passing) {
      const passage = await passing;
      if ("output" in passage)
        return this.succeedWith(decode(passage.output), { by: "policy", reason: passage.reason });
      this.input = passage.input;
    }
    if (this.progress?.isInFlight && !this.progress.settlement?.done) {
      this.recordInterruption({ unknown: true, retryAt: this.isIdempotent ? exec.host.clock.now() : undefined });
    }

    while (!this.hasEnded) {
      const { settlement, doubt, retryAt, hasAttempted } = this.progress ?? {};
      if (settlement?.done) await this.acceptSettlement(settlement);
      else if (doubt && (retryAt === undefined || !this.isIdempotent)) await this.resolveDoubt(doubt);
      else if (hasAttempted && retryAt === undefined) this.fail(this.lastError(settlement));
      else if (this.isStopped && !doubt) this.cancel();
      else if (retryAt !== undefined && exec.host.clock.now() < retryAt) await this.pauseUntil(retryAt);
      else await this.tryOnce();
    }
  }

  /** The service must have been deduplicating when the first attempt was made, as well as now. */
  private get isIdempotent(): boolean {
    return Boolean(this.tool.idempotent && this.progress?.start.idempotent);
  }

  private get isSettledAsDone(): boolean {
    return this.progress?.settlement?.done === true;
  }

  private async tryOnce(): Promise<void> {
    const { exec, tool } = this;
    try {
      const loading = exec.deps.load();
      if (loading) await this.announceAndAwait(loading);
      const admitting = this.admit(needsOfTool(exec, tool, this.frame.budget));
      if (admitting) await this.announceAndAwait(admitting);
    } catch (refusal) {
      this.admission?.release();
      if (this.isSettledAsDone) return;
      if (!this.progress?.doubt) throw refusal;
      return this.recordDoubt(`Another attempt was refused. ${messageOf(refusal)}`);
    }
    if (this.mayNotStart) return never();
    if (this.isSettledAsDone) return this.admission?.release();

    const attempt = this.beginAttempt(tool.timeoutMs);
    attempt.onLateValue = (value) => this.postLateResult(attempt.number, value);
    exec.beginEffect();
    try {
      this.isAwaitingCommit = true;
      await exec.journal.committed();
      this.isAwaitingCommit = false;
      if (this.hasEnded || this.isSettledAsDone) return;
      const result = await this.execute(attempt, () => tool.run(decode(this.input), this.contextFor(attempt)));
      await this.takeResult(result);
    } finally {
      this.admission?.release();
      exec.endEffect();
    }
  }

  private announceAndAwait(waiting: Promise<unknown>): Promise<unknown> {
    this.announce();
    return waiting;
  }

  private async takeResult(result: AttemptResult): Promise<void> {
    this.admission?.release(undefined, result.ok ? HEALTHY : healthAfter(result.thrown));
    if (result.ok) {
      try {
        const accepting = this.succeedWith(result.value, this.tool === this.spec.task ? undefined : { by: "override" });
        if (isPromise(accepting)) await accepting;
      } catch (thrown) {
        this.recordFault({ error: this.errorOf(thrown), unknown: true, retry: false }, 0);
      }
      return;
    }
    const { thrown } = result;
    const error = this.errorOf(thrown);
    const ended =
      thrown instanceof ToolError
        ? this.recordFault({ error, retry: thrown.retry, retryAfterMs: thrown.retryAfterMs }, this.tool.retries)
        : this.recordFault({ error, unknown: true, retry: this.isIdempotent }, this.tool.retries);
    if (ended && !this.entry?.isUnsettled) this.fail(ended);
  }

  /** Through the inbox, because by now the run may be parked, or in another process. */
  private postLateResult(attempt: number, value: unknown): void {
    const { exec, path } = this;
    const post = async () => {
      const settlement = { done: true, output: this.encode(value, "output"), by: "late result" } as const;
      const id = `late/${path}/${attempt}`;
      await exec.host.store.post(exec.run.id, {
        id,
        at: exec.host.clock.now(),
        type: "settle",
        path,
        attempt,
        settlement,
      });
    };
    // If it cannot be posted the write stays in doubt, which is safe.
    if (!exec.isLost) post().catch(ignore);
  }

  private async acceptSettlement({ output, by }: EventOf<"node.settled">): Promise<void> {
    try {
      await this.succeedWith(decode(output), { by });
    } catch (thrown) {
      this.recordDoubt(`It is said to be done, but with a result that cannot be used. ${messageOf(thrown)}`);
      await this.waitForSettlement();
    }
  }

  private async resolveDoubt(doubt: RunError): Promise<void> {
    let cause = doubt.message;
    if (this.tool.reconcile) {
      try {
        return await this.reconcile();
      } catch (thrown) {
        cause = `${cause} Its reconcile failed: ${messageOf(thrown)}`;
      }
    }
    if (!this.progress?.doubt) return;
    if (this.entry?.status !== "in_doubt") this.recordDoubt(cause);
    await this.waitForSettlement();
  }

  private async reconcile(): Promise<void> {
    const { exec, tool, path } = this;
    await exec.deps.load();
    let result: AttemptResult;
    for (let tries = 1; ; tries++) {
      if (this.mayNotStart) return never();
      const attempt = new Attempt(this.nextAttempt - 1, `${path} (reconcile)`, tool.timeoutMs);
      result = await this.execute(attempt, () => tool.reconcile?.(decode(this.input), this.contextFor(attempt)));
      if (result.ok) break;
      const { thrown } = result;
      if (!(thrown instanceof ToolError && thrown.retry) || tries > RECONCILE_RETRIES) throw thrown;
      // A pause that parked the run would start this count again.
      const until = this.retryTime(tries, undefined);
      await this.pauseUntil(until);
    }
    const { doubt, permits } = this.progress as Progress;
    if (!doubt) return;
    const { done, output } = (result.value ?? {}) as { done?: unknown; output?: unknown };
    if (done === true)
      this.record({ type: "node.settled", path, done, output: this.encode(output, "output"), by: "reconcile" });
    else if (done === false) {
      const again = this.failures.at(-1)?.interrupted || permits < Math.max(1, tool.retries) || undefined;
      this.record({ type: "node.settled", path, done, by: "reconcile", again });
    } else throw new Error("It must return { done: true, output } or { done: false }.");
  }

  private recordDoubt(cause: string): void {
    this.record({ type: "node.in_doubt", path: this.path, error: doubtError(this.path, this.tool.name, cause) });
  }

  private waitForSettlement(): Promise<void> {
    return this.wait({ key: this.path, blockedBy: this.entry?.error });
  }

  private lastError(settlement: EventOf<"node.settled"> | undefined): RunError {
    const { error, seq } = this.failures.at(-1) as EventOf<"attempt.failed">;
    if (!settlement || settlement.seq < seq) return error;
    return runError(error.code, `${error.message} Its reconcile found that it did not take effect.`, this.path);
  }

  private contextFor(attempt: Attempt): ToolContext {
    return toolContext(this.exec, attempt, { path: this.path, generation: this.progress?.start.generation });
  }
}
