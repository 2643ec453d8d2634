import { leftOut } from "./notes.ts";
import { type Fields, firstItems, isFields, isList, mapChildren, type Tree } from "./tree.ts";

/** The most that any one list, object and text may keep. */
export interface Allowance {
  items: number;
  fields: number;
  characters: number;
}

/** About the length of a note. A text that is over by less stays whole, since cutting it would save nothing. */
const NOTE_CHARACTERS = 30;
const UNFINISHED_WORD = /[\p{Script=Latin}\p{N}.,_-]{1,40}$/u;
const graphemes = new Intl.Segmenter();

/** Cuts all that is over the allowance, and leaves a note at each cut. */
export function cut(tree: Tree, allowance: Allowance): Tree {
  if (typeof tree === "string") return cutText(tree, allowance.characters);
  if (isList(tree)) return mapChildren(firstItems(tree, allowance.items), (item) => cut(item, allowance));
  return isFields(tree) ? cutFields(tree, allowance) : tree;
}

function cutText(text: string, max: number): string {
  // At the last resort even a short text goes: rare characters cost several tokens each.
  if (text.length <= (max > 0 ? max + NOTE_CHARACTERS : 0)) return text;
  const end = graphemes.segment(text.slice(0, max + 2)).containing(max)?.index ?? 0;
  // "$12" for "$1250" would mislead in spite of the note.
  const partial = UNFINISHED_WORD.exec(text.slice(Math.max(0, end - 40), end))?.[0].length ?? 0;
  const kept = text.slice(0, end - partial);
  return `${kept}…${leftOut(text.length - kept.length, "character")}`;
}

function cutFields(tree: Fields, allowance: Allowance): Tree {
  const over = tree.fields.size - allowance.fields;
  if (over <= 0 || tree.isMerged) return mapChildren(tree, (value) => cut(value, allowance));

  // Single values go first: a total or a status is short, and says more than the start of another list.
  const entries = [...tree.fields];
  const isNested = ([, value]: [string, Tree]) => isList(value) || isFields(value);
  const kept = [...entries.filter((entry) => !isNested(entry)), ...entries.filter(isNested)].slice(0, allowance.fields);
  const fields = new Map(kept.map(([name, value]) => [name, cut(value, allowance)]));
  let noteName = "…";
  while (tree.fields.has(noteName)) noteName += "…";
  return { fields: fields.set(noteName, leftOut(over, "field")) };
}
