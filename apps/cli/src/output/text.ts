import { styleText } from "node:util";

/** Control characters but tab and newline, and the marks that reorder or break a line. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Shows what a terminal would act on as `\u001b`. JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function oneLine(text: string, maxLength = 500): string {
  const start = printable(text.slice(0, maxLength).toWellFormed().replace(/\s+/g, " ").trim());
  return text.length > maxLength ? `${start}…` : start;
}

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";

/** Colours text for standard error, if that takes colour. */
export function paint(colour: Colour, text: string): string {
  return text && styleText(colour, text, { stream: process.stderr });
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}
