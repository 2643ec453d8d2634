/** Control characters but tab and newline, and the marks that reorder or break a line. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Shows what a terminal would act on as `\u001b`. JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
