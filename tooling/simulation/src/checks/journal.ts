import type { RunEvent } from "@ptc/core";
import { CRASH_LIMIT, type Ledger } from "../harness/ledger.ts";

/** What must hold of any run's journal, whatever its program. `read` is what a reader of the run was given. */
export function checkJournal(ledger: Ledger, runId: string, read: RunEvent[]): void {
  const journal = ledger.journal(runId);
  const isWhole =
    read.length === journal.length &&
    journal.every(({ seq, type }, index) => seq === index + 1 && read[index]?.type === type);
  ledger.check(isWhole, "the journal has no gaps", runId);

  const succeeded = new Set<string>();
  let isStopping = false;
  let spawns = 0;
  let cancelledAt = ledger.cancels.get(runId)?.at ?? Infinity;
  for (const [index, event] of journal.entries()) {
    const where = `event ${event.seq} of ${runId}`;
    ledger.check(event.at >= (journal[index - 1]?.at ?? 0), "time runs forward in the journal", where);
    switch (event.type) {
      case "run.stopping":
        isStopping = true;
        break;
      case "run.failed":
        // A retry starts afresh: a cancel of the failed run does not carry over.
        if ((journal[index + 1]?.at ?? 0) >= cancelledAt) cancelledAt = Infinity;
        isStopping = false;
        break;
      case "run.succeeded":
        ledger.check(!isStopping, "failure is never reported as success", where);
        break;
      case "node.rewound":
        for (const path of succeeded) {
          const item = path.startsWith(`${event.path}/`) ? Number.parseInt(path.slice(event.path.length + 1), 10) : -1;
          if (item >= event.index) succeeded.delete(path);
        }
        break;
      case "node.started":
      case "attempt.started":
      case "node.succeeded":
      case "node.failed":
      case "node.cancelled":
        ledger.check(!succeeded.has(event.path), "a node that succeeded stays so", where);
        ledger.check(
          !isStopping || event.type !== "node.started",
          "nothing new starts in a run that is stopping",
          where,
        );
        ledger.check(
          event.at <= cancelledAt || event.type !== "node.started",
          "nothing new starts after a cancel",
          where,
        );
        if (event.type !== "node.succeeded") break;
        succeeded.add(event.path);
        if (/spawn\d+$/.test(event.path)) spawns++;
    }
  }
  const children = [...ledger.journals.values()].filter(
    ([first]) => first?.type === "run.started" && first.parent === runId,
  );
  // A run that is cancelled out of a crash loop runs no more code, so a spawn under way cannot learn how it went.
  const isCutOff = ledger.restarts >= CRASH_LIMIT;
  const begun = journal.filter((event) => event.type === "node.started" && event.kind === "spawn").length;
  const most = isCutOff && ledger.cancels.has(runId) ? begun : spawns;
  ledger.check(
    children.length >= spawns && children.length <= most,
    "each spawn starts one run",
    `${runId} has ${children.length} for ${spawns}`,
  );
}
