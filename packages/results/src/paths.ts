import { misuse } from "./errors.ts";
import { isFields, mapChildren, mapFields, type Tree } from "./tree.ts";

/** Paths such as "items.user?.login", merged by their common beginnings. */
export interface Selection {
  /** A path ends here. */
  isWhole: boolean;
  /** Every path through here has a "?" at this name. */
  isOptional: boolean;
  children: Map<string, Selection>;
}

export function select(paths: readonly unknown[], method: string): Selection {
  const root: Selection = { isWhole: paths.length === 0, isOptional: false, children: new Map() };
  for (const path of paths) {
    if (typeof path !== "string" || path.split(".").some((part) => part === "" || part === "?")) {
      throw misuse(`${method}() takes fields such as "order.total", one to an argument, not ${JSON.stringify(path)}.`);
    }
    let node = root;
    for (const part of path.split(".")) {
      const name = part.replace(/\?$/, "");
      const child = node.children.get(name) ?? { isWhole: false, isOptional: true, children: new Map() };
      child.isOptional &&= name !== part;
      node.children.set(name, child);
      node = child;
    }
    node.isWhole = true;
  }
  return root;
}

/** Applies `change` to each selected field that is there. */
export function within(tree: Tree, selection: Selection, change: (selected: Tree) => Tree): Tree {
  if (selection.isWhole) return change(tree);
  if (!isFields(tree)) return mapChildren(tree, (item) => within(item, selection, change));
  return mapFields(tree, (value, name) => {
    const child = selection.children.get(name);
    return child ? within(value, child, change) : value;
  });
}

type Item<T> = T extends readonly (infer Inner)[] | Set<infer Inner> ? Flat<Inner> : T;
type Flat<T> = T extends readonly (infer Inner)[] ? Inner : T;
type Members<T> = unknown extends T
  ? Record<string, unknown>
  : T extends ReadonlyMap<string, infer Value>
    ? Record<string, Value>
    : T extends Date | Uint8Array
      ? never
      : Extract<T, object>;
type NamesOf<M> = M extends unknown ? `${keyof M & (string | number)}` : never;
type Names<T> = NamesOf<Members<Item<T>>>;
type ValueOf<M, Name> = M extends unknown ? (Name extends keyof M ? M[Name] : never) : never;
type Bare<Part> = Part extends `${infer Name}?` ? Name : Part;

/** `Path` if `T` has it, or else the paths that `T` does have at the point where it goes wrong. */
type Nearest<T, Path, Before extends string = ""> = Path extends `${infer Part}.${infer Rest}`
  ? Bare<Part> extends Names<T>
    ? Nearest<ValueOf<Members<Item<T>>, Bare<Part>>, Rest, `${Before}${Part}.`>
    : `${Before}${Names<T>}`
  : Bare<Path> extends Names<T>
    ? `${Before}${Path & string}`
    : `${Before}${Names<T>}`;

/** Checks the paths that were written instead of listing all there are, which a recursive type would make endless. */
export type PathsOf<T, Paths extends readonly string[]> = {
  [K in keyof Paths]: string extends Paths[K]
    ? Paths[K]
    : Paths[K] extends Nearest<T, Paths[K]>
      ? Paths[K]
      : Nearest<T, Paths[K]>;
};
