import { setTimeout } from "node:timers/promises";
import type { Approval, NodeRecord, Run, RunEvent, Runtime } from "@ptc/core";
import { vi } from "vitest";
import type { Probe } from "./tasks.ts";

/** The id of the run in a test that needs only one. */
export const id = "run-1";

export function until<T>(condition: () => T | Promise<T>) {
  return vi.waitUntil(condition, { interval: 2, timeout: 30_000 });
}

export function called(probe: Probe<unknown>, times = 1) {
  return until(() => probe.calls.length >= times);
}

/** Gives what must not happen the time to happen. A slow machine can hide a fault here, but never invent one. */
export function aWhile(): Promise<void> {
  return setTimeout(25);
}

export async function node(runtime: Runtime, path: string): Promise<NodeRecord | undefined> {
  return (await runtime.nodes(id)).find((record) => record.path === path);
}

export async function statuses(runtime: Runtime): Promise<Record<string, NodeRecord["status"]>> {
  return Object.fromEntries((await runtime.nodes(id)).map(({ path, status }) => [path, status]));
}

/** Waits until the store shows the node in this status. */
export function committed(runtime: Runtime, path: string, status: NodeRecord["status"] = "succeeded") {
  return until(async () => (await runtime.get(id)) && (await node(runtime, path))?.status === status);
}

export function reaches(runtime: Runtime, status: Run["status"], runId = id): Promise<Run> {
  return until(async () => {
    const run = await runtime.get(runId);
    return run?.status === status && run;
  });
}

export function journal(runtime: Runtime): Promise<RunEvent[]> {
  return Array.fromAsync(runtime.events(id, { follow: false }));
}

/** Waits for the open approval at this path, or for any. */
export function approval(runtime: Runtime, path?: string): Promise<Approval> {
  return until(async () => (await runtime.approvals()).find((open) => path === undefined || open.path === path));
}

export async function approve(runtime: Runtime, path?: string): Promise<Run> {
  await runtime.answer((await approval(runtime, path)).id, { approved: true });
  return runtime.resume(id);
}

/** Ends a `pause`. */
export async function proceed(runtime: Runtime): Promise<Run> {
  await runtime.send(id, "go", "go");
  return runtime.resume(id);
}
