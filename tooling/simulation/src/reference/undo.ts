import { type Evaluation, insist } from "./evaluation.ts";

/**
 * A part of the run failed, and the writes from `firstWrite` on were made in it. They "may" be undone if a stop from
 * outside cut the clean-up short. The design leaves open whether a workflow that keeps its writes binds those around
 * and within it, so there both are allowed.
 */
export function expectUndo(e: Evaluation, firstWrite: number, duty: "must" | "may", bySeq = Infinity): void {
  const writes = e.writes.slice(firstWrite);
  const due = writes.filter(({ tool, undo, isKept }) => tool.undoFaults !== undefined && undo === "never" && !isKept);
  for (const write of writes) {
    if (write.tool.undoFaults !== undefined && write.undo !== "must") write.undo = write.isKept ? "may" : duty;
  }
  for (const { path } of due) {
    const undone = e.seqOf(path, "node.undone") ?? Infinity;
    insist(duty === "may" || undone < bySeq || bySeq === Infinity, "writes are undone before the run goes on", path);
    const begun = e.journal.find((event) => event.type === "undo.started" && event.path === path)?.seq;
    if (begun === undefined || duty === "may") continue;
    for (const other of writes) {
      insist(e.endSeq(other.path) < begun, "undo waits until all doubt is settled", `${path} before ${other.path}`);
      // Of writes that overlap, either may count as the newer.
      const isNewer = due.includes(other) && (e.seqOf(other.path, "node.started") ?? 0) > e.endSeq(path);
      const isInOrder = !isNewer || (e.seqOf(other.path, "node.undone") ?? Infinity) < begun;
      insist(isInOrder, "writes are undone newest first", `${path} before ${other.path}`);
    }
  }
}

/** Holds the records and the world to what the whole walk asked for. */
export function checkUndone(e: Evaluation): void {
  for (const { path, undo } of e.writes) {
    const isUndone = e.ledger.effectAt(e.runId, path)?.isUndone;
    insist(isUndone === (e.records.get(path)?.status === "undone"), "a write reads undone just if it was", path);
    insist(isUndone || undo !== "must", "the writes of a failed part are undone", path);
    insist(!isUndone || undo !== "never", "no other write is undone", path);
  }
}
