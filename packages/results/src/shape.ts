import type { Schema } from "@ptc/core";
import { DEBUG_FIELDS, dropEmpty, dropNamed } from "./drop.ts";
import { checkCount, misuse } from "./errors.ts";
import { fit } from "./fit.ts";
import { hasMarkup, htmlToText } from "./html.ts";
import { type PathsOf, select, within } from "./paths.ts";
import { pickFields } from "./pick-fields.ts";
import { isSchema, pickSchema } from "./pick-schema.ts";
import { Reader, TREE } from "./read.ts";
import { type CountTokens, estimateTokens } from "./tokens.ts";
import { everywhere, firstItems, isList, type Tree } from "./tree.ts";
import { toJson, toText } from "./write.ts";

/** A result on its way to a model. Each step gives a new shape; `text` and `fit` give what the model reads. */
export interface Shape<T = unknown> {
  /** Drops the fields with these names, at any depth. */
  drop(...names: (string | RegExp)[]): Shape<T>;
  /** Drops fields that are null or empty. `0`, `false` and a list that says "nothing found" stay. */
  dropEmpty(): Shape<T>;
  /** Drops trace ids, stack traces and the like. */
  dropDebug(): Shape<T>;
  /** Turns HTML into text: in these fields, or else in every text that has markup. */
  html<const Paths extends string[]>(...fields: PathsOf<T, Paths>): Shape<T>;
  /** Keeps the first `max` items of each list, and says how many were left out: in these fields, or else everywhere. */
  cap<const Paths extends string[]>(max: number, ...fields: PathsOf<T, Paths>): Shape<T>;
  /** Writes each list of like records as `{ columns, rows }`. */
  table(): Shape<T>;
  /** Text as it is, and anything else as compact JSON. */
  text(): string;
  /** As `text`, within a budget. Every cut is noted, and JSON stays JSON. Without `count`, tokens are estimated. */
  fit(tokens: number, options?: { count?: (text: string) => number }): string;
  /** As `text`, so that a shape can stand in a prompt's template. */
  toString(): string;
  /** Plain JSON, which a journal can store. */
  toJSON(): unknown;
}

/** A result that no step has changed yet. Only here can fields be picked. */
export interface Unshaped<T = unknown> extends Shape<T> {
  /** Keeps the fields that the schema declares. A result that does not fit it is an error. */
  pick<O>(schema: Schema<O>): Shape<O>;
  /**
   * Keeps these fields. A path runs through lists, as "items.user.login" does.
   * One that is absent or null is an error, unless it is marked: "items.assignee?.login".
   */
  pick<const Paths extends string[]>(...fields: PathsOf<T, Paths>): Shape<T>;
}

/**
 * Starts to cut a result down to what a model needs. The result itself is never changed.
 *
 * @example
 * toModel: (found) => shape(found).pick("total", "orders.id", "orders.status").cap(20).table().fit(500)
 */
export function shape<T>(result: T): Unshaped<T> {
  checkIsValue(result);
  return {
    ...shapeOf<T>(() => new Reader().read(result)),
    pick(...fields: unknown[]) {
      const [first] = fields;
      if (fields.length === 0) throw misuse("pick() needs a schema, or at least one field.");
      const isBySchema = fields.length === 1 && isSchema(first);
      return fixed<never>(isBySchema ? pickSchema(result, first) : pickFields(result, select(fields, "pick")));
    },
  };
}

/**
 * Puts results, shaped or not, under their names. No later step drops a name, and `fit` cuts the largest first.
 *
 * @example
 * prompt: ({ quote, news }) => merge({ quote, news: shape(news).pick("headline").cap(5) }).fit(800)
 */
export function merge<T extends object>(results: T): Shape<T> {
  const reader = new Reader();
  const named = results instanceof Map ? [...results] : Object.entries(results ?? {});
  if (typeof results !== "object" || results === null || Array.isArray(results)) {
    throw misuse("merge() takes results by name, as in merge({ quote, news }).");
  }
  for (const [, result] of named) checkIsValue(result);
  return fixed({ fields: new Map(named.map(([name, result]) => [String(name), reader.read(result)])), isMerged: true });
}

function checkIsValue(result: unknown): void {
  if (typeof result !== "function") return;
  throw misuse("A function or a graph's reference cannot be shaped. Shape values: in toModel, a prompt or a step.");
}

function fixed<T>(tree: Tree): Shape<T> {
  return shapeOf(() => tree);
}

function shapeOf<T>(tree: () => Tree): Shape<T> {
  const change = (method: string, fields: readonly unknown[], changeNode: (node: Tree) => Tree) =>
    fixed<T>(within(tree(), select(fields, method), (selected) => everywhere(selected, changeNode)));
  const text = () => toText(tree());

  const made: Shape<T> = {
    drop: (...names) => fixed(dropNamed(tree(), names)),
    dropEmpty: () => fixed(dropEmpty(tree())),
    dropDebug: () => fixed(dropNamed(tree(), [DEBUG_FIELDS])),
    html: (...fields) =>
      change("html", fields, (node) =>
        typeof node === "string" && (fields.length > 0 || hasMarkup(node)) ? htmlToText(node) : node,
      ),
    cap(max, ...fields) {
      checkCount(max, 0, "The most items for cap()");
      return change("cap", fields, (node) => (isList(node) ? firstItems(node, max) : node));
    },
    table: () => change("table", [], (node) => (isList(node) && !node.layout ? { ...node, layout: "table" } : node)),
    text,
    fit(tokens, { count = estimateTokens }: { count?: CountTokens } = {}) {
      checkCount(tokens, 1, "The tokens for fit()");
      return fit(tree(), tokens, count);
    },
    toString: text,
    toJSON: () => JSON.parse(toJson(tree())),
  };
  return Object.assign(made, { [TREE]: tree });
}
