import { isDeepStrictEqual } from "node:util";
import type { JournalEvent } from "@ptc/core/store";
import { type Composite, type Tool, tasksOf } from "../cases/program.ts";
import { type Attempt, endOf, type Ledger } from "../harness/ledger.ts";

/** Holds each attempt that a service saw against what was committed at that moment. */
export function checkCalls(ledger: Ledger, program: Composite): void {
  const tasks = new Map(tasksOf(program).map((task) => [task.name, task]));
  const keys = new Map<string | undefined, string>();
  for (const attempt of ledger.attempts) {
    const { kind, runId, path, key } = attempt;
    if (kind === "model") checkModelAttempt(ledger, attempt);
    else if (kind !== "undo") checkNotRepeated(ledger, attempt, runId, path);
    if (kind === "read" || kind === "write") checkRetry(ledger, attempt, tasks.get(attempt.task) as Tool);
    if (kind === "write") checkWrite(ledger, attempt, tasks.get(attempt.task) as Tool);
    if (kind === "undo") checkUndo(ledger, attempt);
    if (kind !== "write" && kind !== "undo") continue;
    const owner = `${kind} ${runId} ${path}`;
    ledger.check((keys.get(key) ?? owner) === owner, "every other call has another key", owner);
    keys.set(key, owner);
  }
  for (const { runId, path, committed } of ledger.consultations) {
    const isRecorded = eventsAt(ledger, runId, path, committed, true).some(({ type }) => type === "node.gated");
    ledger.check(!isRecorded || isProvisional(ledger, runId, path), "a recorded verdict stands", path);
  }
}

function eventsAt(ledger: Ledger, runId: string, path: string, committed: number, sinceRetry = false): JournalEvent[] {
  const journal = ledger.journal(runId).slice(0, committed);
  const since = sinceRetry ? journal.findLastIndex(({ type }) => type === "run.failed") + 1 : 0;
  return journal.slice(since).filter((event) => "path" in event && event.path === path);
}

/** Work on a chunk is rightly done again if a later attempt of the source replaces the chunk. */
function isProvisional(ledger: Ledger, runId: string, path: string): boolean {
  if (!path.includes("chunk-map")) return false;
  const sources = ledger.attempts.filter((attempt) => attempt.runId === runId && attempt.chunks.length > 0);
  return (
    new Set(sources.map((source) => source.path)).size <
    ledger.attempts.filter(({ path }) => sources.some((source) => source.path === path)).length
  );
}

function checkNotRepeated(ledger: Ledger, attempt: Attempt, runId: string, path: string): void {
  const isDone = eventsAt(ledger, runId, path, attempt.committed).some(({ type }) => type === "node.succeeded");
  const isExcused = attempt.kind !== "write" && isProvisional(ledger, runId, path);
  ledger.check(!isDone || isExcused, "a committed call never runs again", path);
}

/** Only a model call outside maps, loops and spawns can be traced to its node. */
function checkModelAttempt(ledger: Ledger, attempt: Attempt): void {
  const [runId = ""] = ledger.journals.keys();
  const start = ledger.journal(runId).find((event) => event.type === "node.started" && event.task === attempt.task);
  if (start?.type === "node.started" && !/\/\d+\//.test(start.path))
    checkNotRepeated(ledger, attempt, runId, start.path);
}

function earlierAttempts(ledger: Ledger, attempt: Attempt): Attempt[] {
  const all = ledger.attemptsAt(attempt.kind, attempt.runId, attempt.path);
  return all.slice(0, all.indexOf(attempt));
}

/** Those since the operator last gave the call a fresh start. */
function earlierInThisGo(ledger: Ledger, attempt: Attempt): Attempt[] {
  const journal = ledger.journal(attempt.runId).slice(0, attempt.committed);
  const since = journal.findLast(({ type }) => type === "run.failed")?.seq ?? 0;
  return earlierAttempts(ledger, attempt).filter(({ committed }) => committed >= since);
}

function checkRetry(ledger: Ledger, attempt: Attempt, tool: Tool): void {
  const { runId, path, at } = attempt;
  const lastedMs = endOf(attempt) - at;
  ledger.check(
    lastedMs <= tool.timeoutMs || ledger.restarts > attempt.process,
    "an attempt is held to its timeout",
    path,
  );
  if (ledger.restarts > 0 || isProvisional(ledger, runId, path)) return;
  const earlier = earlierInThisGo(ledger, attempt);
  const settlements = eventsAt(ledger, runId, path, Infinity).filter(({ type }) => type === "node.settled").length;
  ledger.check(earlier.length <= tool.retries + settlements, "retries are bounded", path);
  ledger.check(settlements > 0 || earlier.at(-1)?.fault !== "refused", "a plain ToolError is not retried", path);
}

function checkWrite(ledger: Ledger, attempt: Attempt, tool: Tool): void {
  const { runId, path, committed } = attempt;
  const events = eventsAt(ledger, runId, path, committed);
  const starts = events.filter(
    (event) => (event.type === "node.started" || event.type === "attempt.started") && event.attempt,
  );
  ledger.check(
    starts.length > earlierAttempts(ledger, attempt).length,
    "a write starts only once its start is committed",
    path,
  );

  const previous = earlierInThisGo(ledger, attempt).at(-1);
  if (!previous) {
    const isLate =
      (starts.at(-1)?.seq ?? 0) > (ledger.cancels.get(runId)?.committed ?? Infinity) && starts.length === 1;
    const wasRetried = ledger.journal(runId).some(({ type }) => type === "run.retried");
    ledger.check(!isLate || wasRetried, "no write starts after a cancel was stored", path);
    return;
  }
  const isSame = previous.key === attempt.key && isDeepStrictEqual(previous.input, attempt.input);
  ledger.check(isSame, "each attempt of a write has the same key and input", path);
  const isKnownUndone = previous.isVoid || previous.fault === "busy" || previous.fault === "refused";
  ledger.check(tool.idempotent || isKnownUndone, "an unkeyed write is never repeated on a guess", path);
}

function checkUndo(ledger: Ledger, attempt: Attempt): void {
  const { runId, path, committed, key } = attempt;
  const events = eventsAt(ledger, runId, path, committed);
  const earlier = earlierAttempts(ledger, attempt);
  const starts = events.filter(({ type }) => type === "undo.started");
  ledger.check(starts.length > earlier.length, "an undo starts only once its start is committed", path);
  ledger.check(
    !events.some(({ type }) => type === "node.undone"),
    "a committed call never runs again",
    `the undo of ${path}`,
  );
  ledger.check(
    earlier.every((other) => other.key === key),
    "each attempt of an undo has the same key",
    path,
  );
}
