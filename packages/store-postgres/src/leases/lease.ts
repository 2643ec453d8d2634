import { setTimeout as sleep } from "node:timers/promises";
import type { Appended, Commit, Lease, Signal, StoredLiveEvent } from "@ptc/core/store";
import { isUnavailable } from "../connection/faults.ts";
import { type CommitRow, type Position, toCommitRow } from "../format/commit.ts";
import type { Owner } from "./owner.ts";

const MAX_PAUSE_MS = 500;

type Listener = Parameters<Lease["listen"]>[0];

export class PostgresLease implements Lease {
  readonly position: Position;
  /** While this is set, the run's absence from its owner's list is no news. */
  isReleasing = false;
  private isOver = false;
  private isLost = false;
  private listener: Listener | undefined;
  private unheard: Signal[] | undefined;
  private readonly owner: Owner;

  constructor(owner: Owner, position: Position) {
    this.owner = owner;
    this.position = position;
  }

  async append(commit: Commit): Promise<Appended | "lost" | "exists"> {
    if (this.isOver) return "lost";
    const { owner, position } = this;
    try {
      this.isReleasing = commit.release !== undefined;
      const row = toCommitRow(position, commit);
      const appended = await owner.track(this.commit(row));
      if (appended === "lost") this.lose();
      else if (appended === "exists" || this.isReleasing) this.end();
      if (typeof appended === "string") return appended;

      position.seq = row.seq;
      position.at = commit.events.at(-1)?.at ?? position.at;
      for (const id in row.blobs) position.blobs = (position.blobs ?? new Set()).add(id);
      owner.shared.hints.changed(position.run.id);
      if (appended.status === "queued") owner.shared.hints.due();
      return appended;
    } catch (thrown) {
      this.end();
      throw thrown;
    }
  }

  listen(listener: Listener): void {
    this.listener = listener;
    const { unheard } = this;
    this.unheard = undefined;
    if (this.isLost) queueMicrotask(() => listener.onLost());
    else if (unheard) queueMicrotask(() => this.deliver(unheard));
  }

  publish(event: StoredLiveEvent): void {
    if (!this.isOver) this.owner.shared.hints.publish(this.position.run.id, event);
  }

  deliver(inbox: Signal[]): void {
    if (this.isOver || inbox.length === 0) return;
    if (this.listener) this.listener.onSignals(inbox);
    else this.unheard = inbox;
  }

  lose(): void {
    if (this.isOver) return;
    this.end();
    this.isLost = true;
    this.listener?.onLost();
  }

  private end(): void {
    this.isOver = true;
    this.owner.drop(this);
  }

  /** Sends the commit until the database has answered for it. The database takes a repeat for what it is. */
  private async commit(row: CommitRow): Promise<Appended | "lost" | "exists"> {
    const { owner, position } = this;
    let mayHaveLanded = false;
    for (let tries = 0; !this.isOver; tries++) {
      try {
        if (row.status === undefined && !owner.isKnown) await owner.introduce();
        const flushing = owner.shared.hints.flushLive(position.run.id);
        if (flushing) await flushing;
        const isNews = flushing !== undefined || (this.isReleasing && position.epoch > 1);
        const [outcome, key, hasSignals] = await owner.commits.submit(row, {
          mayBeRepeat: tries > 0,
          notifies: isNews ? position.run.id : undefined,
        });
        if (key !== undefined) {
          if (row.key === undefined && row.status === undefined) owner.stored(this, key);
          row.key = key;
          const inbox = hasSignals ? (await (await owner.shared.get()).reader.inboxes([key])).get(key) : undefined;
          // A write that waits for this commit must not start if the lease has been lost in the meantime.
          return this.isLost && !this.isReleasing
            ? "lost"
            : { status: outcome as Appended["status"], inbox: inbox ?? [] };
        }
        if (outcome === "lost") return outcome;
        if (outcome === "exists" && !(mayHaveLanded && (await this.adoptOwnRun(row)))) return outcome;
      } catch (thrown) {
        if (!isUnavailable(thrown)) throw thrown;
        mayHaveLanded = true;
      }
      if (tries > 0) await sleep(Math.min(MAX_PAUSE_MS, 2 ** tries));
    }
    return "lost";
  }

  /** A run's first event holds a nonce, so the same first row can only be this lease's own. */
  private async adoptOwnRun(row: CommitRow): Promise<boolean> {
    const { reader } = await this.owner.shared.get();
    row.key = await reader.keyIfBegunWith(this.position.run.id, row.seq, row.events ?? "");
    if (row.key !== undefined) this.owner.stored(this, row.key);
    return row.key !== undefined;
  }
}
