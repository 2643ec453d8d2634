import { PtcError } from "../errors.ts";
import type { LimitChange, LimitRecord, StoreSession } from "../ports/store.ts";
import type { CallLimits } from "../tasks/limits.ts";
import { type Applicant, LimitLine, type Patience } from "./limit-line.ts";
import {
  DEFAULT_BREAK_MS,
  expiryOf,
  forget,
  holdersOf,
  type LimitState,
  type Outcome,
  type Report,
  type Ruling,
  rule,
} from "./limit-rules.ts";

const STORE_RETRY_MS = 500;
/** One slow answer is remembered for some dozens of exchanges. */
const LAG_DECAY = 0.9;

interface Surroundings extends Patience {
  store: StoreSession;
}

/** The limiters of one runtime, by the name of the tool or model. */
export class Limiters {
  private readonly byKey = new Map<string, Limiter>();
  private sweepAt = 1024;
  private readonly around: Surroundings;

  constructor(around: Surroundings) {
    this.around = around;
  }

  of(subject: string, limits: CallLimits, tenant: string | undefined): Limiter {
    const key = JSON.stringify(limits.perTenant ? [subject, tenant ?? null] : [subject]);
    let limiter = this.byKey.get(key);
    if (!limiter) {
      if (this.byKey.size >= this.sweepAt) this.sweep();
      limiter = new Limiter(key, subject, limits, this.around);
      this.byKey.set(key, limiter);
    }
    return limiter;
  }

  /** Resolves once the store has heard how the last calls went, which the next process must know. */
  async close(): Promise<void> {
    await Promise.all([...this.byKey.values()].map((limiter) => limiter.close()));
  }

  /** Tenants come and go. */
  private sweep(): void {
    for (const [key, limiter] of this.byKey) if (limiter.isIdle) this.byKey.delete(key);
    this.sweepAt = Math.max(1024, this.byKey.size * 2);
  }
}

/**
 * This process's part in one service's limits. It applies the rules to the record as it last saw it, and acts on the
 * result only if the store still had that record. One such exchange carries all that has happened since the last, and
 * none holds a lock that a frozen process could keep.
 */
export class Limiter {
  private readonly line: LimitLine;
  /** Permits, with those that wait for their start. */
  private held = 0;
  private probes = 0;
  /** The timers of those that wait for their start. */
  private readonly booked = new Set<() => void>();
  private readonly outcomes: Report["outcomes"] = [];
  private known: LimitRecord | undefined;
  /** How far the store's clock is ahead of this one. */
  private skewMs = 0;
  private lagMs = 0;
  private exchanging: Promise<void> | undefined;
  private hasNews = false;
  private cancelTimer: (() => void) | undefined;
  private isClosed = false;
  private readonly key: string;
  private readonly subject: string;
  private readonly limits: CallLimits;
  private readonly around: Surroundings;

  constructor(key: string, subject: string, limits: CallLimits, around: Surroundings) {
    this.key = key;
    this.subject = subject;
    this.limits = limits;
    this.around = around;
    this.line = new LimitLine(around);
  }

  get isIdle(): boolean {
    return this.held === 0 && this.line.size === 0 && !this.exchanging && !this.cancelTimer;
  }

  /** Returns the function that withdraws it. */
  apply(applicant: Applicant): () => void {
    const isBehindOthers = this.wanted > 0 && !this.exchanging;
    this.line.add(applicant);
    if (!isBehindOthers) this.report();
    return () => {
      if (this.line.remove(applicant) && this.line.size === 0) this.report();
    };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancelTimer?.();
    await this.exchanging;
    for (const cancel of this.booked) cancel();
  }

  private get wanted(): number {
    return Math.max(0, this.line.size - this.booked.size);
  }

  private report(): void {
    if (this.isClosed) return;
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    this.hasNews = true;
    this.exchanging ??= this.exchangeAll();
  }

  private reportAt(time: number): void {
    const { clock } = this.around;
    if (this.isClosed || this.hasNews) return;
    this.cancelTimer = clock.setTimer(Math.ceil(time - clock.now()), () => this.report());
  }

  private async exchangeAll(): Promise<void> {
    // Calls that become ready together share an exchange.
    await undefined;
    try {
      while (this.hasNews) {
        this.hasNews = false;
        await this.exchange();
      }
    } catch (thrown) {
      this.hasNews = false;
      const isAway = thrown instanceof PtcError && thrown.code === "store_unavailable";
      if (isAway) this.reportAt(this.around.clock.now() + STORE_RETRY_MS);
      else this.line.dismissAll((applicant) => applicant.refuse(thrown));
    }
    this.exchanging = undefined;
  }

  private async exchange(): Promise<void> {
    const { self, value: from, gone } = this.known ?? (await this.swap(undefined));
    const { limits, held, wanted, lagMs } = this;
    const state: LimitState = from === undefined ? { shares: {} } : JSON.parse(from);
    for (const holder of gone) if (holder !== self) forget(state, holder);
    const outcomes = [...this.outcomes];
    const now = Math.floor(this.around.clock.now() + this.skewMs);
    const ruling = rule(state, { self, held, isProbing: this.probes > 0, wanted, lagMs, outcomes }, limits, now);

    const to = JSON.stringify(state);
    const change =
      to === from ? undefined : { from, to, holders: holdersOf(state), keepUntil: expiryOf(state, limits) };
    const record = await this.swap(change);
    const isAccepted = change ? record.isSwapped : record.value === from;
    if (!isAccepted || record.gone.some((holder) => holder !== self)) this.hasNews = true;
    if (!isAccepted) return;
    this.outcomes.splice(0, outcomes.length);
    this.follow(ruling, state);
  }

  private async swap(change: LimitChange | undefined): Promise<LimitRecord> {
    const { store, clock } = this.around;
    const sentAt = clock.now();
    const record = await store.swapLimit(this.key, change);
    // The store read its clock at some time in between, and a slow answer says no more than that.
    this.skewMs = Math.min(Math.max(this.skewMs, record.now - clock.now()), record.now - sentAt);
    this.lagMs = Math.max(clock.now() - sentAt, this.lagMs * LAG_DECAY);
    this.known = record;
    return record;
  }

  private follow({ starts, isProbe = false, isRefused, askAgainAt }: Ruling, { faults }: LimitState): void {
    const { line, skewMs } = this;
    const { clock, parkAfterMs } = this.around;
    for (const at of starts) this.book(at - skewMs, isProbe);
    if (isRefused) {
      const seconds = (this.limits.breakMs ?? DEFAULT_BREAK_MS) / 1000;
      const message = `${this.subject} failed ${faults} times in a row, so it is left alone for ${seconds} s before one call tests it.`;
      line.dismissAll((applicant) => applicant.refuse(new PtcError("circuit_open", message)));
    } else if (askAgainAt !== undefined) {
      const until = Math.min(8e15, Math.ceil(askAgainAt - skewMs));
      if (until - clock.now() <= parkAfterMs || this.booked.size > 0) this.reportAt(until);
      else {
        line.dismissAll((applicant) => applicant.defer(until));
        this.hasNews = true;
      }
    }
  }

  /** Who gets the permit is decided at its start, since callers may leave meanwhile. */
  private book(at: number, isProbe: boolean): void {
    const { clock } = this.around;
    this.held++;
    if (isProbe) this.probes++;
    const release = (outcome?: Outcome) => {
      this.held--;
      if (isProbe) this.probes--;
      if (outcome) this.outcomes.push({ ...outcome, wasProbe: isProbe });
      this.report();
    };
    const start = () => {
      if (!this.line.grant({ release })) release();
    };
    if (at <= clock.now()) {
      start();
      return;
    }
    const cancel = clock.setTimer(Math.ceil(at - clock.now()), () => {
      this.booked.delete(cancel);
      start();
      // Those behind it may have a long wait, and can be sent away now that it has left the line.
      if (this.booked.size === 0 && this.line.size > 0) this.report();
    });
    this.booked.add(cancel);
  }
}
