import type { GraphDescription, NodeDescription } from "@ptc/core";

/** For each path of one workflow, the shape that its output leaves from. */
type Scope = Map<string, string>;

/** Shapes get made-up ids, so a name only ever stands in a label and cannot clash with Mermaid's keywords. */
export function toMermaid(graph: GraphDescription): string {
  const shapes: string[] = [];
  // Edges come last: one written inside a subgraph would pull both of its ends in.
  const edges = new Set<string>();
  let ids = 0;

  const connect = (from: string | undefined, to: string) => from && edges.add(`  ${from} --> ${to}`);

  function drawNodes(nodes: NodeDescription[], scope: Scope, indent: string, start?: string): void {
    for (const node of nodes) {
      const id = `n${ids++}`;
      shapes.push(`${indent}${id}${shapeOf(node)}`);
      for (const path of node.needs) connect(scope.get(path), id);
      if (node.needs.length === 0) connect(start, id);
      scope.set(node.path, drawInside(node, id, scope, indent));
    }
  }

  function drawInside(node: NodeDescription, id: string, scope: Scope, indent: string): string {
    const boxes = node.graph
      ? [drawBox(node.task ?? node.id, node.graph, new Map(), indent)]
      : (node.arms ?? []).map((arm) => drawBox(arm.name, arm, scope, indent));
    for (const box of boxes) edges.add(`  ${id} -.-> ${box}`);
    if (boxes.length < 2) return boxes[0] ?? id;

    const join = `n${ids++}`;
    shapes.push(`${indent}${join}(["${escapeLabel(node.id)} result"])`);
    for (const box of boxes) edges.add(`  ${box} -.-> ${join}`);
    return join;
  }

  function drawBox(title: string, inner: GraphDescription, scope: Scope, indent: string): string {
    const id = `n${ids++}`;
    // An arm may hand on the output of a node outside it. Its own nodes are not in scope yet.
    for (const path of inner.returns) connect(scope.get(path), id);
    shapes.push(`${indent}subgraph ${id}["${escapeLabel(title)}"]`);
    if (inner.nodes.length === 0) shapes.push(`${indent}  n${ids++}(["no nodes"])`);
    drawNodes(inner.nodes, scope, `${indent}  `);
    shapes.push(`${indent}end`);
    return id;
  }

  const scope: Scope = new Map();
  drawNodes(graph.nodes, scope, "  ", "input");
  for (const path of graph.returns) connect(scope.get(path), "output");
  return ["flowchart TD", '  input(["input"])', ...shapes, '  output(["output"])', ...edges].join("\n");
}

function shapeOf({ id, kind, task, max, arms }: NodeDescription): string {
  const detail = `${kind}${task ? ` ${task}` : ""}${max === undefined ? "" : `, at most ${max}`}`;
  const label = `"${escapeLabel(id)}<br>${escapeLabel(detail)}"`;
  if (max !== undefined || kind === "workflow") return `[[${label}]]`;
  if (arms) return `{{${label}}}`;
  return kind === "llm" || kind === "decision" ? `(${label})` : `[${label}]`;
}

/** All but plain words becomes a character code: Mermaid reads quotes, HTML, Markdown and directives in labels. */
function escapeLabel(text: string): string {
  const special = /[^\p{L}\p{M}\p{N} ,_-]|(?<![\p{L}\p{N}])[_-]|_(?![\p{L}\p{N}])/gu;
  return text.replace(special, (character) => `#${character.codePointAt(0)};`) || " ";
}
