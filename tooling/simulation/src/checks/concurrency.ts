import type { Case } from "../cases/case.ts";
import { isComposite, nodesOf, tasksOf } from "../cases/program.ts";
import { endOf, type Ledger } from "../harness/ledger.ts";

/** Holds the caps of tools, maps and runs against the attempts that the services had in hand at once. */
export function checkConcurrency(ledger: Ledger, plan: Case): void {
  const tasks = tasksOf(plan.program);
  const maps = tasks
    .filter(isComposite)
    .flatMap(nodesOf)
    .flatMap((node) => (node.type === "map" || node.type === "chunk-map" ? [node] : []));
  const calls = ledger.attempts.filter(({ kind }) => kind === "read" || kind === "write");
  for (const [index, call] of calls.entries()) {
    const { runId, path } = call;
    const atOnce = [
      call,
      ...calls.slice(0, index).filter((other) => other.process === call.process && endOf(other) > call.at),
    ];
    const ofRun = atOnce.filter((other) => other.runId === runId);
    ledger.check(ofRun.length <= (plan.concurrency ?? Infinity), "a run keeps to its concurrency", path);

    const tool = tasks.find(({ name }) => name === call.task);
    const toolCap = (tool && "concurrency" in tool && tool.concurrency) || Infinity;
    ledger.check(
      atOnce.filter(({ task }) => task === call.task).length <= toolCap,
      "a tool keeps to its concurrency",
      path,
    );

    const segments = path.split("/");
    for (const [depth, id] of segments.entries()) {
      const mapCap = maps.find((map) => map.id === id)?.concurrency ?? Infinity;
      const prefix = `${segments.slice(0, depth + 1).join("/")}/`;
      const items = new Set(
        ofRun.filter((other) => other.path.startsWith(prefix)).map((other) => other.path.split("/")[depth + 1]),
      );
      ledger.check(items.size <= mapCap, "a map keeps to its concurrency", path);
    }
  }
}
