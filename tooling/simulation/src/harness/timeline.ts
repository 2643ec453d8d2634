import type { Clock } from "@ptc/core";

interface Timer {
  at: number;
  owner: OwnedClock;
  fire(): void;
}

/** Simulated time. It jumps from one timer to the next, and timers of the same moment fire in the order they were set. */
export class Timeline {
  now = 0;
  private timers: Timer[] = [];
  readonly clock = new OwnedClock(this);

  add(timer: Timer): () => void {
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => this.remove((other) => other === timer);
  }

  remove(matches: (timer: Timer) => boolean): void {
    this.timers = this.timers.filter((timer) => !matches(timer));
  }

  /** Whether all that is due now has happened. */
  get isBetweenMoments(): boolean {
    return this.timers[0]?.at !== this.now;
  }

  timersOf(owner: OwnedClock): number {
    return this.timers.filter((timer) => timer.owner === owner).length;
  }

  /** False if no timer is left. */
  fireNext(): boolean {
    const timer = this.timers.shift();
    if (!timer) return false;
    this.now = timer.at;
    timer.fire();
    return true;
  }

  /** With no time to wait, it takes no turn of the event loop either. */
  async sleep(ms: number): Promise<void> {
    if (ms > 0) await new Promise<void>((wake) => this.clock.setTimer(ms, wake));
  }
}

/** One party's view of the timeline, so that its timers can be counted, and die with it. */
export class OwnedClock implements Clock {
  private isStopped = false;
  private readonly timeline: Timeline;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  now(): number {
    return this.timeline.now;
  }

  setTimer(ms: number, fire: () => void): () => void {
    if (this.isStopped) return () => {};
    return this.timeline.add({ at: this.now() + Math.max(0, ms), owner: this, fire });
  }

  defer(next: () => void): void {
    this.setTimer(0, next);
  }

  stop(): void {
    this.isStopped = true;
    this.timeline.remove(({ owner }) => owner === this);
  }
}

export const forever = (): Promise<never> => new Promise(() => {});
