import { definitionError } from "../support/checks.ts";
import { quote } from "../support/text.ts";

const MAX_KEY_LENGTH = 1000;

/**
 * A key as it stands in a path. `/` separates segments, a leading `$` is kept for the kernel,
 * and control characters and half surrogates would not survive SQL text or a terminal.
 */
export function escapeKey(key: string): string {
  if (typeof key !== "string" || key === "" || key.length > MAX_KEY_LENGTH) {
    throw definitionError(`An id or key must be text of 1 to ${MAX_KEY_LENGTH} characters, but is ${quote(key)}.`);
  }
  return key.replace(/^\$|[%/\p{Cc}\p{Cs}]/gu, (character) => {
    const hex = character.charCodeAt(0).toString(16).toUpperCase();
    return hex.length > 2 ? `%u${hex}` : `%${hex.padStart(2, "0")}`;
  });
}

/** What the paths of a node's children start with. The run's own path is empty. */
export function prefixUnder(path: string): string {
  return path === "" ? "" : `${path}/`;
}

/** What a path shares with its siblings. */
export function prefixOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** "a/b/c" is under "", "a/" and "a/b/". */
export function prefixesOf(path: string): string[] {
  const prefixes = [""];
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) prefixes.push(path.slice(0, end + 1));
  return prefixes;
}

/** The segment of `path` that follows `prefix`. */
export function segmentAfter(prefix: string, path: string): string {
  const end = path.indexOf("/", prefix.length);
  return path.slice(prefix.length, end === -1 ? undefined : end);
}
