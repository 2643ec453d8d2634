import type { Entry } from "./entry.ts";
import { prefixesOf, prefixOf, prefixUnder } from "./paths.ts";
import type { RunState } from "./state.ts";

/**
 * What `retry` does to a run's state. A failed undo becomes due again. In a failed run, so do the node that
 * failed and all that was stopped in its wake; failures that were handled before then stay as they are.
 */
export function reopenFailed(state: RunState): void {
  for (const { progress } of state.effectsUnder.get("") ?? []) if (progress) progress.undoFailure = undefined;
  if (state.status !== "failed") return;

  const since = failureSeq(state, state.nodes.get(state.error?.path ?? "") ?? state.root);
  const isClosed = closedParts(state);
  reopen(state.root);
  for (const entry of state.nodes.values()) {
    if (entry.progress && entry.progress.start.seq > since) entry.isExcused = true;
    if ((entry.status === "failed" || entry.status === "cancelled") && entry.endSeq >= since && !isClosed(entry))
      reopen(entry);
  }
}

/** Whether a node with children, or an arm, goes on from where it was rather than starting afresh. */
export function hasOpened({ kind, progress }: Entry): boolean {
  if (!progress) return false;
  if (kind === "match" || kind === "if" || kind === "approval") return progress.branch !== undefined;
  if (kind === "workflow" || kind === "routine") return !progress.hasAttempted;
  return kind === undefined || kind === "try" || kind === "map" || kind === "loop";
}

/** What will never run again: the inside of a node that succeeded, and the body of a `try` that recovered. */
function closedParts({ nodes }: RunState): (entry: Entry) => boolean {
  const caught = new Set<string>();
  for (const { path, progress } of nodes.values()) {
    for (const id of progress?.branch?.caught ?? []) caught.add(prefixOf(path) + id);
  }
  return ({ path }) =>
    [path, ...prefixesOf(path).map((prefix) => prefix.slice(0, -1))].some(
      (around) => caught.has(around) || nodes.get(around)?.status === "succeeded",
    );
}

function reopen(entry: Entry): void {
  entry.status = hasOpened(entry) ? "running" : "pending";
  entry.error = undefined;
  entry.endedAt = undefined;
  if (!entry.progress) return;
  entry.progress.stopping = undefined;
  entry.progress.spentMs = 0;
}

/** Where the failure began. A routine that threw just after a call failed is taken to have passed that failure on. */
function failureSeq(state: RunState, origin: Entry): number {
  const seq = origin.progress?.stopping?.seq ?? origin.endSeq;
  if (origin.kind !== "routine" && origin !== state.root) return seq;
  const prefix = prefixUnder(origin.path);
  let last: Entry | undefined;
  for (const entry of state.nodes.values()) {
    const isEarlierCall = entry.isFinished && entry.endSeq < seq && prefixOf(entry.path) === prefix;
    if (isEarlierCall && entry.endSeq > (last?.endSeq ?? 0)) last = entry;
  }
  if (last?.status !== "failed" || origin.progress?.stopping?.interrupt) return seq;
  return failureSeq(state, state.nodes.get(last.error?.path ?? "") ?? last);
}
