import { PtcError } from "../errors.ts";
import { hasEnded } from "../journal/status.ts";
import type { Clock } from "../ports/clock.ts";
import type {
  ApprovalFilter,
  Claim,
  CountFilter,
  Decision,
  Errand,
  JournalEvent,
  Json,
  Lease,
  LimitChange,
  LimitRecord,
  NewRun,
  RunFilter,
  Signal,
  StoredApproval,
  StoredRun,
  StoreSession,
  TakenErrand,
  Watcher,
  WorkOptions,
} from "../ports/store.ts";
import { ignore } from "../support/async.ts";
import { quote } from "../support/text.ts";
import { type MemoryDatabase, type Row, signalsOf } from "./database.ts";
import { MemoryLease } from "./lease.ts";
import { MemoryWorker } from "./worker.ts";

export class MemorySession implements StoreSession {
  private readonly leases = new Set<MemoryLease>();
  private isClosed = false;
  private markClosed = ignore;
  private readonly closed = new Promise<void>((resolve) => {
    this.markClosed = resolve;
  });
  private readonly database: MemoryDatabase;
  private readonly clock: Clock;
  private readonly name: string;

  constructor(database: MemoryDatabase, clock: Clock) {
    this.database = database;
    this.clock = clock;
    this.name = database.limits.join();
  }

  async create(run: NewRun, started: JournalEvent): Promise<boolean> {
    const row = this.database.insert(run);
    if (!row) return false;
    row.run.seq = row.events.push(started);
    this.database.changed(row);
    return true;
  }

  begin(run: NewRun): Lease {
    const lease = new MemoryLease(this.database, this.leases, run);
    if (this.isClosed) lease.lose();
    return lease;
  }

  async claim(id: string): Promise<Claim | undefined> {
    const row = this.database.rows.get(id);
    return row && this.claimRow(row);
  }

  work(options: WorkOptions): Promise<void> {
    return new MemoryWorker(options, this.clock, (row) => this.claimRow(row)).work(this.database, this.closed);
  }

  async get(id: string): Promise<StoredRun | undefined> {
    const row = this.database.rows.get(id);
    return row && { ...row.run };
  }

  async list(filter: RunFilter & { limit: number }) {
    const { workflow, status, tenant, createdAfter = -Infinity, createdBefore = Infinity, limit, cursor } = filter;
    const { database } = this;
    if (cursor !== undefined && !(/^\d+$/.test(cursor) && Number(cursor) < database.runCount)) {
      throw new PtcError("invalid_input", `${quote(cursor)} is no cursor. Pass the one that the page before gave.`);
    }
    const runs: StoredRun[] = [];
    for (let index = database.indexAt(Number(cursor ?? Infinity)); index >= 0; index--) {
      const { run, position } = database.order[index] as Row;
      if (!matches(workflow, run.workflow) || !matches(status, run.status) || !matches(tenant, run.tenant)) continue;
      if (run.createdAt < createdAfter || run.createdAt >= createdBefore) continue;
      if (runs.length === limit) return { runs, cursor: String(position) };
      runs.push({ ...run });
    }
    return { runs };
  }

  async count({ status, tenant, limit = Infinity }: CountFilter): Promise<number> {
    if (tenant === undefined) return Math.min(limit, status ? this.database.counts[status] : this.database.rows.size);
    const { length } = this.database.order.filter(({ run }) => matches(status, run.status) && run.tenant === tenant);
    return Math.min(limit, length);
  }

  async read(id: string, after: number, limit = Infinity): Promise<JournalEvent[]> {
    return this.database.rows.get(id)?.events.slice(after, after + limit) ?? [];
  }

  /** Values are shared by reference here, so none is ever set aside. */
  async load(values: Json[]): Promise<Json[]> {
    return values;
  }

  watch(id: string, watcher: Watcher): () => void {
    const { watchers } = this.database;
    const ofRun = watchers.get(id) ?? new Set();
    watchers.set(id, ofRun.add(watcher));
    return () => {
      if (ofRun.delete(watcher) && ofRun.size === 0) watchers.delete(id);
    };
  }

  async approvals({ runId, tenant, limit = Infinity, after }: ApprovalFilter): Promise<StoredApproval[]> {
    const { rows, approvals, openApprovals } = this.database;
    const from = after === undefined ? -1 : (approvals.get(after)?.position ?? -1);
    const found: StoredApproval[] = [];
    for (const { approval, position } of runId === undefined ? openApprovals : (rows.get(runId)?.approvals ?? [])) {
      if (found.length === limit) break;
      if (approval.status === "open" && position > from && matches(tenant, approval.tenant)) found.push(approval);
    }
    return found;
  }

  async approval(id: string): Promise<StoredApproval | undefined> {
    return this.database.approvals.get(id)?.approval;
  }

  async decide(id: string, decision: Decision): Promise<boolean> {
    const { database } = this;
    const approval = database.closeApproval(id, decision);
    if (!approval) return false;
    database.post(database.rows.get(approval.runId) as Row, {
      id,
      at: decision.at,
      type: "answer",
      approval: id,
      decision,
    });
    return true;
  }

  async post(runId: string, signal: Signal) {
    const row = this.database.rows.get(runId);
    return row ? this.database.post(row, signal) : "unknown";
  }

  async swapLimit(key: string, change?: LimitChange): Promise<LimitRecord> {
    return { ...this.database.limits.swap(key, change), self: this.name, now: this.clock.now() };
  }

  async addErrand(errand: Errand): Promise<void> {
    this.database.errands.add(errand);
  }

  async takeErrands(queues: string[], options: { limit: number; holdMs: number }): Promise<TakenErrand[]> {
    return this.database.errands.take(queues, options, this.clock.now());
  }

  async settleErrand(errand: TakenErrand, next?: { body: string; dueAt: number }): Promise<void> {
    this.database.errands.settle(errand, next);
  }

  async prune(endedBefore: number) {
    this.database.limits.prune(this.clock.now());
    return { runs: this.database.prune(endedBefore), blobs: 0 };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.markClosed();
    this.database.limits.leave(this.name);
    for (const lease of this.leases) lease.lose();
  }

  private claimRow(row: Row): Claim | undefined {
    if (this.isClosed || row.owner || hasEnded(row.run)) return undefined;
    const { id, workflow, tenant, createdAt } = row.run;
    const run = { id, workflow, tenant, createdAt };
    const lease = new MemoryLease(this.database, this.leases, run);
    lease.own(row);
    this.database.changed(row);
    return { run, lease, events: [...row.events], inbox: signalsOf(row), crashes: row.crashes };
  }
}

function matches(wanted: string | undefined, actual: string | undefined): boolean {
  return wanted === undefined || wanted === actual;
}
