/** Narrow characters and single spaces: what a cell means, whatever keyboard typed it. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

/** Text is compared as a spreadsheet compares it, without regard to case. */
export function fold(text: string): string {
  return tidy(text).toLowerCase();
}

export function shorten(text: string, length = 80): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

export function listOf(names: readonly unknown[]): string {
  const shown = names.slice(0, 20).map((name) => quote(String(name)));
  return shown.join(", ") + (names.length > shown.length ? " and more" : "");
}

/** A value for a message. */
export function show(value: unknown, length = 600): string {
  const text = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? part.toString() : part));
  return shorten(text ?? "undefined", length);
}
