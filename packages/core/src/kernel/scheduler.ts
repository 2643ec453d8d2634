import type { Clock } from "../ports/clock.ts";
import { soon } from "../support/async.ts";
import { PriorityQueue, Queue } from "../support/queue.ts";
import type { Execution } from "./execution.ts";
import type { Node } from "./node.ts";

const SLICE_MS = 10;
/** For a fake clock, on which no time passes. */
const SLICE_NODES = 4096;
/** After this many starts, calls that answer at once get to end, so that the next ones find a free slot. */
const BURST_NODES = 16;

/** Nodes that answer at once chain through promises alone, and would starve timers, I/O and heartbeats. */
export class TimeSlice {
  private startedAt: number | undefined;
  private nodes = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Counts one node. All the runs of a runtime share a slice, as they share the event loop. */
  isSpent(): boolean {
    const now = this.clock.now();
    if (this.startedAt === undefined) {
      this.startedAt = now;
      this.nodes = 0;
      this.clock.defer(() => {
        this.startedAt = undefined;
      });
    }
    return ++this.nodes > SLICE_NODES || now - this.startedAt > SLICE_MS;
  }
}

/**
 * Decides what a run does next. A resumed run first catches up: it rebuilds all that the journal can answer, in
 * the journal's order, and only then starts new work. So a recorded failure or a changed routine is met first.
 */
export class Scheduler {
  isCatchingUp = false;
  private readonly ready = new PriorityQueue<Node>();
  private readonly replays = new Queue<Node>();
  private readonly outcomes = new PriorityQueue<{ deliver(): void; delivered?(): void }>();
  private isPumpDue = false;
  private isDelivering = false;
  /** Asynchronous work on recorded nodes, which may yet add outcomes that come before those in the queue. */
  private lookups = 0;
  /** Routines that have neither returned nor made a call to wait for. */
  private thinking = 0;
  private onCaughtUp: (() => void) | undefined;
  private readonly exec: Execution;

  constructor(exec: Execution) {
    this.exec = exec;
  }

  enqueue(node: Node): void {
    this.ready.push(node, node.priority);
    this.pumpSoon();
  }

  /** For a node whose start does nothing new. */
  replay(node: Node): void {
    this.replays.push(node);
    this.pumpSoon();
  }

  /**
   * Delivers outcomes by `seq`, each on its own turn of the event loop, live as on resume. A routine has then run
   * as far as one can take it before the next arrives, which makes a `Promise.race` come out the same every time.
   */
  inOrder(seq: number, deliver: () => void, delivered?: () => void): void {
    this.outcomes.push({ deliver, delivered }, -seq);
    this.deliverSoon();
  }

  lookUp(work: Promise<void>): void {
    this.lookups++;
    work.finally(() => {
      this.lookups--;
      this.deliverSoon();
    });
  }

  countThinking(change: 1 | -1): void {
    this.thinking += change;
    if (this.isCatchingUp) this.deliverSoon();
  }

  /** Holds new work from `rebuild` on, until `goOn`. */
  catchUp(rebuild: () => void): Promise<void> {
    this.isCatchingUp = true;
    return new Promise((resolve) => {
      this.onCaughtUp = resolve;
      rebuild();
      this.deliverSoon();
    });
  }

  goOn(): void {
    this.isCatchingUp = false;
    this.pumpSoon();
  }

  private pumpSoon(): void {
    if (this.isPumpDue) return;
    this.isPumpDue = true;
    soon(this.pump);
  }

  private readonly pump = (): void => {
    const { exec, ready, replays } = this;
    let started = 0;
    while (!exec.isHalted && (replays.size > 0 || (ready.size > 0 && !this.isCatchingUp))) {
      if (exec.host.slice.isSpent()) {
        exec.host.clock.defer(this.pump);
        return;
      }
      if (replays.size > 0) (replays.shift() as Node).run();
      else if (exec.journal.isBacklogged) {
        exec.journal.committed().then(this.pump);
        return;
      } else if (started++ === BURST_NODES) {
        soon(this.pump);
        return;
      } else this.admit(ready.shift() as Node);
    }
    this.isPumpDue = false;
  };

  private admit(node: Node): void {
    const lane = node.frame.lane?.blocker();
    if (lane) lane.whenAdmitted(() => this.enqueue(node));
    else node.run();
  }

  private deliverSoon(delivered?: () => void): void {
    if (this.isDelivering) return;
    this.isDelivering = true;
    this.exec.host.clock.defer(() => {
      delivered?.();
      this.isDelivering = false;
      this.deliverNext();
    });
  }

  private deliverNext(): void {
    if (this.exec.isHalted) this.onCaughtUp?.();
    else if (this.replays.size > 0) this.deliverSoon();
    else if (this.lookups === 0) {
      const outcome = this.outcomes.shift();
      if (outcome) {
        this.deliverSoon(outcome.delivered);
        outcome.deliver();
      } else if (this.thinking === 0) this.onCaughtUp?.();
    }
  }
}
