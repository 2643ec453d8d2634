import { messageOf, type RunError } from "../errors.ts";
import { type JournalEvent, VALUE_FIELDS } from "../journal/events.ts";
import { RunState } from "../journal/state.ts";
import type { RootDefinition } from "../kernel/catalog.ts";
import { findMisfit, inspectRoot, lostWrite } from "../kernel/compatibility.ts";
import { createNode } from "../kernel/create-node.ts";
import { Execution } from "../kernel/execution.ts";
import { History } from "../kernel/history.ts";
import type { Host } from "../kernel/host.ts";
import { rebuild } from "../kernel/take-up.ts";
import type { Lease } from "../ports/store.ts";
import { createHost } from "../runtime/create-host.ts";
import type { Config, Run, RunEvent } from "../runtime/types.ts";
import { ignore, never } from "../support/async.ts";
import { encode } from "../values/encode.ts";
import type { Finding } from "./finding.ts";

type Verdict = Omit<Finding, "task">;

const NO_LEASE: Lease = { append: never, listen: ignore, publish: ignore };
/** A routine that awaits something other than its context may never catch up. */
const PATIENCE_MS = 5000;
const AS_STORED = { valueBytes: Infinity, valueDepth: Infinity };

/**
 * Gives a function that says whether this code would block a run. It rebuilds the run as a resume does, from a copy of
 * its events, and stops where new work would start.
 */
export function storedRunChecker(config: Config) {
  const host = createHost({ ...config, store: undefined, observers: [], policies: [], deps: undefined });

  async function judge(run: Run, events: AsyncIterable<RunEvent>): Promise<Verdict | undefined> {
    const task = host.catalog.findRunnable(run.workflow);
    if (!task) {
      const message = `This config has no workflow "${run.workflow}", so no process of it would carry its runs on. Keep it until they end, or cancel them.`;
      return { level: "error", code: "unknown_workflow", message };
    }
    const journal: JournalEvent[] = [];
    for await (const event of events) journal.push(toStored(event));
    try {
      const state = RunState.fold(journal);
      // A cancelled run is cleaned up whatever the code.
      if (state.hasEnded || state.isCancelAsked) return undefined;
      return await rehearse(new Execution(host, run, NO_LEASE, state), host.catalog.rootOf(task));
    } catch (thrown) {
      return { level: "error", code: "unreadable_run", message: `The run cannot be read: ${messageOf(thrown)}` };
    }
  }

  return async (run: Run, events: AsyncIterable<RunEvent>): Promise<Finding | undefined> => {
    const verdict = await judge(run, events);
    return verdict && { ...verdict, task: run.workflow };
  };
}

function toStored(event: RunEvent): JournalEvent {
  const stored = { ...event };
  for (const field of VALUE_FIELDS) if (field in event) stored[field] = encode(event[field], "A value", AS_STORED);
  return stored as JournalEvent;
}

async function rehearse(exec: Execution, task: RootDefinition): Promise<Verdict | undefined> {
  exec.history = new History(exec.state);
  const findings = inspectRoot(exec, task);
  const problem = findings.problem ?? (await findMisfit(findings));
  if (problem) return blocks(problem);

  let refusal: RunError | undefined;
  let hasNewWrite = false;
  exec.refuseCode = (error) => {
    refusal ??= error;
    exec.isHalted = true;
  };
  exec.createNode = (spec, place) => {
    const node = createNode(spec, place);
    const isEffect = spec.type === "spawn" || (spec.type === "call" && spec.task.kind === "write");
    // A graph's nodes are made ahead of time, and a routine's only when they are due.
    hasNewWrite ||= isEffect && !node.scope && !node.entry;
    return node;
  };
  exec.activity.enter();
  try {
    const hasCaughtUp = await withinPatience(exec.host, rebuild(exec, task, false));
    if (refusal) return blocks(refusal);
    if (!hasCaughtUp) {
      const message = `A routine did not get back to where it was within ${PATIENCE_MS} ms, so the run was not checked. A routine must await only its context.`;
      return { level: "warning", code: "run_unchecked", message };
    }
    const unreached = [...exec.state.nodes.keys()].map((path) => exec.claims.at(path)).find(Boolean);
    if (!unreached) return undefined;
    return hasNewWrite
      ? blocks(lostWrite(unreached))
      : mayBlock(lostWrite(unreached), "It will be blocked unless new nodes lead back to that write");
  } finally {
    exec.onRefused("lost");
  }
}

function withinPatience({ clock }: Host, work: Promise<void>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const cancel = clock.setTimer(PATIENCE_MS, () => resolve(false));
    work.then(() => resolve(true), reject).finally(cancel);
  });
}

function blocks({ message, path }: RunError): Verdict {
  return { level: "error", code: "blocked_run", path, message };
}

function mayBlock({ message, path }: RunError, doubt: string): Verdict {
  return { level: "warning", code: "blocked_run", path, message: `${doubt}: ${message}` };
}
