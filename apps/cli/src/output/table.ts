import stringWidth from "string-width";

/** One long cell should not push every other row aside. */
const MAX_PADDING = 44;

/** Lines columns up. The cells must be safe to print. */
export function toTable(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(MAX_PADDING, stringWidth(cell)));
    }
  }
  const pad = (cell: string, column: number) =>
    cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
