import { type RunError, runError, toRunError } from "../../errors.ts";
import type { CallSpec, StepSpec } from "../../graph/spec.ts";
import type { Entry, EventOf, Progress } from "../../journal/entry.ts";
import type { AttemptFailed, NodeStarted, NodeSucceeded, RecordedVerdict } from "../../journal/events.ts";
import { wholeInput } from "../../journal/turns.ts";
import { type AnySchema, parse, problemsWith } from "../../schema.ts";
import { type Awaitable, andThen, isPromise } from "../../support/async.ts";
import { decode } from "../../values/decode.ts";
import { type Json, sameJson } from "../../values/json.ts";
import { reuseLarge } from "../../values/sharing.ts";
import { Attempt } from "./attempt.ts";
import { AttemptingNode } from "./attempting.ts";

export type SuccessDetails = Omit<NodeSucceeded, "type" | "path" | "output">;

/** A failed attempt, and what may follow it. */
export interface Fault extends Pick<AttemptFailed, "error" | "unknown" | "usage" | "value"> {
  retry: boolean;
  retryAfterMs?: number;
}

/** A leaf of the run: it takes its input once, makes attempts with it, and ends with one result. */
export abstract class Call<S extends CallSpec | StepSpec> extends AttemptingNode<S> {
  /** Validated. Every attempt gets the same. */
  protected input: Json = null;
  private given: unknown;
  /** Held back so that, where nothing comes between them, the node and its first attempt start in one event. */
  private unannounced: NodeStarted | undefined;

  protected abstract call(): Promise<void>;

  protected start(): void {
    const taking = this.takeInput();
    this.perform(isPromise(taking) ? taking.then(() => (this.hasEnded ? undefined : this.call())) : this.call());
  }

  /** Records the node's start, if that has not happened yet. */
  announce(attempt?: number): void {
    const event = this.unannounced;
    if (!event) return;
    this.unannounced = undefined;
    if (attempt !== undefined) event.attempt = attempt;
    // A resume holds these against the input that it is given then.
    if ((attempt === undefined || !this.scope) && this.spec.type === "call") {
      const given = this.encode(this.given, "input");
      if (!sameJson(given, this.input)) event.value = given;
    }
    this.given = undefined;
    this.record(event);
  }

  /** For verdicts that change nothing. */
  recordAllowed(verdicts: RecordedVerdict[]): void {
    if (this.unannounced) this.unannounced.verdicts = verdicts;
    else this.record({ type: "node.gated", path: this.path, verdicts });
  }

  protected override crash(thrown: unknown): void {
    this.announce();
    super.crash(thrown);
  }

  protected get nextAttempt(): number {
    return (this.entry?.attempts ?? 0) + 1;
  }

  /** Those since the node's latest start. */
  protected get failures(): EventOf<"attempt.failed">[] {
    return this.entry?.failures?.slice(this.progress?.firstFailure) ?? [];
  }

  protected beginAttempt(timeoutMs: number): Attempt {
    const attempt = this.nextAttempt;
    this.recordAttempt(attempt);
    if (this.admission) this.admission.isUsed = true;
    const leftMs = (this.spec.timeoutMs ?? Infinity) - (this.entry?.progress?.spentMs ?? 0);
    return new Attempt(attempt, this.path, Math.max(1, Math.min(timeoutMs, leftMs)));
  }

  protected recordAttempt(attempt: number): void {
    if (this.unannounced) this.announce(attempt);
    else this.record({ type: "attempt.started", path: this.path, attempt });
  }

  /** Closes an attempt that its process did not live to see the end of. */
  protected recordInterruption(next: { unknown?: true; retryAt: number | undefined }): void {
    const error = runError(
      "interrupted",
      `The process that ran "${this.path}" stopped before it had a result.`,
      this.path,
    );
    this.record({
      type: "attempt.failed",
      path: this.path,
      attempt: this.nextAttempt - 1,
      error,
      interrupted: true,
      ...next,
    });
  }

  /** Returns the error that ends the attempts, unless another is due. */
  protected recordFault({ retry, retryAfterMs, ...fault }: Fault, retries: number): RunError | undefined {
    const { path, spec } = this;
    const count = this.failures.filter(({ interrupted, value }) => !interrupted && value === undefined).length + 1;
    let retryAt: number | undefined;
    // The repair of a model's answer is no retry, and needs no pause.
    if (retry && fault.value !== undefined) retryAt = this.exec.host.clock.now();
    else if (retry && count <= retries) retryAt = this.retryTime(count, retryAfterMs);

    let { error } = fault;
    const { spentMs, attempt, start } = this.progress as Progress;
    if (retryAt !== undefined && spentMs + retryAt - (attempt ?? start).at >= (spec.timeoutMs ?? Infinity)) {
      retryAt = undefined;
      error = runError(
        "timeout",
        `"${path}" did not succeed within its ${spec.timeoutMs} ms. Last: ${error.message}`,
        path,
      );
    }
    this.record({ type: "attempt.failed", path, attempt: this.nextAttempt - 1, ...fault, retryAt });
    return retryAt === undefined ? error : undefined;
  }

  protected errorOf(thrown: unknown): RunError {
    return toRunError(thrown, this.path);
  }

  /** Ends with `value`, or throws if it does not fit the task's output schema or cannot be stored. */
  protected succeedWith(value: unknown, details?: SuccessDetails): Awaitable<void> {
    const schema = this.outputSchema;
    if (!schema) return this.succeed(this.encode(value, "output"), details);
    const parsing = parse(schema, value, "invalid_output", `The output of "${this.name}"`, details?.by === "model");
    return andThen(parsing, (parsed) => {
      const output = this.encode(parsed, "output");
      if (sameJson(output, value as Json)) return this.succeed(output, details);
      return this.succeedUnchecked(output, details);
    }) as Awaitable<void>;
  }

  /** Ends with a value that the output schema may not accept, and if so notes that a resume cannot check it. */
  protected async succeedUnchecked(output: Json, details: SuccessDetails | undefined): Promise<void> {
    const schema = this.outputSchema;
    const isRefused = schema && (await problemsWith(schema, decode(output)));
    this.succeed(output, isRefused ? { ...details, transformed: true } : details);
  }

  private get outputSchema(): AnySchema | undefined {
    return this.spec.type === "call" ? this.spec.task.output : undefined;
  }

  private takeInput(): Awaitable<void> {
    const { progress, spec } = this;
    if (progress && this.keepsInput(progress)) {
      this.input = wholeInput(this.exec.state, this.entry as Entry) as Json;
      return;
    }
    this.given = this.readInput();
    if (spec.type === "step") return this.settleInput(this.given);
    const parsed = parse(spec.task.input, this.given, "invalid_input", `The input of "${this.name}"`);
    return isPromise(parsed) ? parsed.then((input) => this.settleInput(input)) : this.settleInput(parsed);
  }

  /** Before its first attempt, a call whose arguments a deploy has changed starts again, verdicts and approval too. */
  private keepsInput({ hasAttempted, start }: Progress): boolean {
    if (hasAttempted || !this.scope) return true;
    const recorded = start.value === undefined ? wholeInput(this.exec.state, this.entry as Entry) : start.value;
    return sameJson(this.encode(this.readInput(), "input"), recorded);
  }

  private settleInput(parsed: unknown): void {
    this.input = reuseLarge(this.encode(parsed, "input"), this.given);
    this.unannounced = this.startEvent(this.input);
    if (!this.entry) return;
    this.withdrawApproval();
    this.announce();
  }
}
