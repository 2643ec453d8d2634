import type { NodeRecord, Observer, RunError, RunEvent } from "@ptc/core";
import type { Level, Logger } from "pino";
import { isPtcError } from "./internal/exit.ts";

type ObservedRun = Parameters<NonNullable<Observer["onEvent"]>>[1];

interface OpenNode extends Pick<NodeRecord, "kind" | "task"> {
  attempt?: number;
  /** When its latest attempt or undo began, or else the node. */
  since?: number;
}

interface OpenRun {
  log: Logger;
  since: number;
  nodes: Map<string, OpenNode>;
  /** Set once its earlier nodes had to be looked up. Later lines queue behind it, to stay in order. */
  queue?: Promise<void>;
}

/** Any other event is logged at "debug". */
const LEVELS: Record<string, Level> = {
  "run.started": "info",
  "run.resumed": "info",
  "run.waiting": "info",
  "run.released": "info",
  "run.succeeded": "info",
  "run.cancelled": "info",
  "run.failed": "error",
  "run.blocked": "error",
  "approval.requested": "info",
  "approval.answered": "info",
  "attempt.failed": "warn",
  "node.failed": "warn",
  "node.in_doubt": "error",
  "node.settled": "info",
  "node.undone": "info",
  "undo.failed": "error",
};
const BEGINNINGS = new Set(["node.started", "attempt.started", "undo.started"]);
const ENDINGS = /\.(succeeded|failed|cancelled|undone|waiting|blocked|released)$/;
/** These are about a call, but do not name it. */
const ABOUT_CALLS = /^(attempt\.|undo\.|node\.(in_doubt|settled|undone))/;

/** One line for each event. Only names, codes and times are copied: an error's message can quote an input. */
export class RunLog implements Observer {
  /** Keyed by the object that one execution passes each time, so that it goes even when a run is lost without a word. */
  private readonly runs = new WeakMap<ObservedRun, OpenRun>();
  private readonly log: Logger;
  private readonly nodesOf: (runId: string) => Promise<NodeRecord[]>;

  constructor(log: Logger, nodesOf: (runId: string) => Promise<NodeRecord[]>) {
    this.log = log;
    this.nodesOf = nodesOf;
  }

  onEvent(event: RunEvent, observed: ObservedRun): void {
    const run = this.runs.get(observed) ?? this.open(observed, event.at);
    if (!run.queue && ABOUT_CALLS.test(event.type) && !run.nodes.has(event.path as string)) {
      run.queue = this.recall(observed.id, run);
    }
    if (run.queue) run.queue = run.queue.then(() => write(event, run)).catch(() => {});
    else write(event, run);
  }

  onError(error: unknown, { id, workflow }: ObservedRun): void {
    this.log.error({ run: id, workflow, ...describeFault(error) }, "The worker had to drop a run");
  }

  private open(observed: ObservedRun, since: number): OpenRun {
    const { id, workflow, tenant } = observed;
    const run = { log: this.log.child({ run: id, workflow, tenant }), since, nodes: new Map() };
    this.runs.set(observed, run);
    return run;
  }

  /** The call started before this process took the run up. */
  private async recall(id: string, { nodes }: OpenRun): Promise<void> {
    for (const { path, kind, task } of await this.nodesOf(id).catch(() => [])) {
      if (!nodes.has(path)) nodes.set(path, { kind, task });
    }
  }
}

function write(event: RunEvent, { log, since, nodes }: OpenRun): void {
  const { type, path, at, kind, task, attempt, error } = event as RunEvent & OpenNode & { error?: RunError };
  const node: OpenNode = path === undefined ? { since } : (nodes.get(path) ?? {});
  node.kind = kind ?? node.kind;
  node.task = task ?? node.task;
  node.attempt = attempt ?? node.attempt;
  if (BEGINNINGS.has(type)) node.since = at;
  const isTool = node.kind === "read" || node.kind === "write";
  // A write that has ended may still be undone.
  if (path !== undefined && node.kind !== "write" && type.startsWith("node.") && ENDINGS.test(type)) nodes.delete(path);
  else if (path !== undefined) nodes.set(path, node);

  const isCallResult = type === "node.succeeded" && node.task !== undefined;
  log[isCallResult ? "info" : (LEVELS[type] ?? "debug")](
    {
      path: path ?? error?.path,
      [isTool ? "tool" : "task"]: node.task,
      attempt: node.attempt,
      durationMs: ENDINGS.test(type) && node.since !== undefined ? at - node.since : undefined,
      code: error?.code,
      approval: event.approval,
      status: event.status,
    },
    type,
  );
}

/** Of an error that PTC did not word, only its kind and place: the message may hold anything. */
export function describeFault(error: unknown): object {
  if (isPtcError(error)) return { code: error.code, reason: error.message };
  if (!(error instanceof Error)) return { code: "error" };
  const frames = error.stack?.replace(error.message, "").match(/(?<=^ {4}at ).*/gm);
  return { code: error.name, frames };
}
