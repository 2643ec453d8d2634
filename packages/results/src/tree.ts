/** A value as a model will read it: JSON that remembers what was cut from it. Nodes are never changed. */
export type Tree = null | boolean | number | string | List | Fields;

export interface List {
  readonly items: readonly Tree[];
  /** How many items were left out after these. */
  readonly more: number;
  /** A "table" is written as columns and rows. A "row" means something by position, so it is never shortened. */
  readonly layout?: "table" | "row";
}

export interface Fields {
  readonly fields: ReadonlyMap<string, Tree>;
  /** Its fields name merged results, and are never dropped. */
  readonly isMerged?: boolean;
}

export function isList(tree: Tree | undefined): tree is List {
  return typeof tree === "object" && tree !== null && "items" in tree;
}

export function isFields(tree: Tree | undefined): tree is Fields {
  return typeof tree === "object" && tree !== null && "fields" in tree;
}

/** A field for which `change` gives undefined is dropped. */
export function mapFields(tree: Fields, change: (value: Tree, name: string) => Tree | undefined): Fields {
  const fields = new Map<string, Tree>();
  for (const [name, value] of tree.fields) {
    const changed = change(value, name);
    if (changed !== undefined) fields.set(name, changed);
  }
  return { ...tree, fields };
}

export function mapChildren(tree: Tree, change: (child: Tree) => Tree): Tree {
  if (isList(tree)) return { ...tree, items: tree.items.map((item) => change(item)) };
  return isFields(tree) ? mapFields(tree, (value) => change(value)) : tree;
}

/** Applies `change` to every node, children first. */
export function everywhere(tree: Tree, change: (node: Tree) => Tree): Tree {
  return change(mapChildren(tree, (child) => everywhere(child, change)));
}

export function firstItems(list: List, max: number): List {
  if (list.items.length <= max || list.layout === "row") return list;
  return { ...list, items: list.items.slice(0, max), more: list.more + list.items.length - max };
}
