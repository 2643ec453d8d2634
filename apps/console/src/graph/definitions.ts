import type { GraphDescription, NodeDescription, TaskDescription } from "@ptc/core";
import { repeats } from "./kinds.tsx";

/** What is known, before a run, of the nodes under one prefix. */
export interface Definitions {
  graph?: GraphDescription;
  /** Those of the nearest routine, which its plans and programs call too. */
  tools?: TaskDescription[];
}

export interface Defined {
  spec?: NodeDescription;
  /** The graph that has it. */
  graph?: GraphDescription;
  tool?: TaskDescription;
}

const listed = new WeakMap<GraphDescription, Map<string, NodeDescription>>();

/** The nodes that share a graph's prefix, by id: its own, and those of its arms. */
export function namespaceOf(graph: GraphDescription): Map<string, NodeDescription> {
  let found = listed.get(graph);
  if (!found) {
    const within = ({ nodes }: GraphDescription): NodeDescription[] =>
      nodes.flatMap((node) => [node, ...(repeats(node.kind) ? [] : (node.arms ?? []).flatMap(within))]);
    found = new Map(within(graph).map((node) => [node.id, node]));
    listed.set(graph, found);
  }
  return found;
}

export function idsInArms(spec: NodeDescription | undefined): string[] {
  return repeats(spec?.kind) ? [] : (spec?.arms ?? []).flatMap((arm) => [...namespaceOf(arm).keys()]);
}

/** Also those in the bodies of maps and loops, but not those of called workflows. */
export function nodesWithin({ nodes }: GraphDescription): NodeDescription[] {
  return nodes.flatMap((node) => [node, ...(node.arms ?? []).flatMap(nodesWithin)]);
}

export function define({ graph, tools }: Definitions, id: string, task: string | undefined): Defined {
  return graph ? { spec: namespaceOf(graph).get(id), graph } : { tool: tools?.find(({ name }) => name === task) };
}

export function inside(around: Definitions, { spec, tool }: Defined): Definitions {
  const graph = repeats(spec?.kind) ? spec?.arms?.[0] : (spec ?? tool)?.graph;
  return { graph, tools: (spec ?? tool)?.tools ?? around.tools };
}

/** A routine's keys say nothing of what it calls, so `taskAt` has to. */
export function locate(
  workflow: TaskDescription,
  path: string,
  taskAt?: (path: string) => string | undefined,
): Defined {
  let around: Definitions = workflow;
  let found: Defined = {};
  const segments = path.split("/");
  for (const [depth, segment] of segments.entries()) {
    const isIndex = repeats(found.spec?.kind);
    found = isIndex ? {} : define(around, segment, taskAt?.(segments.slice(0, depth + 1).join("/")));
    if (!isIndex) around = inside(around, found);
  }
  return found;
}

/** How the gateway's figures name a routine's calls. */
export const toolPattern = (name: string) => `[${name}]`;
export const toolIn = (pattern: string) => /\[([^/]*)\]$/.exec(pattern)?.[1];

/** Every node's name in those figures, in the graph's order. */
export function patternsOf({ graph, tools = [] }: Definitions, prefix = ""): string[] {
  if (!graph) return tools.map(({ name }) => prefix + toolPattern(name));
  return nodesWithin(graph).flatMap((node) => [prefix + node.path, ...patternsOf(node, `${prefix}${node.path}/`)]);
}

/** The edges between a graph's own nodes, as pairs of indexes. What a node's arms need, the node stands for. */
export function edgesOf({ nodes }: GraphDescription): [from: number, to: number][] {
  const needsOf = ({ needs, arms = [] }: NodeDescription): string[] => [
    ...needs,
    ...arms.flatMap((arm) => [...arm.returns, ...arm.nodes.flatMap(needsOf)]),
  ];
  return edgesAmong(nodes.map((node) => ({ id: node.path, needs: needsOf(node) })));
}

/** Each of `nodes` comes after those that it needs. */
export function edgesAmong(nodes: { id: string; needs: string[] }[]): [from: number, to: number][] {
  const indexes = new Map(nodes.map(({ id }, index) => [id, index]));
  const ancestors: Set<number>[] = [];
  return nodes.flatMap(({ needs }, to) => {
    const needed = [...new Set(needs.flatMap((id) => indexes.get(id) ?? []))].filter((from) => from < to);
    // An edge that a longer way implies would only be clutter.
    const implied = new Set(needed.flatMap((from) => [...(ancestors[from] ?? [])]));
    ancestors[to] = new Set([...implied, ...needed]);
    return needed.filter((from) => !implied.has(from)).map((from): [number, number] => [from, to]);
  });
}
