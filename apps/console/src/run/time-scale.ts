export interface Stretch {
  from: number;
  to: number;
}

export interface TimeScale {
  /** From 0 to 1. */
  place(at: number): number;
  /** The stretches that are drawn shorter than they were. */
  breaks: Stretch[];
}

const LEAST_BREAK_MS = 2000;
/** What a break is drawn as, next to all the time in which something ran. */
const BREAK_SHARE = 0.25;
/** So that a millisecond or two of work does not fill the page. */
const LEAST_DRAWN_MS = 20;

/** Two days of waiting for an approval would squeeze all work into a pixel, so long idle stretches are cut short. */
export function timeScale(whole: Stretch, busy: Stretch[]): TimeScale {
  const idle: Stretch[] = [];
  let reached = whole.from;
  for (const { from, to } of [...busy.toSorted((a, b) => a.from - b.from), { from: whole.to, to: whole.to }]) {
    if (from > reached) idle.push({ from: reached, to: from });
    reached = Math.max(reached, to);
  }
  const length = (stretches: Stretch[]) => stretches.reduce((total, { from, to }) => total + to - from, 0);
  const busyMs = length([whole]) - length(idle);
  const breaks = idle.filter(({ from, to }) => to - from > Math.max(LEAST_BREAK_MS, 2 * busyMs));
  const keptMs = Math.max(1, length([whole]) - length(breaks));
  const breakMs = Math.max(LEAST_DRAWN_MS, keptMs * BREAK_SHARE) / Math.sqrt(Math.max(1, breaks.length));

  function place(at: number): number {
    let drawn = at - whole.from;
    for (const { from, to } of breaks) {
      if (at <= from) break;
      const inside = Math.min(at, to) - from;
      drawn += (inside / (to - from)) * breakMs - inside;
    }
    return Math.min(1, Math.max(0, drawn / (keptMs + breaks.length * breakMs)));
  }
  return { place, breaks };
}
