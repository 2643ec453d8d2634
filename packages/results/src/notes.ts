/** How a model is told what it does not see. */
export function leftOut(count: number, unit: "item" | "field" | "character" | "byte"): string {
  return `[${count} ${unit}${count === 1 ? "" : "s"} left out]`;
}

/** Reads a list's note back, so that the count stays true when a shaped value is stored and then cut again. */
export function itemsLeftOut(last: unknown): number {
  const count = typeof last === "string" ? Number(/^\[([1-9]\d{0,14}) /.exec(last)?.[1] ?? 0) : 0;
  return last === leftOut(count, "item") ? count : 0;
}
