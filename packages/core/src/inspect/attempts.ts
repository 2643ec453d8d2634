import type { Definition } from "../tasks/task.ts";

export type Attempted = Extract<Definition, { retries: number }>;

/** The task, if it calls a tool or a model. A decision without a summary asks none. */
export function attempted(task: Definition): Attempted | undefined {
  if (task.kind === "workflow" || task.kind === "routine" || task.kind === "rule") return undefined;
  return task.kind === "decision" && !task.summary ? undefined : task;
}

export function isTool(task: Definition): task is Extract<Definition, { kind: "read" | "write" }> {
  return task.kind === "read" || task.kind === "write";
}

/** Beside retries: the repair of an answer that does not fit, and the attempts that `reconcile` may permit. */
export function mostAttempts(task: Attempted): number {
  const repairs = task.kind === "llm" && task.output ? 1 : 0;
  const permits = task.kind === "write" && task.reconcile ? Math.max(1, task.retries) : 0;
  return 1 + task.retries + repairs + permits;
}
