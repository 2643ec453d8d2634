import { type Condition, type Fact, factOf, holds, MISFIT } from "./condition.ts";
import { type Field, valueAt } from "./fields.ts";

export interface Column {
  /** As the header spells it. */
  name: string;
  /** Its place in the file, from 0. */
  index: number;
  field: Field;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** One for each of the table's `conditions`; `undefined` for any value. */
  conditions: (Condition | undefined)[];
  /** Not yet through the output schema. */
  result: unknown;
  reason: string;
}

export interface Table {
  name: string;
  conditions: Column[];
  rows: Row[];
}

/** The first row that does not rule the input out. `misfit` is a column that it tests, whose value has another type. */
export function findRow(table: Table, inputOf: (column: Column) => unknown): { row: Row; misfit?: Column } | undefined {
  const facts = table.conditions.map((column) => factOf(valueAt(inputOf(column), column.field), column.field));
  const row = table.rows.find(({ conditions }) =>
    conditions.every((condition, at) => !condition || facts[at] === MISFIT || holds(condition, facts[at] as Fact)),
  );
  return row && { row, misfit: table.conditions.find((_, at) => row.conditions[at] && facts[at] === MISFIT) };
}
