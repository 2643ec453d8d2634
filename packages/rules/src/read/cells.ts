import { type Condition, toValue } from "../condition.ts";
import type { Field } from "../fields.ts";
import { fold, quote, tidy } from "../text.ts";
import { refuseDamage } from "./damage.ts";
import type { NumberReader } from "./numbers.ts";
import { Problem } from "./problem.ts";
import { readSpans, splitSpans } from "./spans.ts";
import { findChoice, notA, readChoice, readDay, splitItems } from "./values.ts";

const NEGATION = /^(?:!=|<>|≠|!(?=contains\b)|(?:does not|doesn't|not) (?=contains?\b)) ?/i;
const CONTAINS = /^contains?(?::|\s|$|(?=["“„'‘「\p{Script=Han}]))\s*/iu;
const EMPTY = /^\((?:empty|blank)\)$/i;

/** What people mean as a condition, though it could be text. Taken as text, its row would quietly never match. */
const LOOKALIKES: [RegExp, string][] = [
  [/^(?:\(?(?:any|anything|all)\)?|任意|全部)$/i, "For any value, leave the cell empty"],
  [/^(?:is |not |is not )(?:empty|blank)$/i, "Write (empty) or != (empty)"],
  [/^(?:!|(?:not|is not|except) |不等于)/i, "For all but some values, write != a, b"],
  [/^(?:(?:starts|begins|ends) with |includes |contains?\(|不?包含)/i, "For a part of the text, write contains a, b"],
  [/^\*[\p{L}\p{N}]|[\p{L}\p{N}_-]\*$/u, "For a part of the text, write contains a, b"],
  [/^(?:in ?)?[[(][^\])]*$/i, "Write a list without brackets: a, b"],
];
const JOINED = / or | (?:and|&&?) (?:not |does not )?contains?\b/i;

/** Undefined for a cell that takes any value. */
export function readCondition(cell: string, field: Field, numbers: NumberReader): Condition | undefined {
  refuseDamage(cell);
  const whole = tidy(cell);
  if (whole === "") return undefined;
  const condition: Condition = { isNegated: false, takesEmpty: false, spans: [], values: new Set(), needles: [] };
  const named = field.type === "choice" && !field.isList ? findChoice(whole, field) : undefined;
  if (named !== undefined) return { ...condition, values: new Set([named]) };
  if (/^[-*–—]$/.test(whole)) {
    throw new Problem(`${quote(whole)} is no condition. For any value, leave the cell empty.`);
  }

  condition.isNegated = NEGATION.test(whole);
  const positive = whole.replace(condition.isNegated ? NEGATION : /^==?(?![<>]) ?/, "");
  const isContains = CONTAINS.test(positive);
  const text = positive.replace(CONTAINS, "");
  const isNumeric = field.type === "number" || field.type === "date";
  const all = isNumeric ? splitSpans(text).map((item) => ({ text: item, isQuoted: false })) : splitItems(text);
  if (all.length === 0) throw new Problem(`${quote(whole)} lacks a value.`);
  const items = all.filter((item) => (item.isQuoted ? fold(item.text) !== "" : !EMPTY.test(item.text)));
  condition.takesEmpty = items.length < all.length;
  if (items.length === 0) return condition;

  if (field.isList && !isContains) throw new Problem(`this field is a list. Write ${quote(`contains ${text}`)}.`);
  if (isContains && !field.isList && field.type !== "text") throw new Problem('"contains" is for text and lists.');
  if (isNumeric && !field.isList) {
    const texts = items.map((item) => item.text);
    return { ...condition, spans: readSpans(texts, field, numbers) };
  }
  const values = items.flatMap((item): Condition["needles"] => {
    if (isNumeric) return readNumbers(item.text, field, numbers, true);
    if (field.type === "choice") return [readChoice(item.text, field)];
    return [readText(item, condition.isNegated, isContains)];
  });
  return isContains ? { ...condition, needles: values } : { ...condition, values: new Set(values) };
}

/** An operator in the midst of a list would otherwise be text that nothing equals. */
function readText(item: { text: string; isQuoted: boolean }, isNegated: boolean, isContains: boolean): string {
  if (item.isQuoted) return fold(item.text);
  let text = isNegated ? item.text.replace(NEGATION, "") : item.text;
  if (isContains) text = text.replace(CONTAINS, "");
  if (NEGATION.test(text) || CONTAINS.test(text)) {
    throw new Problem(`${quote(item.text)} must begin its cell, and then holds for the whole list.`);
  }
  if (!isContains && /^[<>≤≥]|^[\d.,]+ ?\.\. ?[\d.,]+$/.test(text)) {
    throw new Problem(
      `${quote(text)} compares numbers, but this field is text. If it is plain text, put it in quotes.`,
    );
  }
  const fix = JOINED.test(text)
    ? "A list, which takes any one of its items, is written a, b"
    : !isContains && LOOKALIKES.find(([pattern]) => pattern.test(text))?.[1];
  if (fix) {
    throw new Problem(`${quote(text)} could be a condition or plain text. ${fix}. If it is text, put it in quotes.`);
  }
  return fold(text);
}

/** Undefined for an empty cell. */
export function readResult(cell: string, field: Field, numbers: NumberReader): unknown {
  refuseDamage(cell);
  if (tidy(cell) === "") return undefined;
  const read = (text: string): unknown[] => {
    if (field.type === "text") return [text];
    if (field.type === "choice") return [readChoice(text, field)];
    return readNumbers(tidy(text), field, numbers, field.isList).map((number) => toValue(number, field));
  };
  if (!field.isList) return read(cell)[0];
  const isNumeric = field.type === "number" || field.type === "date";
  return (isNumeric ? splitSpans(tidy(cell)) : splitItems(cell).map(({ text }) => text)).flatMap(read);
}

function readNumbers(text: string, field: Field, numbers: NumberReader, mayList: boolean): number[] {
  const read = field.type === "date" ? [readDay(text)] : numbers.read(text, { mayList, isInteger: field.isInteger });
  if (!read?.every((number) => number !== undefined)) throw notA(text, field);
  return read;
}
