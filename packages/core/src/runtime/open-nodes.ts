import type { NodeSpec } from "../graph/spec.ts";
import { findOpenNodes } from "../kernel/dry-run.ts";
import type { Host } from "../kernel/host.ts";
import { readState } from "./reading.ts";

/** None if this process does not have the run's code. */
export async function openNodesOf(host: Host, id: string): Promise<Map<string, NodeSpec>> {
  const run = await host.store.get(id);
  const definition = run && host.catalog.findRunnable(run.workflow);
  if (!definition) return new Map();
  return findOpenNodes(host, host.catalog.rootOf(definition), run, await readState(host, id));
}
