import { parseJson } from "@ptc/schema/adapter";
import { jsonrepair } from "jsonrepair";

export interface WrittenObject {
  start: number;
  source: string;
  /** Undefined if it is beyond repair. */
  value: unknown;
}

/** Reads JSON as weak models write it: with other quotes, bare keys, comments, or a comma or bracket astray. */
export function parseLoosely(source: string): unknown {
  try {
    // Repair guesses where strings end, and can guess wrong in JSON that needs none.
    return parseJson(source) ?? JSON.parse(jsonrepair(source));
  } catch {
    return undefined;
  }
}

/** The outermost objects in a text, whatever prose, fences or tags stand around them. */
export function objectsIn(text: string): WrittenObject[] {
  const opening = /\{\s*["'“]?[\w$-]+["'”]?\s*:/g;
  const found: WrittenObject[] = [];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { end, isInString } = endOf(text, match.index);
    const source = text.slice(match.index, end);
    // Closing a string that breaks off would make up a value.
    found.push({ start: match.index, source, value: isInString ? undefined : parseLoosely(source) });
    opening.lastIndex = end;
  }
  return found;
}

/** Where the object closes or, if it never does, where its fence, its tag or the text ends. */
function endOf(text: string, start: number): { end: number; isInString?: boolean } {
  const token = /"(?:[^"\\]|\\.)*"|(?<!\w)'(?:[^'\\]|\\.)*'|["{}]|(?<!\w)'|```|<\//gs;
  token.lastIndex = start;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found] = match;
    if (found === '"' || found === "'") return { end: text.length, isInString: true };
    if (found === "```" || found === "</") return { end: match.index };
    if (found === "{") depth++;
    else if (found === "}" && --depth === 0) return { end: token.lastIndex };
  }
  return { end: text.length };
}
