import { markdownTable } from "markdown-table";
import { type Cost, type Measured, sum } from "./measure.ts";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 }).format;
const short = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

const tokensOf = (costs: Cost[]) => sum(costs.map(({ input, output }) => input + output));

/** Two tables of Markdown, so that they can go into the docs as they are. Each figure is the mean for one request. */
export function formatTables(rows: Measured[]): string {
  const ways = ["PTC", "Parallel loop", "One call a turn"];
  const means = (row: Measured, total: (costs: Cost[]) => number, format: typeof whole) =>
    [row.ptc, row.parallel, row.serial].map((costs) => format(total(costs) / costs.length));
  const of = (field: keyof Cost) => (costs: Cost[]) => sum(costs.map((cost) => cost[field]));

  const tokens = rows.map((row) => [
    row.title,
    String(row.jobs.length),
    ...means(row, tokensOf, whole),
    formatRatio(ratio(row, "parallel")),
    formatRatio(ratio(row, "serial")),
    formatTarget(row),
  ]);
  const trips = rows.map((row) => [
    row.title,
    means(row, of("calls"), short).join(" / "),
    means(row, of("output"), whole).join(" / "),
    means(row, of("ms"), whole).join(" / "),
  ]);
  return [
    [["Tokens", "Requests", ...ways, "Against parallel", "Against one a turn", "Target"], ...tokens],
    [[ways.join(" / "), "Model calls", "Output tokens", "Milliseconds"], ...trips],
  ]
    .map((table) => markdownTable(table, { alignDelimiters: false }))
    .join("\n\n");
}

function ratio(row: Measured, baseline: "parallel" | "serial"): number {
  return tokensOf(row[baseline]) / tokensOf(row.ptc);
}

function formatRatio(times: number): string {
  return times >= 1 ? `${short(times)}× fewer` : `${short(1 / times)}× MORE`;
}

function formatTarget(row: Measured): string {
  const { parallel, serial, callsAtMost } = row.target ?? {};
  const verdict = (target: string, isMet: boolean) => `${target}: ${isMet ? "met" : "MISSED"}`;
  return [
    parallel && verdict(`${parallel}×`, ratio(row, "parallel") >= parallel),
    serial && verdict(`${serial}× against one a turn`, ratio(row, "serial") >= serial),
    callsAtMost &&
      verdict(
        `at most ${callsAtMost} model calls`,
        row.ptc.every(({ calls }) => calls <= callsAtMost),
      ),
  ]
    .filter(Boolean)
    .join("; ");
}
