import { PtcError } from "@ptc/core";
import { fieldName } from "./errors.ts";
import type { Selection } from "./paths.ts";
import { hasToJson, listOf, Reader } from "./read.ts";
import type { Tree } from "./tree.ts";

const MAX_NAMES_SHOWN = 12;

/** Works on the value itself, so that what is not picked is never read. */
export function pickFields(result: unknown, root: Selection): Tree {
  const reader = new Reader();
  const path: (string | number)[] = [];

  function at(key: string | number, value: unknown, selection: Selection): Tree {
    path.push(key);
    // Beside "order", "order.total" keeps nothing more, but still has to be there.
    const picked = selection.children.size > 0 ? pick(value, selection) : null;
    path.pop();
    return selection.isWhole ? reader.read(value) : picked;
  }

  function pick(given: unknown, selection: Selection): Tree {
    reader.count();
    const value = isObject(given) && hasToJson(given) ? given.toJSON() : given;
    if (Array.isArray(value) || value instanceof Set) {
      const ofItems = { ...selection, isWhole: false };
      return reader.inside(value, () => listOf(value, (item, index) => at(index, item, ofItems)));
    }
    const fields = new Map<string, Tree>();
    for (const [name, child] of selection.children) {
      const field = fieldOf(value, name);
      if (field !== undefined && field !== null) fields.set(name, at(name, field, child));
      else if (!child.isOptional) throw missing(path, name, value);
      else if (field === null) fields.set(name, null);
    }
    return { fields };
  }

  return pick(result, root);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function fieldOf(value: unknown, name: string): unknown {
  if (value instanceof Map) return value.get(name);
  if (!isObject(value) || (name in Object.prototype && !Object.hasOwn(value, name))) return undefined;
  const field = (value as Record<string, unknown>)[name];
  return typeof field === "function" ? undefined : field;
}

/** It gives names and never values: the message is journaled, and a value that was not picked may be a secret. */
function missing(path: (string | number)[], name: string, parent: unknown): PtcError {
  const subject = path.length > 0 ? `"${fieldName(path)}"` : "It";
  const found = fieldOf(parent, name) === null ? "It is null" : `${subject} ${contentsOf(parent)}`;
  const advice = name.endsWith("]")
    ? 'A path runs through lists without brackets, as in "orders.id"'
    : `If the field may be absent, pick it as "${name}?"`;
  return new PtcError("missing_field", `The result lacks "${fieldName([...path, name])}". ${found}. ${advice}.`);
}

function contentsOf(value: unknown): string {
  if (!isObject(value)) return `is ${value === null || value === undefined ? value : `a ${typeof value}`}`;
  const names = value instanceof Map ? [...value.keys()] : Object.keys(value);
  const shown = names.slice(0, MAX_NAMES_SHOWN).map((name) => JSON.stringify(String(name).slice(0, 40)));
  return `has ${shown.join(", ") || "no fields"}${names.length > shown.length ? " and more" : ""}`;
}
