import { createHost } from "../runtime/create-host.ts";
import type { Config } from "../runtime/types.ts";
import { suggest } from "../support/text.ts";
import type { AnyTask, Definition } from "../tasks/task.ts";
import { type CallBounds, callBoundsOf } from "./call-bounds.ts";
import type { Finding } from "./finding.ts";
import { open, reach } from "./reach.ts";
import { checkSchemas } from "./schema-losses.ts";
import { checkTimeouts } from "./timeouts.ts";

export type TaskBounds = { workflow: string } & CallBounds;

const MAX_CANDIDATES = 9;

/** An input that no row covers may be one that never comes. A row that cannot match is never meant. */
const RULE_FINDINGS = {
  unreachable: { level: "error", code: "unreachable_row" },
  uncovered: { level: "warning", code: "uncovered_input" },
  incomplete: { level: "warning", code: "rules_unchecked" },
} as const;

/** All that is known without a store. It throws as `createRuntime` would for a config that is none. */
export function checkConfig(config: Config): { findings: Finding[]; bounds: TaskBounds[] } {
  const { catalog, limits } = createHost({ ...config, store: undefined });
  const { policies = [], models = {} } = config;
  const reached = reach(config);
  const ofPolicies = policies.flatMap((policy) => (policy as { rule?: AnyTask }).rule ?? []).map(open);
  const findings = [
    ...[...new Set([...reached.keys(), ...ofPolicies])].flatMap(checkRule),
    ...checkTimeouts(reached, limits.concurrency),
    ...[...reached.keys()].flatMap((task) => [...checkTask(task, Object.keys(models))]),
    ...checkSchemas(reached, models),
  ];
  const bounds = catalog.runnableNames.map((workflow) => ({
    workflow,
    ...callBoundsOf(catalog.mustFindRunnable(workflow)),
  }));
  return { findings, bounds };
}

function checkRule(task: Definition): Finding[] {
  const findings = task.kind === "rule" ? task.check?.() : undefined;
  return (findings ?? []).map((found) => ({ task: task.name, ...found, ...RULE_FINDINGS[found.code] }));
}

function* checkTask(task: Definition, models: string[]): Iterable<Finding> {
  const warn = (code: string, message: string) => ({ level: "warning", code, task: task.name, message }) as const;
  if (task.kind === "write" && !task.idempotent && !task.reconcile) {
    yield warn(
      "unkeyed_write",
      `After a timeout or a crash in "${task.name}", its run is blocked until a person finds out what happened. If the service deduplicates on idempotencyKey, set idempotent: true; otherwise add a reconcile.`,
    );
  }
  const candidates = task.kind === "decision" ? Object.keys(task.choices).length : 0;
  if (candidates > MAX_CANDIDATES) {
    yield warn(
      "too_many_candidates",
      `"${task.name}" has ${candidates} candidates, and a model chooses best among at most ${MAX_CANDIDATES}. Split it into two decisions, or use a rule table.`,
    );
  }
  const asked = task.kind === "routine" && task.turns ? open(task.turns.task) : task;
  const needsModel = asked.kind === "modelTurn" || (asked.kind === "llm" && !asked.fallback);
  if (needsModel && !models.includes(asked.model)) {
    const fix = models.length > 0 ? suggest(asked.model, models) : 'Add it to "models".';
    yield warn(
      "no_model",
      `"${task.name}" would fail: it has no fallback, and no model "${asked.model}" is configured. ${fix}`,
    );
  }
}
