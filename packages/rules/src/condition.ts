import type { Field, Span } from "./fields.ts";
import { fold } from "./text.ts";

export const DAY_MS = 86_400_000;

/** What a cell asks of its field: any one of these or, if `isNegated`, none. */
export interface Condition {
  isNegated: boolean;
  takesEmpty: boolean;
  /** Numbers, and dates as days since 1970. */
  spans: Span[];
  values: Set<Comparable>;
  /** Parts of a text, or items of a list. */
  needles: Comparable[];
}

type Comparable = string | number | boolean;

/** A field's value in the form that conditions read. `undefined` is a missing value, and empty text or lists too. */
export type Fact = Comparable | Comparable[] | undefined;

/** For a value of another type than its field's, which only a policy can meet. */
export const MISFIT = Symbol("misfit");

export function factOf(value: unknown, field: Field): Fact | typeof MISFIT {
  if (value === undefined || value === null) return undefined;
  if (!field.isList) return comparable(value, field);
  if (!Array.isArray(value)) return MISFIT;
  const items = value.map((item) => comparable(item, field)).filter((item) => item !== undefined && item !== MISFIT);
  return value.length > 0 ? items : undefined;
}

function comparable(value: unknown, { type }: Field): Comparable | undefined | typeof MISFIT {
  if (type === "number") return typeof value === "number" || typeof value === "bigint" ? Number(value) : MISFIT;
  if (type === "text") return typeof value === "string" ? fold(value) || undefined : MISFIT;
  if (type === "choice") return typeof value === "object" ? MISFIT : (value as Comparable);
  const time = value instanceof Date || typeof value === "string" ? new Date(inUtc(value)).getTime() : Number.NaN;
  return Number.isNaN(time) ? MISFIT : Math.floor(time / DAY_MS);
}

/** A time without a zone would otherwise be read in the machine's. */
function inUtc(time: Date | string): Date | string {
  return typeof time === "string" && /T[\d:.]+$/.test(time) ? `${time}Z` : time;
}

export function holds(condition: Condition, fact: Fact): boolean {
  return isAmong(condition, fact) !== condition.isNegated;
}

function isAmong({ takesEmpty, spans, values, needles }: Condition, fact: Fact): boolean {
  if (fact === undefined) return takesEmpty;
  if (Array.isArray(fact)) return needles.some((needle) => fact.includes(needle));
  if (values.has(fact)) return true;
  if (typeof fact === "number") return spans.some((span) => isWithin(span, fact));
  return typeof fact === "string" && needles.some((needle) => fact.includes(needle as string));
}

export function isWithin({ from, to, hasFrom, hasTo }: Span, value: number): boolean {
  return (value > from || (hasFrom && value === from)) && (value < to || (hasTo && value === to));
}

/** A number or a day as its field's schema wants it. */
export function toValue(number: number, { type, native, hasTime }: Field): unknown {
  if (type !== "date") return native === "bigint" ? BigInt(number) : number;
  const date = new Date(number * DAY_MS);
  return native ? date : date.toISOString().slice(0, hasTime ? undefined : 10);
}
