// When a refusal for want of budget is allowed. That none is exceeded is checked apart, against the ledger.
import { OUTPUT_TOKENS } from "../cases/values.ts";
import { type Evaluation, type Surroundings, under } from "./evaluation.ts";

/** Generous: the kernel knows only a bound on a prompt's tokens. */
const MOST_TOKENS_A_CALL = 1.5 * OUTPUT_TOKENS;

export function isOutOfToolCalls(e: Evaluation, { tasks }: Surroundings): boolean {
  return tasks.some(({ task, path }) => attemptsUnder(e, path, "tool") >= (task.toolCallBudget ?? Infinity));
}

export function mayBeOutOfTokens(e: Evaluation, { tasks }: Surroundings): boolean {
  return tasks.some(
    ({ task, path }) => (attemptsUnder(e, path, "model") + 1) * MOST_TOKENS_A_CALL > (task.tokenBudget ?? Infinity),
  );
}

function attemptsUnder(e: Evaluation, path: string, callee: "tool" | "model"): number {
  return e.journal.filter((event) => {
    if ((event.type !== "node.started" && event.type !== "attempt.started") || event.attempt === undefined)
      return false;
    const kind = event.type === "node.started" ? event.kind : e.records.get(event.path)?.kind;
    const isModel = event.type === "attempt.started" && event.model !== undefined;
    return event.path.startsWith(under(path)) && kind !== "step" && isModel === (callee === "model");
  }).length;
}
