import type { Clock } from "../ports/clock.ts";
import type { NewRun } from "../ports/store.ts";
import { FairQueue } from "../support/fair-queue.ts";
import type { Outcome } from "./limit-rules.ts";

/** Exactly one of its methods is called, unless it withdraws. */
export interface Applicant {
  run: NewRun;
  grant(permit: Permit): void;
  refuse(error: unknown): void;
  /** The wait is too long to hold a run for. It is to apply again at this time. */
  defer(until: number): void;
}

export interface Permit {
  /** There is no outcome if the attempt says nothing of the service's health. */
  release(outcome?: Outcome): void;
}

export interface Patience {
  clock: Clock;
  random(): number;
  parkAfterMs: number;
}

const CHECKS_PER_WAIT = 10;

/** The calls of one process that wait for one service. Tenants take turns. */
export class LimitLine {
  /** Since when each has waited. */
  private readonly waiting = new Map<Applicant, number>();
  /** One that is no longer among `waiting` is passed over. */
  private order = new FairQueue<Applicant>();
  private readonly served = new WeakMap<NewRun, { inFlight: number; at: number }>();
  private cancelCheck: (() => void) | undefined;
  private readonly patience: Patience;

  constructor(patience: Patience) {
    this.patience = patience;
  }

  get size(): number {
    return this.waiting.size;
  }

  add(applicant: Applicant): void {
    this.waiting.set(applicant, this.patience.clock.now());
    this.order.push(applicant, applicant.run.tenant);
    this.checkLater();
  }

  remove(applicant: Applicant): boolean {
    if (!this.waiting.delete(applicant)) return false;
    if (this.waiting.size > 0) return true;
    // A timer for a line that everyone has left would keep the process alive.
    this.cancelCheck?.();
    this.cancelCheck = undefined;
    this.order = new FairQueue();
    return true;
  }

  /** False if nobody waits. */
  grant(permit: Permit): boolean {
    let applicant = this.order.shift();
    while (applicant && !this.remove(applicant)) applicant = this.order.shift();
    if (!applicant) return false;
    const served = this.served.get(applicant.run) ?? { inFlight: 0, at: 0 };
    this.served.set(applicant.run, served);
    served.inFlight++;
    applicant.grant({
      release: (outcome) => {
        served.inFlight--;
        served.at = this.patience.clock.now();
        permit.release(outcome);
      },
    });
    return true;
  }

  dismissAll(tell: (applicant: Applicant) => void): void {
    for (const applicant of [...this.waiting.keys()]) if (this.remove(applicant)) tell(applicant);
  }

  private checkLater(): void {
    const { clock, parkAfterMs } = this.patience;
    if (this.waiting.size === 0 || parkAfterMs === Infinity) return;
    this.cancelCheck ??= clock.setTimer(Math.ceil(parkAfterMs / CHECKS_PER_WAIT), () => this.deferOverdue());
  }

  /** A run that is being served cannot park, so its other calls keep their places. */
  private deferOverdue(): void {
    const { clock, random, parkAfterMs } = this.patience;
    const now = clock.now();
    this.cancelCheck = undefined;
    for (const [applicant, since] of this.waiting) {
      if (now - since < parkAfterMs) break;
      const served = this.served.get(applicant.run);
      if (served && (served.inFlight > 0 || now - served.at < parkAfterMs)) continue;
      this.remove(applicant);
      // Spread out, so that someone is back in line whenever a slot comes free.
      applicant.defer(Math.ceil(now + parkAfterMs * (0.1 + 0.4 * random())));
    }
    this.checkLater();
  }
}
