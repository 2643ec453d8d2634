import type { Approval, NodeRecord, Run } from "@ptc/core";
import { UsageError } from "./exit.ts";
import type { Runs } from "./remote/runtime.ts";

/** Where a run is. */
export interface Standing {
  run: Run;
  nodes: NodeRecord[];
  approvals: Approval[];
  /** The channel of each `receive`, by path. */
  channels: Map<string, string>;
  /** When each sleep, or pause before another attempt, ends, by path. */
  timers: Map<string, number>;
}

export async function mustGet(runtime: Runs, id: string): Promise<Run> {
  const run = await runtime.get(id);
  if (run) return run;
  throw new UsageError("unknown_run", `No run has the id ${JSON.stringify(id)}. "ptc runs" lists them.`);
}

export async function readStanding(runtime: Runs, run: Run): Promise<Standing> {
  const standing: Standing = { run, nodes: [], approvals: [], channels: new Map(), timers: new Map() };
  try {
    standing.nodes = await runtime.nodes(run.id);
  } catch (error) {
    // Its error says that the journal cannot be read, and that is still worth showing.
    if (["unreadable_run", "newer_format"].includes(run.error?.code ?? "")) return standing;
    throw error;
  }
  if (run.endedAt !== undefined) return standing;

  standing.approvals = await runtime.approvals({ runId: run.id });
  const { nodes, channels, timers } = standing;
  // Channels and pauses are only in the events.
  if (nodes.some(({ kind, failures }) => failures || kind === "receive" || kind === "write")) {
    for await (const { type, path, channel, retryAt } of runtime.events(run.id, { follow: false })) {
      if (path === undefined) continue;
      if (typeof channel === "string") channels.set(path, channel);
      if (typeof retryAt === "number") timers.set(path, retryAt);
      else if (!type.endsWith(".timed")) timers.delete(path);
    }
  }
  for (const { path, kind, status, until } of nodes) {
    if (kind === "sleep" && status === "waiting" && until !== undefined) timers.set(path, until);
  }
  return standing;
}

/** When it goes on by itself, if it waits for nothing but time. */
export function nextTimer({ run, nodes, approvals, timers }: Standing): number | undefined {
  const waitsForMessage = nodes.some(({ kind, status }) => kind === "receive" && status === "waiting");
  if (run.status !== "waiting" || approvals.length > 0 || waitsForMessage || timers.size === 0) return undefined;
  return [...timers.values()].reduce((first, time) => Math.min(first, time));
}
