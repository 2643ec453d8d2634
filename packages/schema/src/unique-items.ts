import { stringify } from "safe-stable-stringify";
import { mapValues, type Schema } from "./json.ts";
import { mapChildren } from "./normalize.ts";

/** The validator compares each item of a list with each other one, which is left to it up to this length. */
const SHORT = 50;

/** Where the validator reports a long list with duplicates. */
export const LONG_LIST_RULE = /\/allOf\/\d+\/else\/not$/;

/**
 * The same rules for this value, in a form that does not take quadratic time. The validator takes no keywords of
 * ours, so the long lists with duplicates are found here, and `uniqueItems` becomes "is none of those".
 */
export function withQuickUniqueness(
  schema: Schema,
  definitions: Record<string, Schema>,
  value: unknown,
): [Schema, Record<string, Schema>] {
  const lists = longListsIn(value, []);
  if (lists.length === 0) return [schema, definitions];
  let rule: Schema | undefined;
  const rewrite = (given: Schema): Schema => {
    const { uniqueItems, ...rest } = mapChildren(given, rewrite);
    if (!uniqueItems) return rest;
    rule ??= ruleAgainst(lists.filter((list) => new Set(list.map((item) => stringify(item))).size < list.length));
    return { ...rest, allOf: [...(rest.allOf ?? []), rule] };
  };
  return [rewrite(schema), mapValues(definitions, rewrite)];
}

function ruleAgainst(lists: unknown[][]): Schema {
  // The validator would write them all out for each list that is none of them.
  const listed = Object.assign(lists, { toJSON: () => null });
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  return { if: { maxItems: SHORT }, then: { uniqueItems: true }, else: { not: { enum: listed } } };
}

function longListsIn(value: unknown, found: unknown[][]): unknown[][] {
  if (typeof value !== "object" || value === null) return found;
  if (Array.isArray(value) && value.length > SHORT) found.push(value);
  for (const part of Object.values(value)) longListsIn(part, found);
  return found;
}
