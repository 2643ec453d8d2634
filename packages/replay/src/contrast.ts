import { isDeepStrictEqual } from "node:util";
import { toExactJson } from "@ptc/core/internal";

const MAX_FIELDS = 3;
const MAX_LENGTH = 80;

/** How two values differ. */
export interface Contrast {
  /** As in "low, was high" or "usd 20, was 25". */
  text: string;
  /** The same without the values that are likely to be one run's own: all but flags and single words. */
  shape: string;
}

export function contrast(was: unknown, now: unknown): Contrast {
  const found: Difference[] = [];
  collect(was, now, "", found);
  const more = found.length > MAX_FIELDS ? "; and more" : "";
  const shown = found.slice(0, MAX_FIELDS);
  const wordOf = (value: unknown) => (isWord(value) ? String(value) : "…");
  return {
    text: shown.map(describe).join("; ") + more,
    shape: shown.map(({ field, was, now }) => `${field.replace(/\d+/g, "")} ${wordOf(now)} ${wordOf(was)}`).join(),
  };
}

type Difference = { field: string; was: unknown; now: unknown };

function collect(was: unknown, now: unknown, field: string, found: Difference[]): void {
  if (found.length > MAX_FIELDS || isDeepStrictEqual(was, now)) return;
  const count = found.length;
  if (Array.isArray(was) && Array.isArray(now)) {
    if (was.length !== now.length) found.push({ field: `${field}.length`, was: was.length, now: now.length });
    else for (const [index, item] of now.entries()) collect(was[index], item, `${field}[${index}]`, found);
  } else if (isRecord(was) && isRecord(now)) {
    const fieldOf = (record: Record<string, unknown>, key: string) =>
      Object.hasOwn(record, key) ? record[key] : undefined;
    for (const key of new Set([...Object.keys(now), ...Object.keys(was)]))
      collect(fieldOf(was, key), fieldOf(now, key), `${field}.${key}`, found);
  }
  if (found.length === count) found.push({ field, was, now });
}

function describe({ field, was, now }: Difference): string {
  const name = field && `${shorten(field.replace(/^\./, ""))} = `;
  if (typeof was !== "string" || typeof now !== "string") return `${name}${show(now)}, was ${show(was)}`;
  // Of two long texts, the place where they part.
  let same = 0;
  while (same < was.length && was[same] === now[same]) same++;
  const part = (text: string) => (same > MAX_LENGTH / 2 ? `…${text.slice(same - 20, same + MAX_LENGTH)}` : text);
  return `${name}${show(part(now))}, was ${show(part(was))}`;
}

export function show(value: unknown, maxLength = MAX_LENGTH): string {
  if (value === undefined) return "nothing";
  if (typeof value === "bigint" || (isWord(value) && !["true", "false", "null", "nothing"].includes(value as string))) {
    return String(value);
  }
  return shorten(JSON.stringify(value instanceof Date ? value : toExactJson(value)), maxLength);
}

/** One line. It is copied, since a slice would keep the whole text in memory. */
export function shorten(text: string, maxLength = MAX_LENGTH): string {
  const line = [...text.slice(0, maxLength).toWellFormed().replace(/\s+/g, " ")].join("");
  return text.length > maxLength ? `${line}…` : line;
}

function isWord(value: unknown): boolean {
  return (
    typeof value === "boolean" || value === null || (typeof value === "string" && /^\p{L}[\p{L}_-]{0,29}$/u.test(value))
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
