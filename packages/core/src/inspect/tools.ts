import type { Config } from "../runtime/types.ts";
import { describe } from "../tasks/describe.ts";
import type { CallLimits } from "../tasks/limits.ts";
import { toTask } from "../tasks/task.ts";
import { isTool } from "./attempts.ts";
import { patternOf, reach } from "./reach.ts";

export interface ToolListing {
  name: string;
  description?: string;
  kind: "read" | "write";
  inputSchema: object;
  outputSchema?: object;
  /** One attempt. */
  timeoutMs: number;
  retries: number;
  /** Writes only. */
  idempotent?: boolean;
  reconcile?: boolean;
  compensate?: boolean;
  limits?: CallLimits;
  /** Workflows, with the node's path and any timeout of its own, and routines that declare it. */
  callers: { task: string; path?: string; timeoutMs?: number }[];
}

/** By name. Two tools may share one. */
export function listTools(config: Config): ToolListing[] {
  const listed = [...reach(config)].flatMap(([task, uses]) => {
    if (!isTool(task)) return [];
    const { name, description, inputSchema, outputSchema } = describe(toTask(task));
    const { kind, timeoutMs, retries, limits, idempotent, reconcile, compensate } = task;
    const safety = kind === "write" && { idempotent: !!idempotent, reconcile: !!reconcile, compensate: !!compensate };
    const callers = uses.map(({ by, node }) => ({
      task: by.name,
      path: node && patternOf(node),
      timeoutMs: node?.timeoutMs,
    }));
    return { name, description, kind, inputSchema, outputSchema, timeoutMs, retries, ...safety, limits, callers };
  });
  return listed.sort((a, b) => a.name.localeCompare(b.name, "en"));
}
