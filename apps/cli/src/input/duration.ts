import { InvalidArgumentError } from "commander";
import ms from "ms";

/** A bare number has no unit, and "6m" may mean months. Either guess could make `prune` delete too much. */
export function parseDuration(given: string): number {
  const text = given.trim();
  if (text === "0") return 0;
  if (/\d\s*m$/i.test(text)) {
    throw new InvalidArgumentError('"m" could be minutes or months. Write "min", or give days, as in 30d.');
  }
  const duration = /^[\d.].*[a-z]$/i.test(text) ? ms(text as ms.StringValue) : undefined;
  if (duration !== undefined && Number.isFinite(duration)) return duration;
  throw new InvalidArgumentError("Give a number and a unit, such as 30s, 10min, 12h, 30d, 2w or 1y.");
}
