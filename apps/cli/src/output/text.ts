import { styleText } from "node:util";
import { printable } from "@ptc/worker/internal/printable";

export { printable };

export function oneLine(text: string, maxLength = 500): string {
  const start = printable(text.slice(0, maxLength).toWellFormed().replace(/\s+/g, " ").trim());
  return text.length > maxLength ? `${start}…` : start;
}

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";

let stream: NodeJS.WriteStream = process.stderr;

/** For a command whose coloured text is its result, and so goes to standard output. */
export function paintResults(): void {
  stream = process.stdout;
}

/** Colours text for standard error, if that takes colour. */
export function paint(colour: Colour, text: string): string {
  return text && styleText(colour, text, { stream });
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}
