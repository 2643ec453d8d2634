import type { RuleFinding } from "@ptc/core";
import { assemble } from "../fields.ts";
import type { Column, Row, Table } from "../table.ts";
import { quote, show } from "../text.ts";
import { type Axis, axisOf } from "./axis.ts";
import { boxAround, type Region, reaches, Search } from "./search.ts";

/** A step is one cell held against one box. */
const STEPS = 20_000_000;
const STEPS_FOR_ONE_ROW = 200_000;
const MAX_GAPS = 3;
const MAX_EXPLAINED = 200;

/** Every finding is true. Where the search gives up, one that is "incomplete" says so. */
export function findingsOf(table: Table, { reportsGaps = true } = {}): RuleFinding[] {
  const axes: Axis[] = [];
  for (const [at, { name, field }] of table.conditions.entries()) {
    const axis = axisOf(
      field,
      table.rows.flatMap(({ conditions }) => conditions[at] ?? []),
    );
    if (!axis) return [incomplete(table, `its column ${quote(name)} has too many cases of "contains"`)];
    axes.push(axis);
  }
  const regions = table.rows.map(({ conditions }) => axes.map((axis, at) => axis.runsOf(conditions[at])));
  const everything = boxAround(axes.map(({ size }) => [0, size]));
  const search = new Search();

  const undecided = new Set<Region>();
  if (!search.findWinners(everything, regions, { steps: STEPS })) {
    let left = STEPS;
    for (const [at, region] of regions.entries()) {
      if (search.winners.has(region)) continue;
      const steps = Math.min(left, STEPS_FOR_ONE_ROW + 4 * at * axes.length);
      const allowance = { steps };
      if (left <= 0 || !search.findWinners(boxAround(region), regions.slice(0, at + 1), allowance))
        undecided.add(region);
      left -= steps - allowance.steps;
    }
  }
  const losers = regions.flatMap((region, at) => (search.winners.has(region) || undecided.has(region) ? [] : at));
  const findings = losers.map((at, count) => unreachable(table, regions, at, count < MAX_EXPLAINED));
  const unknown = [...undecided].filter((region) => !search.winners.has(region)).length;
  if (unknown > 0) findings.push(incomplete(table, `it is not known whether ${unknown} of its rows can match`));

  if (reportsGaps && !search.findGaps(everything, regions, { steps: STEPS }, MAX_GAPS)) {
    findings.push(
      incomplete(table, "there may be inputs that no row covers. A last row without conditions rules that out"),
    );
  }
  return [...findings, ...search.gaps.map((point) => uncovered(table, axes, point))];
}

function unreachable({ name, rows, conditions }: Table, regions: Region[], at: number, explains: boolean): RuleFinding {
  const region = regions[at] as Region;
  const impossible = conditions.find((_, axis) => region[axis]?.length === 0);
  const box = boxAround(region);
  const earlier = explains ? rows.filter((_, other) => other < at && reaches(regions[other] as Region, box)) : [];
  const numbers = earlier.map(({ number }) => number);
  let why = numbers.length === 1 ? `row ${numbers[0]} takes all its inputs first` : "earlier rows take all its inputs";
  if (numbers.length > 1 && numbers.length <= 5) why += ` (see rows ${numbers.join(", ")})`;
  if (impossible) why = `no valid input fits its ${quote(impossible.name)}`;
  const row = (rows[at] as Row).number;
  return { code: "unreachable", row, message: `Row ${row} of the table "${name}" can never match: ${why}.` };
}

function uncovered({ name, conditions }: Table, axes: Axis[], point: number[]): RuleFinding {
  const parts = axes.map((axis, at) => [(conditions[at] as Column).field, axis.example(point[at] as number)] as const);
  const example = assemble(parts.filter(([, value]) => value !== undefined));
  return { code: "uncovered", example, message: `No row of the table "${name}" covers ${show(example)}.` };
}

function incomplete({ name }: Table, why: string): RuleFinding {
  return { code: "incomplete", message: `The table "${name}" is too intricate to check in full: ${why}.` };
}
