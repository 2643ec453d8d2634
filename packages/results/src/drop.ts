import { misuse } from "./errors.ts";
import { everywhere, isFields, isList, mapChildren, mapFields, type Tree } from "./tree.ts";

/** Only names that are hardly ever business data: a "request_id" or a "status" may well be. */
export const DEBUG_FIELDS =
  /^(?:_*(?:debug(?:[_-]?info)?|(?:trace|span|correlation)[_-]?id|stack[_-]?trace|traceback|etag|response[_-]?metadata)|_links|_shards|__typename|__v|\$metadata|@odata\.(?:context|etag))$/i;

export function dropNamed(tree: Tree, names: readonly (string | RegExp)[]): Tree {
  if (!names.every((name) => typeof name === "string" || name instanceof RegExp)) {
    throw misuse("drop() takes names and regular expressions, one to an argument.");
  }
  // Unlike `test`, `search` keeps no state in a pattern with the flag g.
  const isDropped = (field: string) =>
    names.some((name) => (typeof name === "string" ? name === field : field.search(name) >= 0));
  return everywhere(tree, (node) =>
    isFields(node) && !node.isMerged ? mapFields(node, (value, name) => (isDropped(name) ? undefined : value)) : node,
  );
}

/** Outside any list, an empty list stays: it is how a result says that nothing was found. */
export function dropEmpty(tree: Tree, isInList = false): Tree {
  if (!isFields(tree)) return mapChildren(tree, (item) => dropEmpty(item, true));
  return mapFields(tree, (value) => {
    const kept = dropEmpty(value, isInList);
    if (tree.isMerged) return kept;
    if (isList(kept)) return isInList && kept.items.length + kept.more === 0 ? undefined : kept;
    return kept === null || kept === "" || (isFields(kept) && kept.fields.size === 0) ? undefined : kept;
  });
}
