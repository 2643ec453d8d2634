import type { ToolContext } from "../tasks/tool.ts";

/**
 * Stands in for a task: how tests mock. For a tool, validation, policies, timeouts and retries still apply,
 * and its real `reconcile` and `compensate` are never called. Any other task is replaced whole.
 */
export interface Override {
  readonly overrideVersion: 1;
  /** The name of the task. */
  readonly task: string;
  run(input: unknown, context: ToolContext): unknown;
  compensate?(input: unknown, output: unknown, context: ToolContext): unknown;
}
