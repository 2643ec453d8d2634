import { PtcError } from "../errors.ts";
import type { Spend } from "../journal/events.ts";
import { Queue } from "../support/queue.ts";
import type { Bounds } from "../tasks/task.ts";

const MEASURES = ["tokens", "usd", "toolCalls"] as const;
/** Sums of dollars carry rounding errors. */
const TOLERANCE = 1e-9;

export interface Claimant {
  hasEnded(): boolean;
  /** The most that the attempt could use. */
  wanted: Spend;
  /** A smaller attempt that fits in what is left, if the call can be made smaller. */
  shrink?(left: Spend): Spend | undefined;
  grant(reserved: Spend): void;
  refuse(error: PtcError): void;
}

/**
 * A hard ceiling, shared with the budgets around it. An attempt reserves the most that it could use. One that does
 * not fit waits for those in flight, which usually use less than they reserved, and is refused once none is left.
 */
export class Budget {
  /** This one and those around it. */
  private readonly chain: Budget[];
  private readonly line = new Queue<{ claimant: Claimant; innermost: Budget }>();
  private inFlight = 0;
  private readonly task: string;
  private readonly limit: NonNullable<Bounds["budget"]>;
  private readonly spent: Spend;

  constructor(task: string, limit: Budget["limit"], spent: Spend, outer: Budget | undefined) {
    this.task = task;
    this.limit = limit;
    this.spent = { ...spent };
    this.chain = [this, ...(outer?.chain ?? [])];
  }

  caps(measure: keyof Spend): boolean {
    return this.chain.some(({ limit }) => limit[measure] !== undefined);
  }

  reserve(claimant: Claimant): void {
    this.decide(claimant)?.line.push({ claimant, innermost: this });
  }

  settle(reserved: Spend, used: Spend): void {
    for (const budget of this.chain) {
      budget.inFlight--;
      for (const measure of MEASURES) budget.spent[measure] += used[measure] - reserved[measure];
    }
    for (const budget of this.chain) budget.serveLine();
  }

  private serveLine(): void {
    for (let first = this.line.peek(); first; first = this.line.peek()) {
      const next = first.claimant.hasEnded() ? undefined : first.innermost.decide(first.claimant);
      if (next === this) return;
      this.line.shift();
      next?.line.push(first);
    }
  }

  /** Grants, refuses, or returns the budget whose attempts must end first. */
  private decide(claimant: Claimant): Budget | undefined {
    let reserved: Spend | undefined = claimant.wanted;
    const short = this.chain.filter((budget) => budget.exceededBy(claimant.wanted));
    const busy = short.find((budget) => budget.inFlight > 0);
    if (busy) return busy;
    if (short[0]) {
      reserved = claimant.shrink?.(this.left());
      if (!reserved) return void claimant.refuse(short[0].refusal(claimant.wanted));
    }
    for (const budget of this.chain) {
      budget.inFlight++;
      for (const measure of MEASURES) budget.spent[measure] += reserved[measure];
    }
    claimant.grant(reserved);
    return undefined;
  }

  private exceededBy(wanted: Spend): keyof Spend | undefined {
    return MEASURES.find(
      (key) => wanted[key] > 0 && this.spent[key] + wanted[key] > (this.limit[key] ?? Infinity) + TOLERANCE,
    );
  }

  private left(): Spend {
    const least = (key: keyof Spend) =>
      Math.min(...this.chain.map(({ limit, spent }) => (limit[key] ?? Infinity) - spent[key]));
    return { tokens: least("tokens"), usd: least("usd"), toolCalls: least("toolCalls") };
  }

  private refusal(wanted: Spend): PtcError {
    const measure = this.exceededBy(wanted) as keyof Spend;
    const [spent, needed] = [this.spent[measure], wanted[measure]].map((amount) => Number(amount.toFixed(6)));
    return new PtcError(
      "budget_exceeded",
      `The budget of "${this.task}" is ${this.limit[measure]} ${measure}; ${spent} are spent and this call could take ${needed}. Raise budget.${measure}${measure === "toolCalls" ? "" : ", or lower maxOutputTokens"}.`,
    );
  }
}
