import { parse } from "csv-parse/sync";

const DELIMITERS = [",", ";", "\t", "|"];
/** How many filled rows may stand above the header. */
const MAX_TITLE_ROWS = 30;

export interface Line {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  delimiter: string;
  header: Line;
  /** The filled rows below it. */
  lines: Line[];
}

/** The header is the row that names the most fields, and the delimiter is the one that makes it so. */
export function readSheet(csv: string, isKnown: (name: string) => boolean): Sheet | undefined {
  // A spreadsheet takes this line as an instruction, and gives it no number.
  const text = csv.replace(/^\uFEFF?(?:sep=.\r?\n)?/i, "");
  let best: { delimiter: string; header: Line; known: number } | undefined;
  for (const delimiter of DELIMITERS) {
    for (const header of linesOf(text, delimiter, true)) {
      const known = header.cells.filter(isKnown).length;
      if (known > (best?.known ?? 0)) best = { delimiter, header, known };
    }
  }
  if (!best) return undefined;
  const { delimiter, header } = best;
  return { delimiter, header, lines: linesOf(text, delimiter, false).filter(({ number }) => number > header.number) };
}

function linesOf(text: string, delimiter: string, isGlance: boolean): Line[] {
  const lines: Line[] = [];
  let number = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(record: string[]) {
        const cells = record.map((cell) => cell.trim());
        number++;
        if (cells.some(Boolean)) lines.push({ number, cells });
        if (isGlance && lines.length > MAX_TITLE_ROWS) throw new Error("Enough has been seen.");
        return null;
      },
    });
  } catch (cause) {
    // With the wrong delimiter, quotes stand in odd places.
    if (!isGlance) throw new UnclosedQuote(number + 1, cause);
  }
  return lines;
}

export class UnclosedQuote extends Error {
  readonly row: number;

  constructor(row: number, cause: unknown) {
    super('a cell opens a quote (") that never closes. Close it, or save the table from a spreadsheet.', { cause });
    this.row = row;
  }
}
