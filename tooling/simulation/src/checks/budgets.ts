import { type Composite, isComposite, tasksOf } from "../cases/program.ts";
import type { Ledger } from "../harness/ledger.ts";

/** Budgets are held against what the services saw, attempts of dead processes included. */
export function checkBudgets(ledger: Ledger, program: Composite): void {
  for (const task of tasksOf(program).filter(isComposite)) {
    const { name, toolCallBudget, tokenBudget } = task;
    if (!toolCallBudget && !tokenBudget) continue;
    const instances = instancesOf(ledger, name);
    for (const { runId, prefix, starts } of toolCallBudget ? instances : []) {
      const calls = ledger.attempts.filter(
        (attempt) =>
          (attempt.kind === "read" || attempt.kind === "write") &&
          attempt.runId === runId &&
          attempt.path.startsWith(prefix),
      );
      ledger.check(
        calls.length <= starts * (toolCallBudget ?? 0),
        "a budget is never exceeded",
        `${name} made ${calls.length} tool calls`,
      );
    }
    // A model is not told who calls it, so the instances of a task are counted together.
    const inside = new Set(tasksOf(task, ["call"]).map((inner) => inner.name));
    const tokens = ledger.attempts.reduce(
      (sum, attempt) => sum + (inside.has(attempt.task) ? (attempt.tokens ?? 0) : 0),
      0,
    );
    const ceiling = instances.reduce((sum, { starts }) => sum + starts * (tokenBudget ?? Infinity), 0);
    ledger.check(tokens <= ceiling, "a budget is never exceeded", `${name} used ${tokens} tokens`);
  }
}

/** A path starts anew, with a new budget, when the chunk that it was made from is replaced. */
function instancesOf(ledger: Ledger, task: string): { runId: string; prefix: string; starts: number }[] {
  return [...ledger.journals].flatMap(([runId, journal]) => {
    const prefixes = journal.flatMap((event) => {
      if (event.type === "run.started" && event.workflow === task) return [""];
      return event.type === "node.started" && event.task === task ? [`${event.path}/`] : [];
    });
    return [...new Set(prefixes)].map((prefix) => ({
      runId,
      prefix,
      starts: prefixes.filter((other) => other === prefix).length,
    }));
  });
}
