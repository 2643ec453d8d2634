import type { Model, ModelPrices } from "../ports/model.ts";
import { type CallLimits, checkLimits } from "../tasks/limits.ts";

/** The prices and limits that hold whichever of these models answers: the kernel admits a call before that is known. */
export function sharedTerms(models: readonly Model[]): Pick<Model, "prices" | "limits" | "maxOutputTokens"> {
  for (const { limits, name } of models) checkLimits(limits, `The model "${name}"`);
  const prices = models.flatMap((model) => model.prices ?? []);
  const limits = models.flatMap((model) => model.limits ?? []);
  return {
    prices: prices.length === models.length ? dearest(prices) : undefined,
    limits: limits.length > 0 ? tightest(limits) : undefined,
    maxOutputTokens: least(models.map((model) => model.maxOutputTokens)),
  };
}

function dearest(prices: ModelPrices[]): ModelPrices {
  return {
    input: Math.max(...prices.map(({ input }) => input)),
    output: Math.max(...prices.map(({ output }) => output)),
    cacheWrite: Math.max(...prices.map(({ input, cacheWrite = input }) => cacheWrite)),
  };
}

function tightest(limits: CallLimits[]): CallLimits {
  return {
    concurrency: least(limits.map(({ concurrency }) => concurrency)),
    perSecond: least(limits.map(({ perSecond }) => perSecond)),
    breakAfter: least(limits.map(({ breakAfter }) => breakAfter)),
    breakMs: least(limits.map(({ breakMs }) => breakMs)),
    perTenant: limits.every(({ perTenant }) => perTenant),
  };
}

function least(bounds: (number | undefined)[]): number | undefined {
  const given = bounds.filter((bound) => bound !== undefined);
  return given.length > 0 ? Math.min(...given) : undefined;
}
