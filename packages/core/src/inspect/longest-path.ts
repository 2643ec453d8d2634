import type { Block, NodeSpec } from "../graph/spec.ts";
import type { Definition } from "../tasks/task.ts";
import { attempted, isTool, mostAttempts } from "./attempts.ts";
import { memoised, patternOf } from "./reach.ts";

/** When a path ends, and its nodes that take time, from the last one back. */
interface Trail {
  ms: number;
  last?: { label: string; before: Trail };
}

const START: Trail = { ms: 0 };
const later = (a: Trail, b: Trail) => (b.ms > a.ms ? b : a);

/**
 * How long graphs run if each call takes all the time that it is allowed. A run's timeout counts no time spent
 * waiting, so approvals, messages and sleeps count for nothing; nor does code without a timeout, or backoff.
 */
export class PathFinder {
  private readonly withRetries: boolean;
  private readonly slots: number;
  private readonly alone = memoised((block: Block) => this.through(block, START, new Map()));

  constructor(options: { withRetries: boolean; slots: number }) {
    this.withRetries = options.withRetries;
    this.slots = options.slots;
  }

  longest(graph: Block): { ms: number; nodes: string[] } {
    const trail = this.alone(graph);
    const nodes = [];
    for (let { last } = trail; last; last = last.before.last) nodes.push(last.label);
    return { ms: trail.ms, nodes: nodes.reverse() };
  }

  private through(block: Block, start: Trail, ends: Map<NodeSpec, Trail>): Trail {
    let end = start;
    for (const node of block.nodes) {
      const needs = node.type === "map" && node.chunks ? [node.chunks.source, ...node.needs] : node.needs;
      const ready = needs.reduce((latest, need) => later(latest, ends.get(need) ?? START), start);
      const done = this.across(node, ready, ends);
      ends.set(node, done);
      end = later(end, done);
    }
    return end;
  }

  private across(node: NodeSpec, ready: Trail, ends: Map<NodeSpec, Trail>): Trail {
    const add = (before: Trail, ms: number, label = patternOf(node)) =>
      ms > 0 ? { ms: before.ms + ms, last: { label, before } } : before;
    if (node.type === "call")
      return add(ready, Math.min(this.ofTask(node.task), node.timeoutMs ?? Infinity) || limitOfCode(node));
    if (node.type === "step") return add(ready, node.timeoutMs ?? 0);
    if ("body" in node) {
      const rounds =
        node.type === "loop" ? node.max : Math.ceil(node.max / Math.min(node.concurrency ?? Infinity, this.slots));
      if (rounds === 0) return ready;
      // Only the first round waits for nodes outside.
      const label = `${patternOf(node)} ${rounds - 1} more ${rounds === 2 ? "time" : "times"}`;
      return add(this.through(node.body, ready, ends), (rounds - 1) * this.alone(node.body).ms, label);
    }
    if (!("arms" in node)) return ready;
    const isInTurn = node.type === "try";
    return [...node.arms.values()].reduce(
      (end, arm) => later(end, this.through(arm, isInTurn ? end : ready, ends)),
      ready,
    );
  }

  private ofTask(task: Definition): number {
    if (task.kind === "workflow") return Math.min(this.alone(task.graph).ms, task.timeoutMs ?? Infinity);
    if (task.kind === "routine") return task.timeoutMs ?? 0;
    const call = attempted(task);
    if (!call) return 0;
    const further = this.withRetries ? mostAttempts(call) - 1 : 0;
    // A model gets half as long again once it has timed out.
    return call.timeoutMs * (1 + further * (isTool(call) ? 1 : 1.5));
  }
}

/** A routine with no timeout of its own may take all of its node's. */
function limitOfCode({ task, timeoutMs = 0 }: Extract<NodeSpec, { type: "call" }>): number {
  return task.kind === "routine" ? timeoutMs : 0;
}
