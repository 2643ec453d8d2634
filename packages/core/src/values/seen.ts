import { type Json, needsDecoding } from "./json.ts";

/** For values that share many small parts, as the requests of a conversation do: the copies of the parts that cannot change. */
export type Seen = WeakMap<object, { json: Json & object; bytes: number; height: number; leads?: Prefix }>;

/** The first items of a list, all of them seen, with their measures added up. */
interface Prefix {
  items: unknown[];
  copies: Json[];
  bytes: number;
  height: number;
  hasTags: boolean;
}

/** A transcript grows at its end, so each turn looks up only the messages that it adds. */
export function seenPrefix(seen: Seen, items: readonly unknown[]): Prefix | undefined {
  const first = seen.get(items[0] as object);
  if (!first) return undefined;
  if (!first.leads?.items.every((item, index) => item === items[index])) {
    first.leads = { items: [], copies: [], bytes: 0, height: 0, hasTags: false };
  }
  const prefix = first.leads;
  for (const item of items.slice(prefix.items.length)) {
    const part = seen.get(item as object);
    if (!part) break;
    prefix.items.push(item);
    prefix.copies.push(part.json);
    prefix.bytes += part.bytes;
    prefix.height = Math.max(prefix.height, part.height);
    prefix.hasTags ||= needsDecoding.has(part.json);
  }
  return prefix;
}
