import type { Result } from "./harness/simulate.ts";

/** What the cases came to, and in how many of them each thing happened. */
export class Tally {
  cases = 0;
  failures = 0;
  determined = 0;
  readonly reached: Record<string, number> = {};

  add({ plan, ledger, isDetermined }: Result): void {
    this.cases++;
    if (ledger.violations.length > 0) this.failures++;
    if (isDetermined) this.determined++;
    const seen = new Set<string>();
    for (const { how } of plan.restarts.slice(0, ledger.restarts)) seen.add(`restart ${how}`);
    for (const { fault } of ledger.attempts) if (fault) seen.add(`fault ${fault}`);
    for (const event of [...ledger.journals.values()].flat()) {
      seen.add(event.type);
      if (event.type === "node.started") seen.add(`kind ${event.kind}`);
      if (event.type === "node.settled") seen.add(`settled by ${event.by}`);
      if ("error" in event && event.error) seen.add(`error ${event.error.code}`);
    }
    for (const name of seen) this.reached[name] = (this.reached[name] ?? 0) + 1;
  }
}
