import prettyMs from "pretty-ms";

/** "3m ago" or "in 1d 4h". */
export function fromNow(time: number): string {
  const ms = time - Date.now();
  const span = prettyMs(Math.max(1000, Math.abs(ms)), { unitCount: 2, secondsDecimalDigits: 0 });
  return ms > 0 ? `in ${span}` : `${span} ago`;
}

export function describeTime(time: number): string {
  // A timer may lie beyond the last day that a Date can hold.
  const exact = (new Date(time).toJSON() as string | null)?.replace(/\.\d+Z$/, "Z");
  return exact ? `${exact} (${fromNow(time)})` : fromNow(time);
}
