import { PtcError } from "@ptc/core";
import { type Allowance, cut } from "./cut.ts";
import type { CountTokens } from "./tokens.ts";
import type { Tree } from "./tree.ts";
import { toText } from "./write.ts";

/** Longer text is taken to be over budget uncounted, so that a tokenizer's work follows the budget, not the result. */
const MAX_CHARACTERS_PER_TOKEN = 32;
/** Ids, names and addresses are shorter than this, and records narrower, so they are the last to be cut. */
const SHORT_TEXT = 100;
const WIDE_RECORD = 100;
/** Lists and texts shrink together, at this many characters to an item. */
const CHARACTERS_PER_ITEM = 40;

export function isWithin(text: string, tokens: number, count: CountTokens): boolean {
  return text.length <= tokens * MAX_CHARACTERS_PER_TOKEN && count(text) <= tokens;
}

/** One allowance holds for the whole tree, so the largest parts give way first and small ones stay whole. */
export function fit(tree: Tree, tokens: number, count: CountTokens): string {
  const whole = toText(tree);
  if (isWithin(whole, tokens, count)) return whole;

  const textOf = (allowance: Allowance) => toText(cut(tree, allowance));
  const most = (from: number, to: number, allow: (level: number) => Allowance) => {
    const level = highest(from, to, (tried) => isWithin(textOf(allow(tried)), tokens, count));
    return level === undefined ? undefined : allow(level);
  };
  const longest = Math.min(whole.length, tokens * MAX_CHARACTERS_PER_TOKEN);
  const found =
    most(1, longest, (items) => ({
      items,
      fields: Math.max(WIDE_RECORD, items),
      characters: Math.max(SHORT_TEXT, items * CHARACTERS_PER_ITEM),
    })) ??
    most(1, WIDE_RECORD, (fields) => ({ items: 1, fields, characters: SHORT_TEXT })) ??
    most(0, WIDE_RECORD, (fields) => ({ items: 0, fields, characters: 0 }));
  if (!found) {
    throw new PtcError("limit_exceeded", `${tokens} tokens cannot even say what was left out. Raise the budget.`);
  }
  // Items and fields come whole, which leaves some room over for the texts.
  return textOf(most(found.characters, longest, (characters) => ({ ...found, characters })) ?? found);
}

/** A level that passes while the next does not. Only a level that was tried is given, so `passes` may waver. */
function highest(from: number, to: number, passes: (level: number) => boolean): number | undefined {
  if (!passes(from)) return undefined;
  let [good, bad] = [from, to + 1];
  while (good + 1 < bad) {
    const level = Math.min(good * 2 + 1, Math.floor((good + bad) / 2));
    if (passes(level)) good = level;
    else bad = level;
  }
  return good;
}
