import { inspect } from "node:util";
import type { Result } from "./harness/simulate.ts";

/** All that it takes to understand a failed case. */
export function report({ plan, ledger }: Result): string {
  const withoutAbsent: unknown = JSON.parse(
    JSON.stringify(plan, (_, value) => (Array.isArray(value) && value.length === 0 ? undefined : value)),
  );
  const journals = [...ledger.journals].flatMap(([runId, journal]) => [
    `\nJournal of ${runId}:`,
    ...journal.map(({ seq, at, type, ...fields }) => `  ${seq} (${at} ms) ${type} ${JSON.stringify(fields)}`),
  ]);
  return [
    `Seed ${plan.seed} breaks:`,
    ...[...new Set(ledger.violations)].map((violation) => `  ${violation}`),
    `\nCase: ${inspect(withoutAbsent, { depth: null, breakLength: 200, compact: 12 })}`,
    ...journals,
    "\nOutside PTC:",
    ...ledger.notes.map((note) => `  ${note}`),
  ].join("\n");
}

export function brokenRule({ ledger }: Result): string | undefined {
  return ledger.violations[0]?.split(":")[0];
}
