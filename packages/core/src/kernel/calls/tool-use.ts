import { ToolError } from "../../errors.ts";
import type { ToolDefinition } from "../../tasks/tool.ts";
import type { Budget } from "../budget.ts";
import type { Execution } from "../execution.ts";
import type { Needs } from "./admission.ts";

// What reads, writes and undos have in common.

const ONE_CALL = { tokens: 0, usd: 0, toolCalls: 1 };

export const HEALTHY = { isFault: false };

export function needsOfTool(exec: Execution, tool: ToolDefinition, budget: Budget | undefined): Needs | undefined {
  const isBudgeted = budget?.caps("toolCalls");
  const { limits } = tool;
  if (!isBudgeted && !limits) return undefined;
  return {
    budget: budget && isBudgeted ? { from: budget, wanted: ONE_CALL } : undefined,
    limiter: limits && (() => exec.host.limiters.of(`The tool "${tool.name}"`, limits, exec.run.tenant)),
  };
}

/** A plain `ToolError`, such as "no such order", comes from a service that works. */
export function healthAfter(thrown: unknown): { isFault: boolean; retryAfterMs?: number } {
  return thrown instanceof ToolError ? { isFault: thrown.retry, retryAfterMs: thrown.retryAfterMs } : { isFault: true };
}

/** The tool as it is to be called. A mocked one never reaches its real service, not even to reconcile or undo. */
export function withOverride(exec: Execution, tool: ToolDefinition): ToolDefinition {
  const override = exec.host.overrides.get(tool.name);
  if (!override) return tool;
  const compensate: ToolDefinition["compensate"] = (input, output, context) =>
    override.compensate?.(input, output, context);
  return {
    ...tool,
    run: (input, context) => override.run(input, context),
    reconcile: undefined,
    compensate: tool.compensate && compensate,
  };
}
