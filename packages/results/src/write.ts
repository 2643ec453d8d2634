import { leftOut } from "./notes.ts";
import { toTable } from "./table.ts";
import { isList, type Tree } from "./tree.ts";

/** Text as it is, and anything else as JSON. */
export function toText(tree: Tree): string {
  return typeof tree === "string" ? tree.toWellFormed() : toJson(tree);
}

export function toJson(tree: Tree): string {
  if (typeof tree !== "object" || tree === null) return JSON.stringify(tree);
  if (!isList(tree)) {
    return `{${Array.from(tree.fields, ([name, value]) => `${JSON.stringify(name)}:${toJson(value)}`).join(",")}}`;
  }
  const table = tree.layout === "table" && toTable(tree);
  if (table) return toJson(table);
  const items = tree.more > 0 ? [...tree.items, leftOut(tree.more, "item")] : tree.items;
  return `[${items.map(toJson).join(",")}]`;
}
