import { PtcError } from "../errors.ts";
import type { Clock } from "../ports/clock.ts";
import { Queue } from "../support/queue.ts";
import type { CallLimits } from "../tasks/limits.ts";

const BREAK_MS = 30_000;

export interface Applicant {
  hasEnded(): boolean;
  grant(permit: Permit): void;
  refuse(error: PtcError): void;
}

export interface Permit {
  /** `isFault` is undefined if the attempt says nothing of the service's health. */
  release(outcome?: { isFault: boolean; retryAfterMs?: number }): void;
}

/** The limiters of one runtime, by the name of the tool or model. */
export class Limiters {
  private readonly byKey = new Map<string, Limiter>();
  private sweepAt = 1024;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  of(subject: string, limits: CallLimits, tenant: string | undefined): Limiter {
    const key = limits.perTenant ? `${subject}\n${tenant ?? ""}` : subject;
    let limiter = this.byKey.get(key);
    if (!limiter) {
      if (this.byKey.size >= this.sweepAt) this.sweep();
      limiter = new Limiter(subject, limits, this.clock);
      this.byKey.set(key, limiter);
    }
    return limiter;
  }

  close(): void {
    for (const limiter of this.byKey.values()) limiter.cancelTimer?.();
  }

  /** Tenants come and go. */
  private sweep(): void {
    for (const [key, limiter] of this.byKey) if (limiter.isIdle) this.byKey.delete(key);
    this.sweepAt = Math.max(1024, this.byKey.size * 2);
  }
}

/** One service's concurrency cap, rate and circuit breaker. */
export class Limiter {
  cancelTimer: (() => void) | undefined;
  private readonly line = new Queue<Applicant>();
  private inFlight = 0;
  private nextStartAt = 0;
  private faults = 0;
  private brokenUntil = 0;
  private isProbing = false;
  private readonly subject: string;
  private readonly limits: CallLimits;
  private readonly clock: Clock;

  constructor(subject: string, limits: CallLimits, clock: Clock) {
    this.subject = subject;
    this.limits = limits;
    this.clock = clock;
  }

  get isIdle(): boolean {
    return this.inFlight === 0 && this.line.size === 0 && this.faults === 0 && this.nextStartAt <= this.clock.now();
  }

  apply(applicant: Applicant): void {
    this.line.push(applicant);
    if (!this.cancelTimer) this.serveLine();
  }

  /** A timer for a line that everyone has left would keep the process alive. */
  dropEnded(): void {
    while (this.line.peek()?.hasEnded()) this.line.shift();
    if (this.line.size === 0) this.serveLine();
  }

  private serveLine(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    const { concurrency = Infinity, perSecond, breakAfter = Infinity } = this.limits;
    for (let applicant = this.line.peek(); applicant; applicant = this.line.peek()) {
      const now = this.clock.now();
      const isBroken = this.faults >= breakAfter;
      if (applicant.hasEnded()) this.line.shift();
      else if (isBroken && (now < this.brokenUntil || this.isProbing)) this.line.shift()?.refuse(this.refusal());
      else if (this.inFlight >= concurrency) return;
      else if (now < this.nextStartAt) {
        this.cancelTimer = this.clock.setTimer(Math.ceil(this.nextStartAt - now), () => this.serveLine());
        return;
      } else {
        this.inFlight++;
        this.isProbing ||= isBroken;
        if (perSecond) this.nextStartAt = now + 1000 / perSecond;
        this.line.shift()?.grant({ release: (outcome) => this.release(isBroken, outcome) });
      }
    }
  }

  private release(wasProbe: boolean, outcome: Parameters<Permit["release"]>[0]): void {
    const now = this.clock.now();
    this.inFlight--;
    if (wasProbe) this.isProbing = false;
    if (outcome) this.faults = outcome.isFault ? this.faults + 1 : 0;
    if (outcome?.isFault) this.brokenUntil = now + BREAK_MS;
    // The service asked for a pause, and it meant every caller.
    if (outcome?.retryAfterMs) this.nextStartAt = Math.max(this.nextStartAt, now + outcome.retryAfterMs);
    this.serveLine();
  }

  private refusal(): PtcError {
    return new PtcError(
      "circuit_open",
      `${this.subject} failed ${this.faults} times in a row, so it is left alone for ${BREAK_MS / 1000} s before one call tests it.`,
    );
  }
}
