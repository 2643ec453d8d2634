import { hasEnded } from "../journal/status.ts";
import type { Appended, Commit, Lease, NewRun, Release, StoredLiveEvent } from "../ports/store.ts";
import { soon } from "../support/async.ts";
import { type MemoryDatabase, type Row, signalsOf } from "./database.ts";

export class MemoryLease implements Lease {
  private listener: Parameters<Lease["listen"]>[0] | undefined;
  private isDeliveryDue = false;
  private row: Row | undefined;
  private readonly database: MemoryDatabase;
  private readonly run: NewRun;
  /** The leases of its session. One that is not among them is over. */
  private readonly held: Set<MemoryLease>;

  constructor(database: MemoryDatabase, held: Set<MemoryLease>, run: NewRun) {
    this.database = database;
    this.held = held.add(this);
    this.run = run;
  }

  own(row: Row): void {
    this.row = row;
    row.owner = this;
    row.wakeAt = undefined;
    this.database.setStatus(row, "running");
    row.run.error = undefined;
  }

  async append(commit: Commit): Promise<Appended | "lost" | "exists"> {
    const { database } = this;
    if (!this.held.has(this)) return "lost";
    const row = this.row ?? database.insert(this.run);
    if (!row) {
      this.held.delete(this);
      return "exists";
    }
    if (!this.row) this.own(row);
    const { run } = row;
    // Most runs commit once, and a list that grew by `push` would keep room for as many again.
    if (row.events.length === 0) row.events = commit.events.slice();
    else for (const event of commit.events) row.events.push(event);
    run.seq = row.events.length;
    run.usage = commit.usage;
    if (commit.progressed) row.crashes = 0;
    for (const id of commit.consumed) row.inbox?.delete(id);
    for (const approval of commit.opened) {
      database.openApproval(row, {
        ...approval,
        runId: run.id,
        workflow: run.workflow,
        tenant: run.tenant,
        status: "open",
      });
    }
    for (const id of commit.withdrawn) database.closeApproval(id);
    if (commit.errands) for (const errand of commit.errands) database.errands.add(errand);
    if (commit.release) this.release(row, commit.release);
    const appended = { status: run.status, inbox: signalsOf(row) };
    database.changed(row);
    return appended;
  }

  listen(listener: Parameters<Lease["listen"]>[0]): void {
    this.listener = listener;
    if (this.row?.inbox?.size) this.deliverSoon();
  }

  publish(event: StoredLiveEvent): void {
    for (const watcher of this.database.watchers.get(this.run.id) ?? []) watcher.onLive?.(event);
  }

  deliverSoon(): void {
    if (this.isDeliveryDue) return;
    this.isDeliveryDue = true;
    soon(() => {
      this.isDeliveryDue = false;
      if (this.row && this.held.has(this)) this.listener?.onSignals(signalsOf(this.row));
    });
  }

  /** As if its process had died. */
  lose(): void {
    const { row } = this;
    this.held.delete(this);
    this.listener?.onLost();
    if (!row) return;
    row.owner = undefined;
    row.crashes++;
    this.database.queue(row);
  }

  private release(row: Row, { status, wakeAt, output, error }: Release): void {
    const { run } = row;
    this.held.delete(this);
    row.owner = undefined;
    row.crashes = 0;
    if ((status === "waiting" || status === "blocked") && row.inbox?.size) {
      this.database.setStatus(row, "queued");
      return;
    }
    this.database.setStatus(row, status);
    run.output = output;
    run.error = error;
    row.wakeAt = wakeAt;
    if (!hasEnded(run)) return;
    run.endedAt = row.events.at(-1)?.at;
    for (const { approval } of row.approvals) this.database.closeApproval(approval.id);
  }
}
