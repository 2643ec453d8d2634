import { fromBase64 } from "./decode.ts";
import { setField } from "./json.ts";

/** A place where a schema wanted a type, by Zod's name for it. */
export interface Expectation {
  expected?: unknown;
  path: PropertyKey[];
}

// A time without a zone would mean another instant on each machine.
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;
const MAX_BIGINT_DIGITS = 1000;

const READERS: Record<string, (json: unknown) => unknown> = {
  date(json) {
    const day = typeof json === "string" && ISO_TIME.exec(json)?.[1];
    // `Date` would read 30 February as a day in March.
    return day && new Date(day).toJSON()?.startsWith(day) ? new Date(json as string) : undefined;
  },
  bigint(json) {
    const isDigits = typeof json === "string" && json.length <= MAX_BIGINT_DIGITS && /^-?\d+$/.test(json);
    return isDigits || Number.isSafeInteger(json) ? BigInt(json as string) : undefined;
  },
  map: (json) => (Array.isArray(json) && json.every(isPair) ? new Map(json) : undefined),
  set: (json) => (Array.isArray(json) ? new Set(json) : undefined),
  Uint8Array: (json) => (typeof json === "string" && isBase64(json) ? fromBase64(json) : undefined),
};

const isPair = (item: unknown) => Array.isArray(item) && item.length === 2;
const isBase64 = (text: string) => text.length % 4 === 0 && /^[\w+/]*={0,2}$/.test(text) && !text.includes("_");

/**
 * JSON has no Date, bigint, Map, Set or bytes, so input from HTTP, a terminal or a model spells them as text and lists.
 * Gives `value` with those read where the schema wanted one, or `value` itself if there is none.
 */
export function respell(value: unknown, expectations: Expectation[]): unknown {
  const root = new Map([[0, value]]);
  const copies = new Set<unknown>([root]);
  for (const { expected, path } of expectations) {
    if (typeof expected !== "string" || !Object.hasOwn(READERS, expected)) continue;
    const keys = [0, ...path];
    const read = READERS[expected]?.(keys.reduce(childOf, root));
    if (read === undefined) continue;
    let holder: unknown = root;
    for (const key of keys.slice(0, -1)) {
      let child = childOf(holder, key);
      if (!copies.has(child)) {
        child = child instanceof Map ? new Map(child) : Array.isArray(child) ? [...child] : { ...(child as object) };
        copies.add(child);
        setChild(holder, key, child);
      }
      holder = child;
    }
    setChild(holder, keys.at(-1) as PropertyKey, read);
  }
  return root.get(0);
}

function childOf(holder: unknown, key: PropertyKey): unknown {
  if (holder instanceof Map) return holder.get(key);
  const isOwn = typeof holder === "object" && holder !== null && Object.hasOwn(holder, key);
  return isOwn ? (holder as Record<PropertyKey, unknown>)[key] : undefined;
}

function setChild(holder: unknown, key: PropertyKey, child: unknown): void {
  if (holder instanceof Map) holder.set(key, child);
  else setField(holder as Record<string, unknown>, String(key), child);
}
