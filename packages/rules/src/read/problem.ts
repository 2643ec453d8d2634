/** What is wrong with a cell or a row. The loader adds the table, the row and the column. */
export class Problem extends Error {}

/** 0 is "A", and 26 is "AA". */
export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}
