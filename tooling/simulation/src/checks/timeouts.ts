import { endOf, type Ledger } from "../harness/ledger.ts";

/** A cancel or timeout reaches the writes under way, and running time adds up over parks and restarts. */
export function checkTimeouts(ledger: Ledger, runId: string): void {
  const spentMs = new Map<string, number>();
  for (const event of ledger.journal(runId)) {
    const path = ("path" in event && event.path) || "";
    if (event.type === "run.retried" || event.type === "node.rewound") spentMs.clear();
    if (event.type === "run.timed" || event.type === "node.timed") {
      ledger.check(event.spentMs > (spentMs.get(path) ?? 0), "running time adds up", path || runId);
      spentMs.set(path, event.spentMs);
    }
    if ((event.type !== "run.stopping" && event.type !== "node.stopping") || !event.interrupt) continue;
    for (const attempt of ledger.attempts) {
      const isWithin = attempt.runId === runId && (path === "" || attempt.path.startsWith(`${path}/`));
      // Only of the last process is it known that it lived to hear of the stop.
      if (!isWithin || attempt.kind !== "write" || attempt.process < ledger.restarts) continue;
      ledger.check(
        attempt.at >= event.at || endOf(attempt) <= event.at,
        "a cancel or timeout reaches running writes",
        attempt.path,
      );
    }
  }
}
