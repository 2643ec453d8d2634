import { markdownTable } from "markdown-table";
import type { Result, Spread } from "./results.ts";

export const formatNumber = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

/** Markdown, so that it can go into the docs as it is. */
export function formatTable(results: Result[]): string {
  const engines = [...new Set(results.flatMap(({ costs }) => [...costs.keys()]))];
  return markdownTable([
    ["Case", "Unit", ...engines, "Against the best peer", "Target", "Result"],
    ...results.map((result) => [
      result.title,
      result.unit,
      ...engines.map((engine) => formatSpread(result.costs.get(engine))),
      formatLead(result),
      formatTarget(result),
      formatVerdict(result),
    ]),
  ]);
}

export function formatSpread(spread: Spread | undefined): string {
  if (!spread) return "";
  const { median, min, max } = spread;
  return min === max ? formatNumber(median) : `${formatNumber(median)} (${formatNumber(min)}–${formatNumber(max)})`;
}

function formatLead({ lead, isCount }: Result): string {
  if (!lead) return "";
  const { peer, times } = lead;
  const [better, worse] = isCount ? ["less", "MORE"] : ["faster", "SLOWER"];
  return `${times >= 1 ? `${formatNumber(times)}× ${better}` : `${formatNumber(1 / times)}× ${worse}`} than ${peer}`;
}

function formatTarget({ target, unit }: Result): string {
  switch (target.kind) {
    case "none":
      return "";
    case "faster":
      return `${target.times}× faster`;
    case "at-most":
      return `at most ${formatNumber(target.cost)} ${unit}`;
    case "scales":
      return `at most ${target.atMostTimes}× ${target.from}`;
  }
}

function formatVerdict({ target, isMet, growth }: Result): string {
  if (target.kind === "none") return "";
  if (isMet === undefined) return "not compared";
  return `${isMet ? "met" : "MISSED"}${growth === undefined ? "" : ` (${formatNumber(growth)}×)`}`;
}
