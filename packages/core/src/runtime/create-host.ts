import { Timeouts } from "../kernel/calls/attempt.ts";
import { Catalog } from "../kernel/catalog.ts";
import type { Host } from "../kernel/host.ts";
import { Limiters } from "../kernel/limiter.ts";
import { TimeSlice } from "../kernel/scheduler.ts";
import { memoryStore } from "../memory/store.ts";
import { systemClock } from "../ports/clock.ts";
import { checkFunction, checkKeys, checkNumbers, definitionError } from "../support/checks.ts";
import { checkLimits } from "../tasks/limits.ts";
import { DEFAULT_VALUE_LIMITS } from "../values/encode.ts";
import { checkReceivers, withNotices } from "./notices.ts";
import type { Limits, RuntimeOptions } from "./types.ts";

const DEFAULT_LIMITS: Required<Limits> = {
  ...DEFAULT_VALUE_LIMITS,
  nodes: 100_000,
  taskDepth: 32,
  concurrency: 256,
  parkAfterMs: 30_000,
};

/** Left unnoticed, each would quietly run without what it was meant to add. */
const MISNOMERS = {
  policy: "policies",
  model: "models",
  observer: "observers",
  override: "overrides",
  schedule: "schedules",
  notice: "notices",
  webhooks: "notices",
};

/** Checks a runtime's options, fills in the defaults and opens its store. */
export function createHost(options: RuntimeOptions): Host {
  checkOptions(options);
  const { store = memoryStore(), clock = systemClock, random = Math.random, notices = [] } = options;
  const overrides = new Map(options.overrides?.map((override) => [override.task, override]));
  const catalog = new Catalog(options.workflows, options.tools ?? [], overrides);
  const given = Object.entries(options.limits ?? {}).filter(([, limit]) => limit !== undefined);
  const limits = { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
  const newId = options.random ? () => seededId(random) : randomId;
  const session = store.open({ clock });
  return {
    clock,
    catalog,
    overrides,
    random,
    newId,
    limits,
    models: new Map(Object.entries(options.models ?? {})),
    policies: [...(options.policies ?? [])],
    observers: [...(options.observers ?? [])],
    deps: options.deps,
    limiters: new Limiters({ store: session, clock, random, parkAfterMs: limits.parkAfterMs }),
    slice: new TimeSlice(clock),
    timeouts: new Timeouts(clock),
    store: notices.length > 0 ? withNotices(session, notices, { newId, now: () => clock.now() }) : session,
  };
}

/** A page that is not served over HTTPS has no `randomUUID`, which is otherwise the faster. */
function randomId(): string {
  if (crypto.randomUUID) return crypto.randomUUID().replaceAll("-", "");
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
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
  for (const [wrong, right] of Object.entries(MISNOMERS)) {
    if (wrong in options) throw definitionError(`A config has no "${wrong}". Did you mean "${right}"?`);
  }
  for (const key of ["tools", "policies", "observers", "overrides", "schedules", "notices"] as const) {
    if (!Array.isArray(options[key] ?? [])) throw definitionError(`The config's "${key}" must be a list.`);
  }
  const { store, models, policies, observers, overrides, limits, deps } = options;
  if ((models?.modelVersion as unknown) === 1)
    throw definitionError('"models" holds models by name: { default: model }.');
  if (observers?.some((observer) => typeof observer !== "object" || observer === null))
    throw definitionError('Each of "observers" must be an object, such as { onEvent(event) { … } }.');
  if (store !== undefined && store?.storeVersion !== 1) {
    throw definitionError(
      '"store" is not a store that this version of @ptc/core knows. If it is made by an async function, await it.',
    );
  }
  for (const [name, model] of Object.entries(models ?? {})) {
    if (model?.modelVersion !== 1)
      throw definitionError(`The model "${name}" must be made by an adapter, such as openai({ model: "…" }).`);
    checkLimits(model.limits, `The model "${name}"`);
    const { prices } = model;
    // A price that is missing or misnamed would switch a budget in usd off.
    const missing = prices && (["input", "output"] as const).find((side) => prices[side] === undefined);
    if (missing)
      throw definitionError(`The prices of the model "${name}" lack "${missing}", in US dollars per million tokens.`);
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
  checkReceivers(options.notices ?? []);
  checkKeys(limits, `The config's "limits"`, Object.keys(DEFAULT_LIMITS));
  const positive = "positiveCount";
  checkNumbers(limits, "The config's limits", {
    valueBytes: positive,
    valueDepth: positive,
    nodes: positive,
    taskDepth: positive,
    concurrency: positive,
    parkAfterMs: "positive",
  });
}
