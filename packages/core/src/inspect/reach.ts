import { armsOf, type Block, type CallSpec, type NodeSpec, type SpawnSpec } from "../graph/spec.ts";
import type { Config } from "../runtime/types.ts";
import { type Definition, definitionOf } from "../tasks/task.ts";

/** A place that calls a task: a node of a workflow, or a routine that declares it. */
export interface Use {
  by: Definition;
  node?: CallSpec | SpawnSpec;
}

/** Each task that a config reaches, once, with its uses. */
export function reach({ workflows, tools = [] }: Config): Map<Definition, Use[]> {
  const reached = new Map<Definition, Use[]>([...workflows, ...tools].map((task) => [open(task), []]));
  const add = (task: Definition, use: Use) => reached.get(task)?.push(use) ?? reached.set(task, [use]);
  const addBlock = (by: Definition, { nodes }: Block) => {
    for (const node of nodes) {
      if ("task" in node) add(node.task, { by, node });
      for (const [, arm] of armsOf(node)) addBlock(by, arm);
    }
  };
  for (const by of reached.keys()) {
    if (by.kind === "workflow") addBlock(by, by.graph);
    if (by.kind === "routine") for (const task of by.tools ?? []) add(open(task), { by });
  }
  return reached;
}

export function open(task: unknown): Definition {
  return definitionOf(task, "The config");
}

export function patternOf(node: NodeSpec): string {
  return (node.block?.namespace.pattern ?? "") + node.id;
}

/** For figures of tasks and blocks, which many nodes may share. */
export function memoised<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as V;
  };
}
