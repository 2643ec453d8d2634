import { PtcError, type Schema } from "@ptc/core";
import { assemble, type Field, fieldsOf } from "../fields.ts";
import type { Column, Row, Table } from "../table.ts";
import { listOf, quote, shorten, tidy } from "../text.ts";
import { readCondition, readResult } from "./cells.ts";
import { ColumnNames } from "./columns.ts";
import { NumberReader } from "./numbers.ts";
import { columnLetter, Problem } from "./problem.ts";
import { type Line, readSheet, type Sheet, UnclosedQuote } from "./sheet.ts";

const MAX_LENGTH = 16 * 1024 * 1024;
const MAX_PROBLEMS = 10;

interface Source {
  name: string;
  csv: string;
  inputs: Field[];
  output: Schema<unknown, unknown>;
}

interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
}

/** Reads a whole table, or throws one error that lists its first problems. */
export function loadTable(source: Source): Table {
  return new Loader(source).load();
}

class Loader {
  private readonly source: Source;
  private readonly names: ColumnNames;
  private readonly sheet: Sheet;
  private readonly numbers: NumberReader;
  private readonly columns = { input: [] as Column[], output: [] as Column[] };
  private readonly problems: string[] = [];

  constructor(source: Source) {
    this.source = source;
    this.names = new ColumnNames({ input: source.inputs, output: fieldsOf(source.output, "input") });
    this.sheet = this.readSheet();
    this.numbers = new NumberReader(this.sheet.delimiter);
  }

  load(): Table {
    this.readHeader();
    this.throwProblems();
    const { input, output } = this.columns;
    const lines = this.sheet.lines.filter((line) => this.hasRule(line));
    const numeric = [...input, ...output].filter(({ field }) => field.type === "number");
    for (const { cells } of lines) for (const column of numeric) this.learnFrom(cells[column.index] ?? "", column);
    this.numbers.isLearning = false;

    const rows = lines.map((line) => this.readRow(line));
    this.throwProblems();
    if (rows.length === 0) throw this.refusal("has no rules below its header.");
    return { name: this.source.name, conditions: input, rows };
  }

  private readSheet(): Sheet {
    const { csv } = this.source;
    if (typeof csv !== "string") throw this.refusal('needs the text of a file as "csv": readFileSync(path, "utf8").');
    if (csv.length > MAX_LENGTH)
      throw this.refusal(`is longer than ${MAX_LENGTH} characters. Look such data up with a tool.`);
    if (csv.includes("\0")) throw this.refusal('is not UTF-8 text. Save it from the spreadsheet as "CSV UTF-8".');
    let sheet: Sheet | undefined;
    try {
      sheet = readSheet(csv, (name) => this.names.isKnown(name));
    } catch (thrown) {
      throw thrown instanceof UnclosedQuote
        ? this.refusal(`cannot be read. Row ${thrown.row}: ${thrown.message}`)
        : thrown;
    }
    if (sheet) return sheet;
    if (/^[^\n]*\.[ct]sv$/i.test(csv)) throw this.refusal(`needs a file's text as "csv", not its name.`);
    if (csv.includes("\uFFFD")) throw this.refusal('is not UTF-8 text. Save it from the spreadsheet as "CSV UTF-8".');
    throw this.refusal(`has no header: no row names a field. ${this.names.usage}`);
  }

  private readHeader(): void {
    const { header } = this.sheet;
    for (const [index, name] of header.cells.entries()) {
      if (tidy(name) === "" || this.names.isNotes(name)) continue;
      const found = this.at(header, index, () => this.names.resolve(header.cells, index));
      if (found) this.columns[found.side].push(found.column);
    }
    if (this.problems.length > 0) return;
    const missing = this.names.missingResults(this.columns.output);
    if (missing.length > 0)
      this.problems.push(`Row ${header.number}: a column for the result ${listOf(missing)} is missing.`);
    else if (this.columns.output.length === 0)
      this.problems.push(`Row ${header.number}: no column is a result. ${this.names.usage}`);
  }

  /** A row with nothing but notes is a remark. */
  private hasRule({ cells }: Line): boolean {
    return cells.some((cell, index) => tidy(cell) !== "" && !this.names.isNotes(this.sheet.header.cells[index] ?? ""));
  }

  private learnFrom(cell: string, column: Column): void {
    try {
      (this.columns.input.includes(column) ? readCondition : readResult)(cell, column.field, this.numbers);
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
    }
  }

  private readRow(line: Line): Row {
    const { number, cells } = line;
    const { header, delimiter } = this.sheet;
    const known = this.problems.length;
    const stray = cells.findIndex((cell, index) => cell !== "" && !header.cells[index]);
    if (stray !== -1) {
      const fix = `Name it "notes", or put quotes around a cell that holds ${quote(delimiter)}.`;
      this.note(line, stray, `${quote(cells[stray] as string)} is in a column without a name. ${fix}`);
      return { number, conditions: [], result: undefined, reason: "" };
    }
    const read = <T>({ index, field }: Column, reader: (cell: string, field: Field, numbers: NumberReader) => T) =>
      this.at(line, index, () => reader(cells[index] ?? "", field, this.numbers));
    const conditions = this.columns.input.map((column) => read(column, readCondition));
    const parts = this.columns.output.flatMap((column) => {
      const value = read(column, readResult) ?? emptyResult(column.field);
      return value === undefined ? [] : [[column.field, value] as const];
    });
    const result = assemble(parts);
    if (this.problems.length === known) this.checkResult(line, result);

    const tested = this.columns.input.filter((_, at) => conditions[at]);
    const said = tested.map(({ name, index }) => {
      const cell = shorten(tidy(cells[index] as string).replaceAll("\n", ", "));
      return /^(?:[<>≤≥≠!=]|contains |does not )/i.test(cell) ? `${name} ${cell}` : `${name} is ${cell}`;
    });
    return { number, conditions, result, reason: `Row ${number} matched: ${said.join("; ") || "it takes any input"}` };
  }

  /** A schema that is asynchronous has its say when the row matches. */
  private checkResult(line: Line, result: unknown): void {
    const standard = this.source.output["~standard"] as { validate?(value: unknown): { issues?: Issue[] } };
    const checked = standard.validate?.(result);
    if (checked instanceof Promise) checked.catch(() => {});
    for (const { message, path = [] } of checked?.issues ?? []) {
      const keys = path.map((part) => String(typeof part === "object" ? part.key : part));
      const column = this.columns.output.find(({ field }) => field.path.every((key, at) => key === keys[at]));
      if (!column) this.problems.push(`Row ${line.number}: ${[keys.join("."), message].filter(Boolean).join(": ")}`);
      else this.note(line, column.index, line.cells[column.index] ? message : "this result cannot be empty.");
    }
  }

  private at<T>(line: Line, index: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
      this.note(line, index, thrown.message);
      return undefined;
    }
  }

  private note({ number }: Line, index: number, message: string): void {
    const name = this.sheet.header.cells[index];
    this.problems.push(
      `Row ${number}, column ${name ? `${quote(name)} (${columnLetter(index)})` : columnLetter(index)}: ${message}`,
    );
    if (this.problems.length > MAX_PROBLEMS) this.throwProblems();
  }

  private throwProblems(): void {
    const { problems } = this;
    if (problems.length === 0) return;
    const listed = problems.length > MAX_PROBLEMS ? [...problems.slice(0, MAX_PROBLEMS), "And more."] : problems;
    throw this.refusal(["cannot be read.", ...listed].join(listed.length > 1 ? "\n" : " "));
  }

  private refusal(message: string): PtcError {
    return new PtcError("invalid_definition", `The table "${this.source.name}" ${message}`);
  }
}

function emptyResult({ isOptional, isNullable, isList }: Field): unknown {
  if (isOptional) return undefined;
  if (isList) return [];
  return isNullable ? null : undefined;
}
