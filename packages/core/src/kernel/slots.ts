import { PriorityQueue } from "../support/queue.ts";

/** A call in line for something. It returns false if it has ended meanwhile and takes nothing. */
export type Taker = () => boolean;

/** Caps how many calls of a run execute at once. */
export class Slots {
  private free: number;
  private readonly line = new PriorityQueue<Taker>();

  constructor(size: number) {
    this.free = size;
  }

  tryTake(): boolean {
    if (this.free === 0) return false;
    this.free--;
    return true;
  }

  waitInLine(take: Taker, priority: number): void {
    this.line.push(take, priority);
  }

  release(): void {
    for (let take = this.line.shift(); take; take = this.line.shift()) if (take()) return;
    this.free++;
  }
}
