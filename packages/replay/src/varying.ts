import { isDeepStrictEqual } from "node:util";
import { isRecord } from "./contrast.ts";
import { runAt } from "./turned-clock.ts";

/** Enough for a time in whole seconds to move. */
const LATER_MS = 1000;

/** Whether a routine's step that gave `result` reads the clock, draws a random number or gives something else again. */
export async function varies(run: () => unknown, result: unknown): Promise<boolean> {
  const again = runAt(Date.now(), run);
  return !isDeepStrictEqual(await again.result, result) || again.hasReadClock || again.hasDrawn;
}

/**
 * The `result` that a graph's step gave at its recorded start, with the recorded value in each part that comes out
 * otherwise a moment later. So a new id or timestamp is no change, and hides none in the field beside it.
 */
export async function steadied(
  run: () => unknown,
  result: unknown,
  recorded: { output: unknown; startedAt: number; endedAt: number },
): Promise<unknown> {
  const spanMs = Math.max(0, recorded.endedAt - recorded.startedAt) + LATER_MS;
  const later = runAt(recorded.startedAt + spanMs, run);
  const second = await later.result;
  // Two draws may well agree.
  if (later.hasDrawn) return recorded.output;
  const areClose = (a: unknown, b: unknown) => Math.abs(instantOf(a) - instantOf(b)) <= 2 * spanMs;

  function merge(was: unknown, now: unknown, again: unknown): unknown {
    if (was === undefined || isDeepStrictEqual(now, again)) return now;
    if (isRecord(was) && isRecord(now) && isRecord(again)) {
      return Object.fromEntries(Object.keys(now).map((key) => [key, merge(was[key], now[key], again[key])]));
    }
    if (Array.isArray(was) && Array.isArray(now) && Array.isArray(again) && now.length === again.length) {
      return now.map((item, index) => merge(was[index], item, again[index]));
    }
    const isMovedDeadline = areClose(now, again) && !areClose(now, was);
    return isMovedDeadline ? now : was;
  }
  return merge(recorded.output, result, second);
}

/** NaN for what is no point in time. */
function instantOf(value: unknown): number {
  if (typeof value === "string") return /^\d{4}-\d\d-\d\dT/.test(value) ? Date.parse(value) : Number.NaN;
  return value instanceof Date || (typeof value === "number" && value > 1e12) ? Number(value) : Number.NaN;
}
