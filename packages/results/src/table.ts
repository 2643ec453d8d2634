import { type Fields, isFields, type List, type Tree } from "./tree.ts";

type Row = ReadonlyMap<string, Tree>;

/** `{ columns, rows }`, if the list holds records that are alike enough for that to be shorter. */
export function toTable({ items, more }: List): Fields | undefined {
  if (items.length < 2 || !items.every(isFields)) return undefined;
  const rows = flatten(items.map(({ fields }) => fields));
  const columns = columnsOf(rows);
  const filled = rows.reduce((sum, row) => sum + row.size, 0);
  if (filled === 0 || columns.length * rows.length > 2 * filled) return undefined;

  const cells = rows.map((row) => ({ items: columns.map((column) => row.get(column) ?? null), more: 0 }));
  const table = { columns: { items: columns, more: 0 }, rows: { items: cells, more } };
  return { fields: new Map<string, Tree>(Object.entries(table)) };
}

function columnsOf(rows: Row[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const name of row.keys()) columns.add(name);
  return [...columns];
}

/** Spreads a column of records over columns such as "user.login", one level down. */
function flatten(rows: Row[]): Row[] {
  const isSpread = new Map<string, boolean>();
  for (const row of rows) {
    for (const [name, value] of row) {
      // With a dot in a name, two columns could come out under one.
      if (name.includes(".")) return rows;
      if (value !== null) isSpread.set(name, isSpread.get(name) !== false && isFields(value) && value.fields.size > 0);
    }
  }
  return rows.map((row) => {
    const flat = new Map<string, Tree>();
    for (const [name, value] of row) {
      if (!isSpread.get(name)) flat.set(name, value);
      else if (isFields(value)) for (const [inner, cell] of value.fields) flat.set(`${name}.${inner}`, cell);
    }
    return flat;
  });
}
