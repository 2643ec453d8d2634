import prettyMs from "pretty-ms";

export const number = (value: number) => value.toLocaleString("en");

export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  return ms < 1 ? "<1ms" : prettyMs(ms, { unitCount: 2, secondsDecimalDigits: ms < 60_000 ? 1 : 0 });
}

/** A single call often costs less than a cent. */
export function dollars(usd: number): string {
  const digits = usd > 0 && usd < 1 ? { minimumSignificantDigits: 2, maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString("en", { style: "currency", currency: "USD", ...digits });
}

/** It rounds neither to "never" nor to "always". */
export function share(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (part > 0 && percent === 0) return "<1%";
  return part < whole && percent === 100 ? ">99%" : `${percent}%`;
}

export function dateTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function fromNow(at: number, now: number): string {
  const distance = Math.abs(at - now);
  if (distance < 5000) return "just now";
  const words = prettyMs(distance, { unitCount: at > now ? 2 : 1, secondsDecimalDigits: 0 });
  return at > now ? `in ${words}` : `${words} ago`;
}

/** "customerId" as "Customer id". */
export function inWords(name: string): string {
  const spaced = name.replace(/([a-z\d])([A-Z])(?![A-Z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`);
  return spaced.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

/** The id or key that a path's segment was made from. */
export function unescapeKey(segment: string): string {
  return segment.replace(/%(25|2F|24)/g, (escaped) => decodeURIComponent(escaped));
}

/** Characters that reorder or hide text are spelt out, so that what a person approves is what they read. */
export function unmasked(text: string): string {
  const hidden = /[\u202a-\u202e\u2066-\u2069\u200b\u{e0000}-\u{e007f}]|[^\P{Cc}\t\n\r]/gu;
  return text.replace(hidden, (found) => `‹U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
