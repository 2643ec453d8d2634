import { isWithin } from "../condition.ts";
import { EVERY_NUMBER, type Field, type Span } from "../fields.ts";
import { quote } from "../text.ts";
import type { NumberReader } from "./numbers.ts";
import { Problem } from "./problem.ts";
import { NUMBER_SEPARATOR, notA, readDay } from "./values.ts";

const COMPARISON = /^(<=|>=|=<|=>|[≤≦≥≧<>]) ?(.*)$/;
const INTERVAL = /^([[(]) ?(.+?) ?(?:\.\.|;|,(?!\d)) ?(.+?) ?([\])])$/;
/** With no other separator, its one comma is no decimal mark. */
const TIGHT_INTERVAL = /^([[(]) ?([^,]+),([^,]+?) ?([\])])$/;
const DASH = /(?<=.) ?(?:\.{2,3}|[-–—~〜到至]| to ) ?/gi;
/** Longer text is no range, and is not searched for one. */
const MAX_ITEM_LENGTH = 100;

/** The items of a cell of numbers or dates. An interval, as in `[10, 20)`, stays whole. */
export function splitSpans(text: string): string[] {
  const isOneInterval = text.length <= MAX_ITEM_LENGTH && /^[[(][^[\]()]*[\])]$/.test(text);
  return (isOneInterval ? [text] : text.split(NUMBER_SEPARATOR)).map((item) => item.trim()).filter(Boolean);
}

/** Reads values, comparisons and ranges, any one of which is enough. */
export function readSpans(items: string[], field: Field, numbers: NumberReader): Span[] {
  const readOne = (text: string) => (field.type === "date" ? readDay(text) : numbers.read(text)?.[0]);
  const mustRead = (text = "") => {
    const number = readOne(text.trim());
    if (number === undefined) throw notA(text, { ...field, isInteger: false });
    return number;
  };

  function comparison(text: string): Span | undefined {
    const [, sign, bound] = COMPARISON.exec(text) ?? [];
    if (!sign) return undefined;
    const isInclusive = /[=≤≦≥≧]/.test(sign);
    return /[<≤≦]/.test(sign)
      ? { ...EVERY_NUMBER, to: mustRead(bound), hasTo: isInclusive }
      : { ...EVERY_NUMBER, from: mustRead(bound), hasFrom: isInclusive };
  }

  function range(text: string): Span | undefined {
    if (text.length > MAX_ITEM_LENGTH) return undefined;
    const limits = text.split(/ and | ?&&? ?/i);
    if (limits.length === 2) {
      const [lower, upper] = limits
        .map(comparison)
        .sort((a, b) => Number(a?.to !== Infinity) - Number(b?.to !== Infinity));
      if (lower?.to === Infinity && upper?.from === -Infinity) return { ...lower, to: upper.to, hasTo: upper.hasTo };
      throw new Problem(`${quote(text)} needs a lower and an upper limit, as in >= 10 and < 20.`);
    }
    const [, open, from, to, close] = INTERVAL.exec(text) ?? TIGHT_INTERVAL.exec(text) ?? [];
    if (open) return { from: mustRead(from), to: mustRead(to), hasFrom: open === "[", hasTo: close === "]" };
    if (COMPARISON.test(text)) return comparison(text);
    if (/\d ?\+$/.test(text)) return comparison(`>= ${text.slice(0, -1)}`);
    for (const { index, 0: dash } of text.matchAll(DASH)) {
      const from = readOne(text.slice(0, index));
      const to = from === undefined ? undefined : readOne(text.slice(index + dash.length));
      if (from !== undefined && to !== undefined) return { from, to, hasFrom: true, hasTo: true };
    }
    return undefined;
  }

  const spans = items.flatMap((item): Span[] => {
    const values =
      field.type === "date" ? item.split(",").map(readDay) : numbers.read(item, { mayList: true, ...field });
    if (values?.every((value) => value !== undefined))
      return values.map((value) => ({ from: value, to: value, hasFrom: true, hasTo: true }));
    const span = range(item);
    if (!span) throw new Problem(`${notA(item, field).message} A cell holds a value, a list, a comparison or a range.`);
    if (!numbers.isLearning && span.from >= span.to && !isWithin(span, span.from))
      throw new Problem(`nothing is within ${quote(item)}. Put the lower limit first.`);
    return [span];
  });

  const above = spans.find(({ to }) => to === Infinity);
  const below = spans.find(({ from }) => from === -Infinity);
  if (!numbers.isLearning && above && below && above.from < below.to) {
    throw new Problem('a list means "or", so this one takes every value. For both limits, write >= 10 and < 20.');
  }
  return spans;
}
