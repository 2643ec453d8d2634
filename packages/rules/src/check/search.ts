import { firstWhere, type Runs } from "./axis.ts";

/** The inputs that a row takes: its runs on each axis. */
export type Region = Runs[];

/** One run on each axis. */
type Box = [from: number, to: number][];

/**
 * Cuts the space of inputs into boxes, until in each the rows that matter are plain to see. In the worst case that
 * takes exponential time, so each search gets an allowance of steps and says whether it finished.
 */
export class Search {
  /** The rows that are the first to match some input. */
  readonly winners = new Set<Region>();
  /** One point in each box that no row reaches. */
  readonly gaps: number[][] = [];

  findWinners(box: Box, rows: Region[], allowance: { steps: number }): boolean {
    return explore(box, rows, allowance, (_, inside) => {
      if (inside[0]) this.winners.add(inside[0]);
      while (inside.length > 0 && this.winners.has(inside.at(-1) as Region)) inside.pop();
      return inside.length > 0;
    });
  }

  findGaps(box: Box, rows: Region[], allowance: { steps: number }, most: number): boolean {
    const isFinished = explore(box, rows, allowance, (part, inside) => {
      if (inside.length === 0) this.gaps.push(part.map(([from]) => from));
      if (this.gaps.length === most) allowance.steps = -1;
      return inside.length > 0 && !covers(inside.at(-1) as Region, part);
    });
    return isFinished || this.gaps.length === most;
  }
}

/** The least box around a row. */
export function boxAround(row: Region): Box {
  return row.map((runs) => [runs[0] ?? 0, runs.at(-1) ?? 0]);
}

/** `visit` gets the rows that reach into a box, up to the first that covers it, and says whether to cut it further. */
function explore(
  whole: Box,
  rows: Region[],
  allowance: { steps: number },
  visit: (box: Box, inside: Region[]) => boolean,
) {
  const open = [{ box: whole, rows }];
  for (let next = open.pop(); next; next = open.pop()) {
    const { box } = next;
    allowance.steps -= (next.rows.length + 8) * Math.max(1, box.length);
    if (allowance.steps < 0) return false;
    const inside: Region[] = [];
    for (const row of next.rows) {
      if (!reaches(row, box)) continue;
      inside.push(row);
      if (covers(row, box)) break;
    }
    if (visit(box, inside)) for (const half of halves(box, inside)) open.push({ box: half, rows: inside });
  }
  return true;
}

/** Cuts on an axis on which the first row does not cover the box, at the middle one of the rows' edges. */
function halves(box: Box, rows: Region[]): Box[] {
  const first = rows[0] as Region;
  const axis = box.findIndex(([from, to], at) => !spans(first[at] as Runs, from, to));
  const [from, to] = box[axis] as Box[number];
  const edges: number[] = [];
  for (const row of rows) {
    const runs = row[axis] as Runs;
    const [start, end] = [edgeAfter(runs, from), edgeAfter(runs, to - 1)];
    if (start < end) edges.push(runs[(start + end) >>> 1] as number);
  }
  const cut = Uint32Array.from(edges).sort()[edges.length >>> 1] as number;
  return [box.with(axis, [cut, to]), box.with(axis, [from, cut])];
}

/** The index of the first edge past `point`. It is odd if the point is within a run. */
function edgeAfter(runs: Runs, point: number): number {
  if (runs.length === 2) return Number((runs[0] as number) <= point) + Number((runs[1] as number) <= point);
  return firstWhere(runs.length, (at) => (runs[at] as number) > point);
}

function spans(runs: Runs, from: number, to: number): boolean {
  const edge = edgeAfter(runs, from);
  return edge % 2 === 1 && (runs[edge] as number) >= to;
}

function covers(row: Region, box: Box): boolean {
  return box.every((run, axis) => spans(row[axis] as Runs, run[0], run[1]));
}

export function reaches(row: Region, box: Box): boolean {
  return box.every((run, axis) => {
    const runs = row[axis] as Runs;
    const edge = edgeAfter(runs, run[0]);
    return edge % 2 === 1 || (runs[edge] ?? Infinity) < run[1];
  });
}
