import { type Condition, type Fact, holds, isWithin, toValue } from "../condition.ts";
import type { Field, Span } from "../fields.ts";

/** Sorted, disjoint runs of an axis's points: from, to, from, to. Each `to` is just past its run. */
export type Runs = number[];

/** A column's values, cut down to one for each way in which its cells can treat a value. */
export interface Axis {
  size: number;
  runsOf(condition: Condition | undefined): Runs;
  /** A value that the schema would take. */
  example(point: number): unknown;
}

/** The most tests of a cell against a value that one column's `contains` may take. */
const MAX_TESTS = 30_000_000;

/** Undefined if the column has too many cases to list. */
export function axisOf(field: Field, conditions: Condition[]): Axis | undefined {
  const isNumeric = !field.isList && (field.type === "number" || field.type === "date");
  const facts: Fact[] | undefined = isNumeric ? numbersAmong(field, conditions) : textsAmong(field, conditions);
  if (!facts) return undefined;
  const filled = facts.length;
  const mayBeBlank = (field.type === "text" || field.isList) && conditions.some(({ takesEmpty }) => takesEmpty);
  if (field.isOptional || field.isNullable || mayBeBlank) facts.push(undefined);
  const size = facts.length;
  const points = new Map(facts.map((fact, point) => [fact, point]));

  function among(condition: Condition): [number, number][] {
    const { spans, values, needles, takesEmpty } = condition;
    const found = [...values, ...(takesEmpty ? [undefined] : [])].flatMap((value) => points.get(value) ?? []);
    const positive = { ...condition, isNegated: false };
    if (needles.length > 0)
      for (const [point, fact] of facts?.entries() ?? []) if (holds(positive, fact)) found.push(point);
    const runs = spans.map((span) => runWithin(span, facts as number[], filled));
    return [...runs, ...found.map((point): [number, number] => [point, point + 1])];
  }

  return {
    size,
    runsOf(condition) {
      if (!condition) return [0, size];
      const runs = merged(among(condition));
      return condition.isNegated ? merged(pairsOf([0, ...runs, size])) : runs;
    },
    example(point) {
      const fact = facts[point];
      if (fact === undefined) return blankOf(field);
      const present = (value: unknown) => (typeof value === "number" ? toValue(value, field) : value);
      return Array.isArray(fact) ? fact.map(present) : present(fact);
    },
  };
}

function blankOf({ isNullable, isOptional, isList }: Field): unknown {
  if (isNullable) return null;
  if (isOptional) return undefined;
  return isList ? [] : "";
}

/** Each limit that a cell or the schema names, and a number from each gap between them. */
function numbersAmong(field: Field, conditions: Condition[]): number[] {
  const ascending = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b);
  if (field.choices) return ascending(field.choices as number[]);
  const { bounds, isInteger } = field;
  const named = [bounds, ...conditions.flatMap(({ spans }) => spans)].flatMap(({ from, to }) => [from, to]);
  // Zod bounds every integer so, and such numbers make poor examples.
  const limits = ascending([0, ...named.filter((limit) => Math.abs(limit) < Number.MAX_SAFE_INTEGER)]);
  const between = limits.map((limit, at) => {
    const next = limits[at + 1] ?? Infinity;
    const whole = Math.floor(limit) + 1;
    return whole < next || isInteger ? whole : Number((limit / 2 + next / 2).toPrecision(15));
  });
  return ascending([Math.ceil(limits[0] as number) - 1, ...limits, ...between]).filter(
    (number) => isWithin(bounds, number) && (!isInteger || Number.isInteger(number)),
  );
}

/**
 * Each value that a cell names, and for `contains` the least values that hold one wanted part and any set of unwanted
 * ones. A value with more wanted parts only matches more rows, so it is no new gap and lets no new row come first.
 */
function textsAmong(field: Field, conditions: Condition[]): Fact[] | undefined {
  if (field.choices && !field.isList) return [...field.choices];
  const needlesOf = (isNegated: boolean) => [
    ...new Set(conditions.flatMap((condition) => (condition.isNegated === isNegated ? condition.needles : []))),
  ];
  const [wanted, unwanted] = [needlesOf(false), needlesOf(true)];
  const values = new Set(conditions.flatMap((condition) => [...condition.values]));
  const searches = conditions.reduce((sum, { needles }) => sum + needles.length, 0);
  const count = (wanted.length + 1) * 2 ** unwanted.length + values.size;
  if (count * searches > MAX_TESTS) return undefined;

  const sets = unwanted.reduce(
    (all, needle) => all.flatMap((set) => [set, [...set, needle]]),
    [[], ...wanted.map((needle) => [needle])],
  );
  const needles = [...wanted, ...unwanted];
  if (field.isList) return listsAmong(field, sets, needles);
  const mark = unusedMark(needles.join(""));
  const other = needles.some((needle) => "other".includes(needle as string)) ? mark : "other";
  const texts = sets.map((set) => {
    let text = set.join(mark) || other;
    while (values.has(text)) text += mark;
    return text;
  });
  return [...new Set([...values, ...texts])];
}

/** The first set is empty, and stands for a list of items that no cell names, where there are any. */
function listsAmong(field: Field, sets: Condition["needles"][], needles: Condition["needles"]): Fact[] {
  const named = new Set(needles);
  const spare = Array.from({ length: named.size + 1 }, (_, at) => (field.type === "text" ? `other ${at + 1}` : at + 1));
  const other = (field.choices ?? spare).find((item) => !named.has(item));
  return [other === undefined ? [] : [other], ...sets.slice(1)];
}

function unusedMark(text: string): string {
  let code = "·".charCodeAt(0);
  while (text.includes(String.fromCodePoint(code))) code = Math.max(code + 1, 0x2500);
  return String.fromCodePoint(code);
}

function runWithin({ from, to, hasFrom, hasTo }: Span, numbers: number[], length: number): [number, number] {
  const countBelow = (limit: number, orEqual: boolean) =>
    firstWhere(length, (at) => (numbers[at] as number) > limit || (!orEqual && numbers[at] === limit));
  return [countBelow(from, !hasFrom), countBelow(to, hasTo)];
}

/** Binary search. It gives `length` if `isPast` never holds. */
export function firstWhere(length: number, isPast: (at: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function pairsOf(runs: Runs): [number, number][] {
  return runs.flatMap((from, at): [number, number][] => (at % 2 === 0 ? [[from, runs[at + 1] as number]] : []));
}

function merged(pairs: [number, number][]): Runs {
  const runs: Runs = [];
  for (const [from, to] of pairs.sort(([a], [b]) => a - b)) {
    if (from >= to) continue;
    const end = runs.at(-1);
    if (end !== undefined && from <= end) runs[runs.length - 1] = Math.max(end, to);
    else runs.push(from, to);
  }
  return runs;
}
