import type { Clock } from "../ports/clock.ts";
import type { Appended, Commit, Lease, Release } from "../ports/store.ts";
import { soon } from "../support/async.ts";
import type { Entry } from "./entry.ts";
import type { EventBody, JournalEvent } from "./events.ts";
import type { RunState } from "./state.ts";

export interface WriterListener {
  onCommitted(commit: Commit, appended: Appended): void;
  /** Nothing more can be committed: the lease is lost, the id is taken, or the store threw. */
  onRefused(reason: "lost" | "exists" | { thrown: unknown }): void;
}

/** Reads may run this far ahead of a slow or absent database before the run waits for it. */
const MAX_UNCOMMITTED = 10_000;

interface Deferred {
  work: (() => void) | undefined;
}

/** Many short runs can end within one turn of the event loop. Each takes its work back, or the turn would keep them all. */
function defer(clock: Clock, work: () => void): Deferred {
  const deferred: Deferred = { work };
  clock.defer(() => deferred.work?.());
  return deferred;
}

/** Applies each event to the state at once, and commits them behind it in batches, one batch at a time. */
export class JournalWriter {
  private events: JournalEvent[] = [];
  private consumed: string[] = [];
  private release: Release | undefined;
  private waiters: (() => void)[] = [];
  /** Those who wait for the batch in flight, while there is one. */
  private inFlight: (() => void)[] | undefined;
  private deferred: Deferred | undefined;
  private isSealed = false;
  private readonly state: RunState;
  private readonly lease: Lease;
  private readonly clock: Clock;
  private readonly listener: WriterListener;

  constructor(state: RunState, lease: Lease, clock: Clock, listener: WriterListener) {
    this.state = state;
    this.lease = lease;
    this.clock = clock;
    this.listener = listener;
  }

  get isBacklogged(): boolean {
    return this.events.length >= MAX_UNCOMMITTED;
  }

  record(body: EventBody, known?: Entry): Entry {
    const event = body as JournalEvent;
    event.seq = this.state.seq + 1;
    event.at = this.clock.now();
    const entry = this.state.apply(event, known);
    this.enqueue(event);
    return entry;
  }

  /** For an event that the state already has. */
  enqueue(event: JournalEvent): void {
    if (this.isSealed) return;
    this.events.push(event);
    this.flushLater();
  }

  consume(signalId: string): void {
    this.consumed.push(signalId);
    this.flushLater();
  }

  /** Resolves once all that has been recorded is committed; never, if it cannot be. */
  committed(): Promise<void> {
    return new Promise((resolve) => {
      if (this.isSealed) return;
      if (this.events.length > 0) {
        if (this.waiters.push(resolve) === 1) soon(this.flush);
      } else if (this.inFlight) this.inFlight.push(resolve);
      else resolve();
    });
  }

  /** Commits the rest and gives the run up. */
  finish(release: Release): void {
    this.isSealed = true;
    this.release = release;
    if (this.deferred) this.deferred.work = undefined;
    this.flush();
  }

  /** Drops what is not committed. */
  abandon(): void {
    this.isSealed = true;
    this.events = [];
    this.consumed = [];
    this.release = undefined;
  }

  /** Nobody waits for these events, so all that happens in this turn of the event loop can share their commit. */
  private flushLater(): void {
    this.deferred ??= defer(this.clock, () => {
      this.deferred = undefined;
      this.flush();
    });
  }

  private readonly flush = (): void => {
    if (this.inFlight || (this.events.length === 0 && this.consumed.length === 0 && !this.release)) return;
    const commit = this.takeCommit();
    const waiters = this.waiters;
    this.inFlight = waiters;
    this.waiters = [];
    this.lease.append(commit).then(
      (appended) => {
        this.inFlight = undefined;
        if (typeof appended === "string") return this.listener.onRefused(appended);
        this.listener.onCommitted(commit, appended);
        for (const resolve of waiters) resolve();
        if (this.waiters.length > 0 || this.release) this.flush();
        else if (this.events.length > 0 || this.consumed.length > 0) this.flushLater();
      },
      (thrown) => this.listener.onRefused({ thrown }),
    );
  };

  private takeCommit(): Commit {
    const { events, consumed, release } = this;
    const usage = { ...this.state.usage };
    const commit: Commit = { events, consumed, opened: [], withdrawn: [], usage, progressed: false, release };
    for (const event of events) {
      if (event.type === "node.succeeded" || event.type === "node.failed" || event.type === "node.undone") {
        commit.progressed = true;
      } else if (event.type === "approval.withdrawn") commit.withdrawn.push(event.approval);
      else if (event.type === "approval.requested") {
        const { approval: id, path, title, value: show, editSchema, at: requestedAt, until: expiresAt } = event;
        commit.opened.push({ id, path, title, show, editSchema, requestedAt, expiresAt });
      }
    }
    this.events = [];
    this.consumed = [];
    this.release = undefined;
    return commit;
  }
}
