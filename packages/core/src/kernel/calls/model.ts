import { ModelError, PtcError, type RunError, runError, toRunError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import type { Model, ModelRequest, ModelResponse, ModelUsage } from "../../ports/model.ts";
import type { Awaitable } from "../../support/async.ts";
import { suggest } from "../../support/text.ts";
import type { DecisionDefinition } from "../../tasks/decision.ts";
import type { LlmDefinition, ModelTurnDefinition } from "../../tasks/llm.ts";
import { type Needs, NO_SPEND } from "./admission.ts";
import type { Attempt } from "./attempt.ts";
import type { Fault } from "./call.ts";
import { budgetClaim, inputBound, pricedUsage, spendOf } from "./model-cost.ts";
import { RepeatableCall } from "./repeatable.ts";

const DIRECT_ANSWER = "Your last attempt took too long. Give the answer directly, without deliberation.";

/** What `llm`, `decision` and `modelTurn` share: the request, its cost, and which faults are worth another attempt. */
export abstract class ModelCall<
  D extends LlmDefinition | DecisionDefinition | ModelTurnDefinition,
> extends RepeatableCall<CallSpec<D>> {
  protected readonly model = this.exec.host.models.get(this.spec.task.model);
  /** Of the latest answer. */
  protected usage: ModelUsage | undefined;
  private request: ModelRequest | undefined;
  private inputTokens = 0;

  /** For the next attempt. */
  protected abstract buildRequest(): ModelRequest;
  protected abstract acceptAnswer(response: ModelResponse): Awaitable<void>;

  /** Ends the node without the model, if the task says how. */
  protected fallBack(error: RunError): Awaitable<void> {
    return super.giveUp(error);
  }

  protected override get retries(): number {
    return this.spec.task.retries;
  }

  protected override get attemptTimeoutMs(): number {
    return this.spec.task.timeoutMs * (this.hasTimedOut ? 1.5 : 1);
  }

  /** The system text, with a plea for speed once an attempt has timed out. */
  protected hurried(system: string | undefined): string | undefined {
    return this.hasTimedOut ? [system, DIRECT_ANSWER].filter(Boolean).join("\n\n") : system;
  }

  protected noModel(): RunError {
    const { models } = this.exec.host;
    const { model } = this.spec.task;
    const fix = models.size > 0 ? suggest(model, models.keys()) : 'Add one to "models" in the config.';
    return runError("no_model", `No model "${model}" is configured. ${fix}`, this.path);
  }

  protected override needs(): Needs | undefined {
    const { task } = this.spec;
    const { budget } = this.frame;
    const model = this.model as Model;
    const request = this.buildRequest();
    if (task.maxOutputTokens !== undefined) request.maxOutputTokens ??= task.maxOutputTokens;
    if (task.vendorOptions) request.vendorOptions ??= task.vendorOptions;
    this.request = request;
    const isBudgeted = budget && (budget.caps("tokens") || budget.caps("usd"));
    const { limits } = model;
    if (!isBudgeted && !limits) return undefined;
    if (isBudgeted) this.inputTokens = inputBound(request);
    return {
      budget: isBudgeted ? budgetClaim(budget, model, request, this.inputTokens) : undefined,
      limiter: limits && (() => this.exec.host.limiters.of(`The model "${task.model}"`, limits, this.exec.run.tenant)),
    };
  }

  protected override recordAttempt(attempt: number): void {
    const { name: model, provider } = this.model as Model;
    this.announce();
    this.record({
      type: "attempt.started",
      path: this.path,
      attempt,
      model,
      provider,
      reserved: this.admission?.reserved,
    });
  }

  protected invoke(attempt: Attempt): unknown {
    const request = this.request as ModelRequest;
    const reserved = this.admission?.reserved;
    if (reserved) request.maxOutputTokens ??= reserved.tokens - this.inputTokens;
    const onText = (text: string) => {
      if (!attempt.isOver) this.exec.publish({ type: "text", path: this.path, attempt: attempt.number, text });
    };
    return (this.model as Model).generate(request, { signal: attempt.signal, onText, isBudgeted: Boolean(reserved) });
  }

  protected override accept(value: unknown): Awaitable<void> {
    const response = value as ModelResponse | undefined;
    this.usage = pricedUsage(response?.usage, this.model?.prices);
    this.admission?.release(spendOf(this.usage), { isFault: false });
    if (typeof response?.text !== "string")
      throw new PtcError("model_error", `The model "${this.model?.name}" gave no response with a text.`);
    return this.acceptAnswer(response);
  }

  protected refuseUnfinished({ stop }: ModelResponse): void {
    if (stop === "refused") throw new PtcError("model_refused", "The model refused to answer.");
    if (stop !== "truncated") return;
    const fix = this.admission?.reserved ? "Raise maxOutputTokens, or the budget." : "Raise maxOutputTokens.";
    throw new PtcError(
      "model_truncated",
      `The model's answer was cut off after ${this.usage?.outputTokens} tokens. ${fix}`,
    );
  }

  protected override faultOf(thrown: unknown): Fault {
    const error = toRunError(thrown, this.path, "model_error");
    const { retry, retryAfterMs, status } =
      thrown instanceof ModelError ? thrown : ({ retry: true } as Partial<ModelError> & { retry: true });
    // A request that the vendor turned away cost nothing. Of any other the cost is unknown, so its reservation stands.
    const isFree = status !== undefined;
    this.admission?.release(isFree ? NO_SPEND : undefined, { isFault: retry, retryAfterMs });
    return { error, retry, retryAfterMs, ...(isFree && { usage: { inputTokens: 0, outputTokens: 0 } }) };
  }

  protected override rejectionOf(thrown: unknown): Fault {
    return { error: this.errorOf(thrown), retry: false, usage: this.usage };
  }

  /** A budget that has run out must not pass unnoticed as a fallback. */
  protected override giveUp(error: RunError): Awaitable<void> {
    this.announce();
    return error.code === "budget_exceeded" ? super.giveUp(error) : this.fallBack(error);
  }

  private get hasTimedOut(): boolean {
    return this.failures.some(({ error }) => error.code === "timeout");
  }
}

/** The value that a response holds, whether the adapter has decoded it or the model has written it as JSON. */
export function structuredAnswer({ output, text }: ModelResponse): unknown {
  if (output !== undefined) return output;
  const trimmed = text.trim();
  const isFenced = trimmed.startsWith("```") && trimmed.endsWith("```");
  try {
    return JSON.parse(isFenced ? trimmed.slice(3, -3).replace(/^json/i, "") : trimmed);
  } catch {
    throw new PtcError("invalid_output", "The answer is not JSON.");
  }
}
