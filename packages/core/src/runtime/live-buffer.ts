import { toLiveEvent } from "../journal/records.ts";
import type { JournalEvent, StoredLiveEvent } from "../ports/store.ts";
import { Queue } from "../support/queue.ts";
import type { LiveEvent } from "./types.ts";

const MAX_CHARACTERS = 1 << 20;
/** What an event weighs besides its content. */
const OVERHEAD = 100;

/** The live events that a reader has yet to take. What it gets of one attempt has no gap, and ends before the attempt does. */
export class LiveBuffer {
  private readonly waiting = new Queue<{ event: StoredLiveEvent; size: number }>();
  private size = 0;
  /** By path, the last attempt of which nothing more is passed on. */
  private readonly closed = new Map<string, number>();

  add(event: StoredLiveEvent): void {
    const { path, attempt } = event;
    if (attempt <= (this.closed.get(path) ?? 0)) return;
    if (this.size > MAX_CHARACTERS) {
      this.closed.set(path, attempt);
      return;
    }
    const size = OVERHEAD + (event.type === "text" ? event.text : JSON.stringify(event.chunk)).length;
    this.size += size;
    this.waiting.push({ event, size });
  }

  *take(): Generator<LiveEvent> {
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
      this.size -= next.size;
      yield toLiveEvent(next.event);
    }
  }

  /** Those that belong before this committed event. */
  *takeBefore(event: JournalEvent): Generator<LiveEvent> {
    if (event.type !== "attempt.failed" && event.type !== "node.succeeded" && event.type !== "node.cancelled") return;
    const attempt = event.type === "attempt.failed" ? event.attempt : Infinity;
    // Only up to the last of that attempt: what follows may be the next attempt's.
    let due = 0;
    for (const [index, { event: live }] of this.waiting.toArray().entries()) {
      if (live.path === event.path && live.attempt <= attempt) due = index + 1;
    }
    if (due > 0)
      for (const live of this.take()) {
        yield live;
        if (--due === 0) break;
      }
    if (event.type !== "node.cancelled")
      this.closed.set(event.path, Math.max(attempt, this.closed.get(event.path) ?? 0));
  }
}
