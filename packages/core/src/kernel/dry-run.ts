import type { NodeSpec } from "../graph/spec.ts";
import type { RunState } from "../journal/state.ts";
import type { Lease, NewRun } from "../ports/store.ts";
import { ignore, never } from "../support/async.ts";
import type { RootDefinition } from "./catalog.ts";
import { createNode } from "./create-node.ts";
import { Execution } from "./execution.ts";
import type { Host } from "./host.ts";
import { rebuild } from "./take-up.ts";

const NO_LEASE: Lease = { append: never, listen: ignore, publish: ignore };
/** A routine that awaits something other than its context may never catch up. */
const PATIENCE_MS = 5000;

/**
 * The specs of a run's unfinished nodes, by path. Schemas live in code, and a routine's only in its calls, so the
 * run is rebuilt as for a resume. Nothing is started, stored or shown to an observer. It changes `state`.
 */
export async function findOpenNodes(
  host: Host,
  task: RootDefinition,
  run: NewRun,
  state: RunState,
): Promise<Map<string, NodeSpec>> {
  const exec = new Execution({ ...host, observers: [], policies: [] }, run, NO_LEASE, state);
  const open = new Map<string, NodeSpec>();
  // Noted as they are made: catching up may already stop one whose end the run's owner has yet to commit.
  exec.createNode = (spec, place) => {
    const node = createNode(spec, place);
    if (!node.entry?.isFinished) open.set(node.path, spec);
    return node;
  };
  let cancelTimer = ignore;
  const patience = new Promise<void>((resolve) => {
    cancelTimer = host.clock.setTimer(PATIENCE_MS, resolve);
  });
  exec.activity.enter();
  try {
    await Promise.race([rebuild(exec, task, false), patience]);
  } finally {
    cancelTimer();
    exec.onRefused("lost");
  }
  return open;
}
