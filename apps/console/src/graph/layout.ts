import { Graph, layout } from "@dagrejs/dagre";
import type { Box, Group } from "./boxes.ts";

export interface Size {
  width: number;
  height: number;
}
export interface Point {
  x: number;
  y: number;
}

export type Piece = Point &
  Size & { id: string; depth: number } & (
    | { type: "box"; box: Box; isSlim: boolean }
    | { type: "arm"; group: Group }
    | { type: "terminal"; label: string }
  );

export interface Wire {
  source: string;
  target: string;
  points: Point[];
  depth: number;
  /** The box that it leads to, or else the one that it comes from. */
  box: Box | undefined;
}

export interface Drawing extends Size {
  pieces: Piece[];
  wires: Wire[];
}

/** Something whose size is known, and that can be drawn once its place is. */
interface Sized extends Size {
  id: string;
  box?: Box;
  draw(x: number, y: number, depth: number, width?: number): void;
}

// The style sheet has these heights too.
const CARD = { width: 228, height: 52 };
const SLIM = { width: 148, height: 30 };
const FIGURES_HEIGHT = 24;
const PAGER_HEIGHT = 36;
const ARM_LABEL_HEIGHT = 28;
const LIST_WIDTH = 300;
const PADDING = 12;
const ARM_PADDING = 8;
const GAP = 8;

/** Dagre lays out each group by itself, from the inside out, so no edge ever crosses the side of a box. */
export function draw(root: Group, hasFigures: boolean): Drawing {
  const pieces: Piece[] = [];
  const wires: Wire[] = [];

  function sizeBox(box: Box, isListed: boolean): Sized {
    const id = `box:${box.path}`;
    const isSlim = box.status === "skipped";
    const head = isSlim ? SLIM : { ...CARD, height: CARD.height + (hasFigures && box.path ? FIGURES_HEIGHT : 0) };
    const least = isListed && !isSlim ? LIST_WIDTH : head.width;
    const inner = box.groups.length > 0 ? sizeGroups(box) : undefined;
    const top = head.height + (box.pager ? PAGER_HEIGHT : 0) + PADDING;
    const size = inner
      ? {
          width: Math.max(least, LIST_WIDTH, inner.width + 2 * PADDING),
          height: top + inner.height + PADDING,
        }
      : { width: least + (box.isOpen === false && !isListed ? 2 * PADDING : 0), height: head.height };
    return {
      id,
      box,
      ...size,
      draw(x, y, depth, width = size.width) {
        pieces.push({ type: "box", id, box, isSlim, x, y, depth, ...size, width });
        inner?.draw(x + (width - inner.width) / 2, y + top, depth + 1);
      },
    };
  }

  /** Arms stand side by side, but those that were skipped share one column. */
  function sizeGroups({ groups, path }: Box): Sized {
    if (groups[0]?.label === undefined) return sizeGroup(groups[0] as Group);
    const arms = (isSkipped: boolean) =>
      groups.filter(({ state }) => (state === "skipped") === isSkipped).map((group) => sizeArm(group, path));
    const columns = [...arms(false), ...[stacked(arms(true))].filter(({ height }) => height > 0)];
    return {
      id: path,
      width: sum(columns.map(({ width }) => width + GAP)) - GAP,
      height: Math.max(...columns.map(({ height }) => height)),
      draw(x, y, depth) {
        for (const column of columns) {
          column.draw(x, y, depth);
          x += column.width + GAP;
        }
      },
    };
  }

  function sizeArm(group: Group, path: string): Sized {
    const id = `arm:${path}/${group.label}`;
    const inner = sizeGroup(group);
    const size = {
      width: Math.max(104, inner.width + 2 * ARM_PADDING),
      height: ARM_LABEL_HEIGHT + (inner.height > 0 ? inner.height + ARM_PADDING : 2),
    };
    return {
      id,
      ...size,
      draw(x, y, depth, width = size.width) {
        pieces.push({ type: "arm", id, group, x, y, depth, ...size, width });
        inner.draw(x + (width - inner.width) / 2, y + ARM_LABEL_HEIGHT, depth + 1);
      },
    };
  }

  function sizeGroup({ boxes, edges }: Group): Sized {
    const parts = boxes.map((box) => sizeBox(box, !edges));
    return edges && parts.length > 1 ? wired(parts, edges) : stacked(parts);
  }

  function wired(parts: Sized[], edges: [number, number][]): Sized {
    const { places, routes, ...size } = arrange(parts, edges);
    return {
      id: "",
      ...size,
      draw(x, y, depth) {
        const moved = (point: Point) => ({ x: x + point.x, y: y + point.y });
        for (const [index, place] of places.map(moved).entries()) parts[index]?.draw(place.x, place.y, depth);
        for (const [index, edge] of edges.entries()) {
          const [from, to] = edge.map((at) => parts[at]) as [Sized, Sized];
          wires.push({
            source: from.id,
            target: to.id,
            points: routes[index]?.map(moved) ?? [],
            depth,
            box: to.box ?? from.box,
          });
        }
      },
    };
  }

  function terminal(label: string): Sized {
    const size = { id: label, width: 64, height: 24 };
    return { ...size, draw: (x, y, depth) => pieces.push({ type: "terminal", label, x, y, depth, ...size }) };
  }

  const parts = [terminal("Start"), ...root.boxes.map((box) => sizeBox(box, false)), terminal("End")];
  const edges = (root.edges ?? []).map(([from, to]): [number, number] => [from + 1, to + 1]);
  const [sources, targets] = [new Set(edges.map(([from]) => from)), new Set(edges.map(([, to]) => to))];
  const end = parts.length - 1;
  for (let index = 1; index < end; index++) {
    if (!targets.has(index)) edges.push([0, index]);
    if (!sources.has(index)) edges.push([index, end]);
  }
  const whole = wired(parts, end === 1 ? [[0, 1]] : edges);
  whole.draw(0, 0, 0);
  return { pieces, wires, width: whole.width, height: whole.height };
}

function stacked(parts: Sized[]): Sized {
  const width = Math.max(0, ...parts.map((part) => part.width));
  return {
    id: "",
    width,
    height: Math.max(0, sum(parts.map(({ height }) => height + GAP)) - GAP),
    draw(x, y, depth) {
      for (const part of parts) {
        part.draw(x, y, depth, width);
        y += part.height + GAP;
      }
    },
  };
}

type Arrangement = Size & { places: Point[]; routes: Point[][] };
/** A live run changes its statuses far more often than its shape. */
const arranged = new Map<string, Arrangement>();

function arrange(sizes: Size[], edges: [number, number][]): Arrangement {
  const key = `${sizes.map(({ width, height }) => `${width}x${height}`)} ${edges}`;
  if (arranged.size > 500) arranged.clear();
  if (!arranged.has(key)) arranged.set(key, arrangeAnew(sizes, edges));
  return arranged.get(key) as Arrangement;
}

function arrangeAnew(sizes: Size[], edges: [number, number][]): Arrangement {
  const graph = new Graph().setGraph({ nodesep: 20, edgesep: 12, ranksep: 30 });
  for (const [index, { width, height }] of sizes.entries()) graph.setNode(`n${index}`, { width, height });
  // The weight pulls all that needs only the start into the first row.
  for (const [from, to] of edges) graph.setEdge(`n${from}`, `n${to}`, { weight: from === 0 ? 2 : 1 });
  layout(graph);

  // Dagre gives centres. Boxes hang from the top of their row here, and an edge passes each row straight down.
  const centres = sizes.map((_, index) => graph.node(`n${index}`) as Point & Size);
  const halves = new Map<number, number>();
  for (const { y, height } of centres) halves.set(y, Math.max(halves.get(y) ?? 0, height / 2));
  const [top, bottom] = [(y: number) => y - (halves.get(y) ?? 0), (y: number) => y + (halves.get(y) ?? 0)];

  const routes = edges.map((edge) => {
    const [from, to] = edge.map((index) => centres[index]) as [Point & Size, Point & Size];
    const bends = (graph.edge(`n${edge[0]}`, `n${edge[1]}`).points as Point[]).slice(1, -1);
    return [
      { x: from.x, y: top(from.y) + from.height },
      { x: from.x, y: bottom(from.y) },
      ...bends
        .filter(({ y }) => halves.has(y))
        .flatMap(({ x, y }) => [
          { x, y: top(y) },
          { x, y: bottom(y) },
        ]),
      { x: to.x, y: top(to.y) },
    ];
  });
  const { width, height } = graph.graph() as Size;
  return { width, height, routes, places: centres.map(({ x, y, width }) => ({ x: x - width / 2, y: top(y) })) };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
