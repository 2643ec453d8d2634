import { Timeouts } from "../kernel/calls/attempt.ts";
import { Catalog } from "../kernel/catalog.ts";
import type { Host } from "../kernel/host.ts";
import { Limiters } from "../kernel/limiter.ts";
import { TimeSlice } from "../kernel/scheduler.ts";
import { memoryStore } from "../memory/store.ts";
import { systemClock } from "../ports/clock.ts";
import { checkFunction, checkNumbers, definitionError } from "../support/checks.ts";
import { checkLimits } from "../tasks/limits.ts";
import { DEFAULT_VALUE_LIMITS } from "../values/encode.ts";
import type { Limits, RuntimeOptions } from "./types.ts";

const DEFAULT_LIMITS: Required<Limits> = { ...DEFAULT_VALUE_LIMITS, nodes: 100_000, taskDepth: 32, concurrency: 256 };

/** Checks a runtime's options, fills in the defaults and opens its store. */
export function createHost(options: RuntimeOptions): Host {
  checkOptions(options);
  const { store = memoryStore(), clock = systemClock, random } = options;
  const overrides = new Map(options.overrides?.map((override) => [override.task, override]));
  const catalog = new Catalog(options.workflows, options.tools ?? [], overrides);
  const limits = Object.entries(options.limits ?? {}).filter(([, limit]) => limit !== undefined);
  return {
    clock,
    catalog,
    overrides,
    random: random ?? Math.random,
    newId: random ? () => seededId(random) : () => crypto.randomUUID().replaceAll("-", ""),
    limits: { ...DEFAULT_LIMITS, ...Object.fromEntries(limits) },
    models: new Map(Object.entries(options.models ?? {})),
    policies: [...(options.policies ?? [])],
    observers: [...(options.observers ?? [])],
    deps: options.deps,
    limiters: new Limiters(clock),
    slice: new TimeSlice(clock),
    timeouts: new Timeouts(clock),
    store: store.open({ clock }),
  };
}

function seededId(random: () => number): string {
  return Array.from({ length: 4 }, () =>
    Math.floor(random() * 2 ** 32)
      .toString(16)
      .padStart(8, "0"),
  ).join("");
}

function checkOptions(options: RuntimeOptions): void {
  if (!Array.isArray(options?.workflows))
    throw definitionError('A config needs "workflows", a list of the tasks that it can run.');
  const { store, models, policies, overrides, limits, deps } = options;
  if (store !== undefined && store?.storeVersion !== 1) {
    throw definitionError(
      '"store" is not a store that this version of @ptc/core knows. If it is made by an async function, await it.',
    );
  }
  for (const [name, model] of Object.entries(models ?? {})) {
    if (model?.modelVersion !== 1)
      throw definitionError(`The model "${name}" must be made by an adapter, such as openai({ model: "…" }).`);
    checkLimits(model.limits, `The model "${name}"`);
    // A price that is missing or misnamed would switch a budget in usd off.
    const prices = model.prices && {
      ...model.prices,
      input: model.prices.input ?? null,
      output: model.prices.output ?? null,
    };
    checkNumbers(prices, `The prices of the model "${name}"`, {
      input: "amount",
      output: "amount",
      cachedInput: "amount",
      cacheWrite: "amount",
    });
  }
  for (const policy of policies ?? []) checkFunction(policy, "The config", "policies[]");
  if (deps !== undefined) checkFunction(deps, "The config", "deps");
  if (overrides?.some((override) => override?.overrideVersion !== 1)) {
    throw definitionError('Each of "overrides" must be an override, such as mock(task).with(fn).');
  }
  const positive = "positiveCount";
  checkNumbers(limits, "The config's limits", {
    valueBytes: positive,
    valueDepth: positive,
    nodes: positive,
    taskDepth: positive,
    concurrency: positive,
  });
}
