import type { Definition } from "../tasks/task.ts";
import { attempted } from "./attempts.ts";
import type { Finding } from "./finding.ts";
import { PathFinder } from "./longest-path.ts";
import { patternOf, type Use } from "./reach.ts";

const NODE_TO_ATTEMPT = 1.5;
const NODES_SHOWN = 8;

const inMs = (ms: number) => `${Math.ceil(ms).toLocaleString("en")} ms`;

export function* checkTimeouts(reached: Map<Definition, Use[]>, slots: number): Iterable<Finding> {
  const once = new PathFinder({ withRetries: false, slots });
  const retried = new PathFinder({ withRetries: true, slots });

  for (const [task, uses] of reached) {
    const attemptMs = attempted(task)?.timeoutMs;
    for (const { by, node } of uses) {
      if (node?.type !== "call" || node.timeoutMs === undefined) continue;
      const place = { task: by.name, path: patternOf(node) };
      if (task.kind === "workflow" && node.timeoutMs < (task.timeoutMs ?? Infinity)) {
        yield* ofPath(task, node.timeoutMs, `The node "${place.path}"`, place);
      } else if (attemptMs !== undefined && node.timeoutMs < attemptMs * NODE_TO_ATTEMPT) {
        const message = `The node "${place.path}" has ${inMs(node.timeoutMs)} in all, and one attempt at "${task.name}" may take ${inMs(attemptMs)}, which leaves little or none for another. Give the node at least ${inMs(attemptMs * NODE_TO_ATTEMPT)}, or shorten the attempt's timeoutMs.`;
        yield { level: "warning", code: "node_timeout", ...place, message };
      }
    }
    if (task.kind === "workflow" && task.timeoutMs !== undefined) {
      yield* ofPath(task, task.timeoutMs, `The workflow "${task.name}"`, { task: task.name });
    }
  }

  function* ofPath(
    { graph }: Extract<Definition, { kind: "workflow" }>,
    limitMs: number,
    subject: string,
    place: Pick<Finding, "task" | "path">,
  ): Iterable<Finding> {
    const plain = once.longest(graph);
    const isCutAtOnce = plain.ms > limitMs;
    const { ms, nodes } = isCutAtOnce ? plain : retried.longest(graph);
    if (ms <= limitMs) return;
    const shown = nodes.length > NODES_SHOWN ? [...nodes.slice(0, NODES_SHOWN - 1), "…", nodes.at(-1)] : nodes;
    const message = `${subject} times out after ${inMs(limitMs)}, but its longest path (${shown.join(" → ")}) may take ${inMs(ms)} ${isCutAtOnce ? "without any retry" : "with every retry"}. Raise its timeoutMs, or shorten those of the calls.`;
    yield { level: isCutAtOnce ? "warning" : "note", code: "run_timeout", ...place, message };
  }
}
