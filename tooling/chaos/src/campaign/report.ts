import type { Outcome } from "./campaign.ts";
import type { Blow } from "./faults.ts";

const SHOWN_FINDINGS = 20;

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const number = (items: unknown[]) => items.length.toLocaleString("en");

export function describeBlow({ wave, victim, inFlight, takeoverMs, outageMs, besides = [] }: Blow): string {
  const facts = [
    `${victim ?? "PostgreSQL"} during the ${wave.aim.op} "${wave.aim.call}"`,
    `runs in flight: ${inFlight}`,
    outageMs !== undefined && `database away for ${seconds(outageMs)} (${wave.stopMode} stop)`,
    takeoverMs !== undefined && `taken over in ${seconds(takeoverMs)}`,
    ...besides,
  ];
  return `  ${wave.fault.padEnd(21)}${facts.filter(Boolean).join("; ")}`;
}

export function describeOutcome({
  blows,
  evidence: { orders, runs, entries },
  findings,
  polls,
  objects,
}: Outcome): string {
  const byStatus = Map.groupBy(runs.values(), ({ status }) => status);
  const changes = entries.filter(({ op }) => op === "write" || op === "undo");
  const effects = (op: string) => number(changes.filter((entry) => entry.op === op && entry.tookEffect));
  const reviews = [...orders.values()].filter(({ review }) => review !== "none");
  const lines = [
    "",
    `Runs       ${number([...orders])} accepted, ${number(reviews)} of them with an approval`,
    `Outcomes   ${[...byStatus].map(([status, some]) => `${number(some)} ${status}`).join(", ")}`,
    `Ledger     ${effects("write")} writes and ${effects("undo")} undos took effect; ` +
      `${number(changes.filter(({ tookEffect }) => !tookEffect))} repeats were dropped; ` +
      `${number(entries.filter(({ op }) => op === "reconcile"))} reconciles`,
    `Takeover   ${describeTakeovers(blows)}`,
    `Polls      ${polls.toLocaleString("en")} statuses read meanwhile`,
    ...(objects === undefined ? [] : [`S3         ${objects.toLocaleString("en")} objects before pruning`]),
    "",
  ];
  if (findings.length === 0) {
    lines.push("Passed: no run lost, no write doubled, and every run ended as it should or was blocked for a true");
    lines.push("doubt. The blocked ones were then settled from the ledger, and ended as they should.");
  } else {
    lines.push(`Failed, with ${number(findings)} findings:`);
    for (const { rule, subject, detail } of findings.slice(0, SHOWN_FINDINGS))
      lines.push(`  ${rule}: ${subject}: ${detail}`);
  }
  return lines.join("\n");
}

function describeTakeovers(blows: Blow[]): string {
  // A run waits for the database, and one with a large value also for S3.
  const times = blows
    .filter(({ outageMs, besides = [] }) => outageMs === undefined && !besides.some((blow) => blow.startsWith("S3")))
    .flatMap(({ takeoverMs }) => takeoverMs || []);
  if (times.length === 0) return "each met an outage too";
  return `${seconds(Math.min(...times))} to ${seconds(Math.max(...times))} without an outage (the promise is 10 s, given free slots)`;
}
