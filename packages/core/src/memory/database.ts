import { hasEnded } from "../journal/status.ts";
import type { Decision, JournalEvent, NewRun, Signal, StoredApproval, StoredRun, Watcher } from "../ports/store.ts";
import { MemoryErrands } from "./errands.ts";
import type { MemoryLease } from "./lease.ts";
import { MemoryLimits } from "./limits.ts";
import type { MemoryWorker } from "./worker.ts";

export interface Row {
  run: StoredRun;
  events: JournalEvent[];
  /** By id, oldest first; made when the first signal comes. */
  inbox: Map<string, Signal> | undefined;
  approvals: ApprovalRow[];
  owner: MemoryLease | undefined;
  wakeAt: number | undefined;
  crashes: number;
  /** Rises with each run, and serves as a cursor. */
  position: number;
}

export interface ApprovalRow {
  approval: StoredApproval;
  position: number;
}

export function signalsOf({ inbox }: Row): Signal[] {
  return inbox ? [...inbox.values()] : [];
}

/** What all the sessions of a memory store share. Each method is atomic, since none awaits. */
export class MemoryDatabase {
  readonly rows = new Map<string, Row>();
  /** Oldest first. */
  order: Row[] = [];
  runCount = 0;
  readonly counts = { queued: 0, running: 0, waiting: 0, blocked: 0, succeeded: 0, failed: 0, cancelled: 0 };
  readonly approvals = new Map<string, ApprovalRow>();
  readonly openApprovals = new Set<ApprovalRow>();
  readonly watchers = new Map<string, Set<Watcher>>();
  readonly workers = new Set<MemoryWorker>();
  readonly limits = new MemoryLimits();
  readonly errands = new MemoryErrands();
  private approvalCount = 0;

  insert({ id, workflow, tenant, createdAt }: NewRun): Row | undefined {
    if (this.rows.has(id)) return undefined;
    const usage = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
    const run: StoredRun = {
      id,
      workflow,
      tenant,
      createdAt,
      status: "queued",
      seq: 0,
      usage,
      output: undefined,
      error: undefined,
      endedAt: undefined,
    };
    const row: Row = {
      run,
      events: [],
      inbox: undefined,
      approvals: [],
      owner: undefined,
      wakeAt: undefined,
      crashes: 0,
      position: this.runCount++,
    };
    this.rows.set(id, row);
    this.order.push(row);
    this.counts.queued++;
    return row;
  }

  setStatus({ run }: Row, status: StoredRun["status"]): void {
    this.counts[run.status]--;
    this.counts[status]++;
    run.status = status;
  }

  openApproval(row: Row, approval: StoredApproval): void {
    const opened = { approval, position: this.approvalCount++ };
    row.approvals.push(opened);
    this.approvals.set(approval.id, opened);
    this.openApprovals.add(opened);
  }

  /** Undefined if it was not open. */
  closeApproval(id: string, decision?: Decision): StoredApproval | undefined {
    const found = this.approvals.get(id);
    if (!found || !this.openApprovals.delete(found)) return undefined;
    found.approval = { ...found.approval, status: decision?.status ?? "withdrawn", by: decision?.by };
    return found.approval;
  }

  post(row: Row, signal: Signal): "posted" | "duplicate" | "ended" {
    if (hasEnded(row.run) && !(signal.type === "retry" && row.run.status === "failed")) return "ended";
    if (row.inbox?.has(signal.id)) return "duplicate";
    row.inbox = (row.inbox ?? new Map()).set(signal.id, signal);
    if (row.owner) row.owner.deliverSoon();
    else this.queue(row);
    return "posted";
  }

  queue(row: Row): void {
    this.setStatus(row, "queued");
    row.run.error = row.run.endedAt = row.wakeAt = undefined;
    this.changed(row);
  }

  changed(row: Row): void {
    for (const worker of this.workers) worker.consider(row);
    for (const watcher of this.watchers.get(row.run.id) ?? []) watcher.onChange();
  }

  /** The index in `order` of the newest run that is at or before `position`. */
  indexAt(position: number): number {
    let [low, high] = [0, this.order.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.order[middle] as Row).position <= position) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  prune(endedBefore: number): number {
    const before = this.rows.size;
    for (const { run, approvals } of this.order) {
      if (!hasEnded(run) || (run.endedAt as number) >= endedBefore) continue;
      this.rows.delete(run.id);
      this.counts[run.status]--;
      for (const { approval } of approvals) this.approvals.delete(approval.id);
    }
    this.order = [...this.rows.values()];
    return before - this.rows.size;
  }
}
