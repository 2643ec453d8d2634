import { DAY_MS } from "../condition.ts";
import type { Field } from "../fields.ts";
import { fold, listOf, quote } from "../text.ts";
import { Problem } from "./problem.ts";

/** What people type, and what spreadsheets save in their languages. */
const TRUTHS = new Map([
  ..."true yes y 1 是 真 wahr vrai verdadero verdadeiro vero waar".split(" ").map((word) => [word, true] as const),
  ..."false no n 0 否 假 falsch faux falso onwaar".split(" ").map((word) => [word, false] as const),
]);

const YEAR_FIRST = "Write it as in 2026-01-31, in a cell formatted as text.";
/** What spreadsheets make of 1-5 or 10-20: 5-Jan, Oct-20, 01. Mai, 1月5日, 1/5/26, 2026-01-05. */
const MADE_A_DATE = /^(?:\d\d?(?:-|\. )\p{L}{3}|\p{L}{3}[- ]\d\d|\d\d?月\d\d?日|\d+([-/.])\d\d?\1\d+)$/u;

export function findChoice(text: string, { choices = [] }: Field): string | number | boolean | undefined {
  const exact = choices.find((choice) => String(choice) === text);
  if (exact !== undefined) return exact;
  const folded = fold(text);
  const like = choices.filter((choice) => fold(String(choice)) === folded || choice === TRUTHS.get(folded));
  return like.length === 1 ? like[0] : undefined;
}

export function readChoice(text: string, field: Field): string | number | boolean {
  const choice = findChoice(text, field);
  if (choice === undefined) throw new Problem(`${quote(text)} is none of ${listOf(field.choices ?? [])}.`);
  return choice;
}

/** Days since 1970, or undefined if the text is no date. */
export function readDay(text: string): number | undefined {
  const [, year, month, day] = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(text) ?? [];
  if (year) return dayOf(year, month, day);
  const [, first, mark, second, last] = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(text) ?? [];
  if (!last) return undefined;
  const dayFirst = dayOf(last, second, first);
  const monthFirst = mark === "." ? undefined : dayOf(last, first, second);
  if (dayFirst === undefined || monthFirst === undefined || dayFirst === monthFirst) return dayFirst ?? monthFirst;
  throw new Problem(`${quote(text)} could have the day or the month first. ${YEAR_FIRST}`);
}

function dayOf(...parts: (string | undefined)[]): number | undefined {
  const [year, month, day] = parts.map(Number) as [number, number, number];
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / DAY_MS : undefined;
}

const ITEM =
  /\s*(?:(?:["“„「]([^"”“」]*)["”“」]|['‘]([^'’]*)['’])\s*(?=[,;|、，；\n]|$)|([^,;|、，；\n]*))[,;|、，；\n]?/gy;

/** The items of a list of texts. Quotes keep an item whole, and make it plain text. */
export function splitItems(text: string): { text: string; isQuoted: boolean }[] {
  return [...text.matchAll(ITEM)]
    .map(([, double, single, plain]) => ({
      text: double ?? single ?? plain?.trim() ?? "",
      isQuoted: plain === undefined,
    }))
    .filter((item) => item.text !== "" || item.isQuoted);
}

/** A comma between two digits is left to the reader of numbers. */
export const NUMBER_SEPARATOR = /[;|、\n]| or |(?<!\d),|,(?!\d)/i;

export function notA(text: string, { type, isInteger }: Field): Problem {
  if (type === "date") return new Problem(`${quote(text)} is no date. ${YEAR_FIRST}`);
  if (MADE_A_DATE.test(text)) {
    return new Problem(`${quote(text)} is a date. If the spreadsheet made it of a range, write that as in 1..5.`);
  }
  if (/\d ?%/.test(text)) return new Problem(`${quote(text)} could be a fraction or a percentage. Leave out the "%".`);
  return new Problem(`${quote(text)} is no ${isInteger ? "whole " : ""}number.`);
}
