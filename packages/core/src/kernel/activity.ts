import type { Clock } from "../ports/clock.ts";
import { Queue } from "../support/queue.ts";

/**
 * Counts the nodes in a part of a run that have work in hand, as opposed to waiting for a person, a message,
 * a timer or another node. Whoever hands work on enters before it leaves, so zero really means at rest.
 */
export abstract class Activity {
  count = 0;
  private readonly outer: Activity | undefined;

  constructor(outer: Activity | undefined) {
    this.outer = outer;
  }

  enter(): void {
    if (this.count++ > 0) return;
    this.outer?.enter();
    this.woke();
  }

  leave(): void {
    if (--this.count > 0) return;
    this.rested();
    this.outer?.leave();
  }

  protected abstract woke(): void;
  protected abstract rested(): void;
}

/** The whole run, which parks when it rests. */
export class RunActivity extends Activity {
  protected readonly rested: () => void;

  constructor(onRest: () => void) {
    super(undefined);
    this.rested = onRest;
  }

  protected woke(): void {}
}

/** A crash forgets at most this share of a timeout. */
const RECORD_EVERY = 1 / 8;

/** Holds a workflow or routine to its timeout, which runs only while something in it is active. */
export class Stopwatch extends Activity {
  private since = 0;
  private spentMs: number;
  private cancelTimer: (() => void) | undefined;
  private isStopped = false;
  private readonly limitMs: number;
  private readonly clock: Clock;
  private readonly listener: { onSpent(ms: number): void; onExpired(): void };

  constructor(
    outer: Activity,
    clock: Clock,
    time: { limitMs: number; spentMs: number },
    listener: Stopwatch["listener"],
  ) {
    super(outer);
    this.clock = clock;
    this.limitMs = time.limitMs;
    this.spentMs = time.spentMs;
    this.listener = listener;
  }

  stop(): void {
    this.isStopped = true;
    this.cancelTimer?.();
  }

  protected woke(): void {
    if (this.isStopped) return;
    this.since = this.clock.now();
    const stepMs = Math.min(this.limitMs - this.spentMs, Math.ceil(this.limitMs * RECORD_EVERY));
    this.cancelTimer = this.clock.setTimer(stepMs, () => {
      if (this.spentMs + this.clock.now() - this.since >= this.limitMs) return this.listener.onExpired();
      this.rested();
      this.woke();
    });
  }

  protected rested(): void {
    if (this.isStopped) return;
    this.cancelTimer?.();
    const ms = this.clock.now() - this.since;
    if (ms <= 0) return;
    this.spentMs += ms;
    this.listener.onSpent(this.spentMs);
  }
}

/** The slots of a map with a `concurrency`. */
export class Lanes {
  free: number;
  readonly queue = new Queue<Lane>();
  private readonly onFree: () => void;

  constructor(concurrency: number, onFree: () => void) {
    this.free = concurrency;
    this.onFree = onFree;
  }

  /** An item that woke up goes ahead of one that has not started. */
  release(): void {
    for (let lane = this.queue.shift(); lane; lane = this.queue.shift()) if (lane.offerSlot()) return;
    this.free++;
    this.onFree();
  }
}

/** One item of such a map. It holds a slot only while it is active, and its nodes start only while it holds one. */
export class Lane extends Activity {
  private hasSlot = false;
  private isQueued = false;
  private held: (() => void)[] = [];
  private readonly lanes: Lanes;
  private readonly outerLane: Lane | undefined;

  constructor(lanes: Lanes, outer: Activity, outerLane: Lane | undefined) {
    super(outer);
    this.lanes = lanes;
    this.outerLane = outerLane;
  }

  /** This lane or one around it, if it has no slot. */
  blocker(): Lane | undefined {
    return this.hasSlot ? this.outerLane?.blocker() : this;
  }

  whenAdmitted(resume: () => void): void {
    this.held.push(resume);
  }

  offerSlot(): boolean {
    this.isQueued = false;
    if (this.count === 0) return false;
    this.hasSlot = true;
    for (const resume of this.held.splice(0)) resume();
    return true;
  }

  protected woke(): void {
    if (this.isQueued) return;
    if (this.lanes.free > 0) {
      this.lanes.free--;
      this.offerSlot();
    } else {
      this.isQueued = true;
      this.lanes.queue.push(this);
    }
  }

  protected rested(): void {
    if (!this.hasSlot) return;
    this.hasSlot = false;
    this.lanes.release();
  }
}
