import { PtcError } from "@ptc/core";
import { misuse } from "./errors.ts";
import { itemsLeftOut, leftOut } from "./notes.ts";
import { type Fields, isList, type List, type Tree } from "./tree.ts";

/** The journal's default, so that any stored value is read whole. */
const MAX_DEPTH = 200;
/** Objects that refer to one another can spell out exponentially many values. */
const MAX_VALUES = 5_000_000;
const LARGE_FROM_VALUES = 1000;

/** The method by which a shape gives its tree to the shape that it is part of. */
export const TREE = Symbol("tree");

/** Reads any value into a tree. One reader counts all that it reads against one limit. */
export class Reader {
  private values = 0;
  private cuts = 0;
  /** A large part that recurs is read once, so that the limit is met before copies of it fill the memory. */
  private readonly largeParts = new Map<object, { tree: Tree; values: number; depth: number }>();
  private readonly ancestors = new Set<object>();

  read(value: unknown): Tree {
    this.count();
    switch (typeof value) {
      case "string":
      case "boolean":
        return value;
      case "number":
        return Number.isFinite(value) ? value : String(value);
      case "bigint":
        return String(value);
      case "object":
        return value === null ? null : this.nested(value);
      default:
        return null;
    }
  }

  count(values = 1): void {
    this.values += values;
    if (this.values <= MAX_VALUES) return;
    throw new PtcError(
      "limit_exceeded",
      `The result holds over ${MAX_VALUES} values. Pick fewer, or fetch it in pages.`,
    );
  }

  /** Runs `read` on the inside of `value`, unless that would never end. */
  inside(value: object, read: () => Tree): Tree {
    if (this.ancestors.has(value)) {
      this.cuts++;
      return "[circular reference left out]";
    }
    if (this.ancestors.size >= MAX_DEPTH) return "[deeper levels left out]";
    this.ancestors.add(value);
    const tree = read();
    this.ancestors.delete(value);
    return tree;
  }

  private nested(value: object): Tree {
    if (TREE in value) return (value[TREE] as () => Tree)();
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return leftOut(value.byteLength, "byte");
    if (value instanceof Promise) throw misuse("The result holds a promise. Await it first.");
    if (Object.prototype.toString.call(value) === "[object Response]")
      throw misuse("The result holds a Response. Read its body first, as with `await response.json()`.");
    const depth = this.ancestors.size;
    const known = this.largeParts.get(value);
    if (known?.depth === depth) {
      this.count(known.values);
      return known.tree;
    }
    const [valuesBefore, cutsBefore] = [this.values, this.cuts];
    const tree = this.inside(value, () => this.contents(value));
    const values = this.values - valuesBefore;
    // Where a cycle is cut depends on the way in.
    if (values >= LARGE_FROM_VALUES && this.cuts === cutsBefore) this.largeParts.set(value, { tree, values, depth });
    return tree;
  }

  private contents(value: object): Tree {
    if (Array.isArray(value) || value instanceof Set) return listOf(value, (item) => this.read(item));
    // An HTTP client's error holds the request, and so its credentials.
    if (value instanceof Error) return this.fields(Object.entries({ error: value.message }));
    if (hasToJson(value)) return this.read(value.toJSON());
    if (!(value instanceof Map)) return this.fields(Object.entries(value));
    if ([...value.keys()].every((key) => typeof key === "string")) return this.fields(value);
    return listOf(value, ([key, entry]) => this.fields(Object.entries({ key, value: entry })));
  }

  private fields(entries: Iterable<[string, unknown]>): Fields {
    const fields = new Map<string, Tree>();
    for (const [name, value] of entries) {
      if (value !== undefined && typeof value !== "function") fields.set(name, this.read(value));
    }
    markRows(fields);
    return { fields };
  }
}

export function listOf<T>(values: Iterable<T>, read: (item: T, index: number) => Tree): List {
  const more = Array.isArray(values) ? itemsLeftOut(values.at(-1)) : 0;
  const noteAt = more > 0 ? (values as T[]).length - 1 : -1;
  const items: Tree[] = [];
  for (const value of values) if (items.length !== noteAt) items.push(read(value, items.length));
  return { items, more };
}

export function hasToJson(value: object): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown }).toJSON === "function";
}

/** A value that is a table already may lose rows, but no cells. */
function markRows(fields: Map<string, Tree>): void {
  const [columns, rows] = [fields.get("columns"), fields.get("rows")];
  if (!isList(columns) || !isList(rows) || !rows.items.every(isList)) return;
  fields.set("columns", { ...columns, layout: "row" });
  fields.set("rows", { ...rows, items: rows.items.map((row) => ({ ...row, layout: "row" })) });
}
