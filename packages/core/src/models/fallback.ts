import { ModelError, messageOf, PtcError } from "../errors.ts";
import { pricedUsage } from "../kernel/calls/model-cost.ts";
import { systemClock } from "../ports/clock.ts";
import type { Model } from "../ports/model.ts";
import { sharedTerms } from "./shared-terms.ts";

const LEAST_REST_MS = 30_000;
/** Long enough that the later attempts of a call that timed out, each 50% longer, reach other models. */
const REST_PER_MS_LOST = 4;

interface Failure {
  model: Model;
  error: ModelError;
}

/**
 * A model that asks each of these in turn until it finds a vendor that is up.
 *
 * @example
 * const models = { default: fallbackModel([openai({ model: "gpt-5-mini" }), gemini({ model: "gemini-3-flash" })]) };
 */
export function fallbackModel(models: readonly Model[]): Model {
  if (!Array.isArray(models) || models.length === 0 || models.some((model) => model?.modelVersion !== 1)) {
    throw new PtcError("invalid_model", "fallbackModel takes a list of models, as in fallbackModel([first, second]).");
  }
  const members = models.map((model: Model) => ({ model, restsUntil: 0 }));

  return {
    modelVersion: 1,
    provider: "fallback",
    name: models.map(({ name }) => name).join(", "),
    ...sharedTerms(models),
    schemaNotes: (request) => models.flatMap((model: Model) => model.schemaNotes?.(request) ?? []),
    async generate(request, context) {
      const { signal } = context;
      const now = systemClock.now();
      // One that rests goes last, but is still asked if all the others fail.
      const inTurn = [...members].sort((a, b) => Math.max(a.restsUntil, now) - Math.max(b.restsUntil, now));
      const failures: Failure[] = [];

      for (const member of inTurn) {
        signal.throwIfAborted();
        const { model } = member;
        const startedAt = systemClock.now();
        const rest = (ms = Math.max(LEAST_REST_MS, (systemClock.now() - startedAt) * REST_PER_MS_LOST)) => {
          member.restsUntil = systemClock.now() + ms;
        };
        // A listener, since a model that hangs may never reject.
        const onAbort = () => signal.reason?.code === "timeout" && rest();
        signal.addEventListener("abort", onAbort);
        let hasSpoken = false;
        const onText = (delta: string) => {
          hasSpoken ||= delta !== "";
          context.onText(delta);
        };
        try {
          const response = await model.generate(request, { ...context, onText });
          if (!signal.aborted) member.restsUntil = 0;
          return { ...response, model: response.model ?? model.name, usage: pricedUsage(response.usage, model.prices) };
        } catch (thrown) {
          signal.throwIfAborted();
          const error = thrown instanceof ModelError ? thrown : new ModelError(messageOf(thrown), { retry: true });
          failures.push({ model, error });
          if (!isOutage(error)) break;
          // Only a new attempt replaces the text that readers have seen, or reserves for another billed request.
          if (hasSpoken || (context.isBudgeted && error.status === undefined)) {
            rest();
            throw combined(failures, { hasUntried: failures.length < members.length });
          }
          if (error.retryAfterMs !== undefined) rest(error.retryAfterMs);
        } finally {
          signal.removeEventListener("abort", onAbort);
        }
      }
      throw combined(failures, { hasUntried: false });
    },
  };
}

/** A wrong key, name or request is a mistake, which another vendor's answer would only hide. */
function isOutage({ retry, code, status = 0 }: ModelError): boolean {
  return retry || status >= 500 || code === "quota_exceeded";
}

function combined(failures: Failure[], { hasUntried }: { hasUntried: boolean }): ModelError {
  const last = (failures.at(-1) as Failure).error;
  if (failures.length === 1 && !hasUntried) return last;
  const waitsMs = failures.filter(({ error }) => error.retry).map(({ error }) => error.retryAfterMs ?? 0);
  if (hasUntried) waitsMs.push(0);
  const lines = failures.map(({ model, error: { message } }) =>
    message.includes(model.name) ? message : `${model.name}: ${message}`,
  );
  return new ModelError(lines.join("\n"), {
    code: last.code,
    retry: waitsMs.length > 0,
    retryAfterMs: waitsMs.length > 0 ? Math.min(...waitsMs) || undefined : undefined,
    // A status tells the kernel that nothing was billed.
    status: failures.every(({ error }) => error.status !== undefined) ? last.status : undefined,
  });
}
