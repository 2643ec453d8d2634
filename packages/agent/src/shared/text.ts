/** Text as it is, and any other value from the journal as JSON. */
export function textOf(value: unknown): string {
  if (typeof (value as PromiseLike<unknown> | undefined)?.then === "function") {
    Promise.resolve(value).catch(() => {});
    throw new Error("toModel must not be async.");
  }
  return typeof value === "string" ? value : (JSON.stringify(value, (_, part) => spell(part)) ?? "");
}

function spell(part: unknown): unknown {
  if (part instanceof Uint8Array) return `[${part.length} bytes left out]`;
  if (part instanceof Map || part instanceof Set) return [...part];
  return typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part)) ? String(part) : part;
}

/** The same for two calls of one tool with equal arguments, in whatever order their keys come. */
export function identityOf(tool: string, input: unknown): string {
  return JSON.stringify([tool, input], (_, part) => {
    if (part instanceof Uint8Array) return [...part];
    return isRecord(part) ? Object.fromEntries(Object.entries(part).sort(byKey)) : spell(part);
  });
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** As `slice`, but a cut that would split a character moves to before it: vendors refuse half of one. */
export function cut(text: string, start: number, end: number): string {
  const whole = (index: number) => ((text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index);
  return text.slice(whole(start), whole(end));
}

export function listed(names: Iterable<string>): string {
  return [...names].join(", ") || "none";
}
