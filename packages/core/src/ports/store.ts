/**
 * The port that a store fills, exported as `@ptc/core/store`. Unstable: it may change in any release, and then
 * `storeVersion` rises. A store keeps journals and settles races; it holds no scheduling rules.
 *
 * Values arrive and leave as `Json`, and the store may neither change nor rely on their content, with one exception:
 * in `Claim.events` and `read`, it may leave `{ "$ptc": "blob", "value": id }` in place of any part of an event's
 * `input`, `output` or `value`, to be fetched with `load`. No user's data has that shape.
 *
 * While the database is away, calls reject with a `PtcError` of code "store_unavailable". `Lease.append` waits instead.
 */
import type { RunError } from "../errors.ts";
import type { Decision, JournalEvent, Settlement } from "../journal/events.ts";
import type { RunStatus, Usage } from "../runtime/types.ts";
import type { Json } from "../values/json.ts";
import type { Clock } from "./clock.ts";

export type { BlobStore } from "./blob-store.ts";
export type { Decision, JournalEvent, Json };

export interface Store {
  readonly storeVersion: 1;
  /**
   * Each runtime opens one session and closes it when it closes. Once none is open the store lets go of its
   * connections and locks, and takes them again when it is next opened.
   */
  open(options: { clock: Clock }): StoreSession;
}

export interface StoreSession {
  /** Stores a queued run and makes it due, atomically. False if the id is taken. */
  create(run: NewRun, started: JournalEvent): Promise<boolean>;
  /** Owns a run that is not stored yet: the lease's first append creates it. */
  begin(run: NewRun): Lease;
  /** Takes a run, due or not, and raises its epoch. Undefined if it is unknown, has ended, or has a live owner. */
  claim(id: string): Promise<Claim | undefined>;
  /**
   * Claims runs of these workflows as they become due, at most `concurrency` at a time, until `signal` aborts.
   * Of one workflow's runs, those that lost their owner come first, and then tenants take turns.
   */
  work(options: WorkOptions): Promise<void>;

  get(id: string): Promise<StoredRun | undefined>;
  /** Newest first. A cursor that the store did not give is refused with the code "invalid_input". */
  list(filter: RunFilter & { limit: number }): Promise<{ runs: StoredRun[]; cursor?: string }>;
  /** How many runs match, or `limit` if at least that many do. */
  count(filter: CountFilter): Promise<number>;
  /** Committed events after `after`, in order. With `limit`, the store may stop at about that many. */
  read(id: string, after: number, limit?: number): Promise<JournalEvent[]>;
  /** The same values with every blob in them fetched. */
  load(values: Json[]): Promise<Json[]>;
  /** `onChange` is a hint that the run has new events or a new status; readers poll as well. Returns the undo. */
  watch(id: string, watcher: Watcher): () => void;

  /** The open ones, oldest first. `after` is the id of the last one of the page before. */
  approvals(filter: ApprovalFilter): Promise<StoredApproval[]>;
  /** One, open or not. */
  approval(id: string): Promise<StoredApproval | undefined>;
  /**
   * If the approval is open, closes it with `decision` and posts an "answer" signal, atomically.
   * False if it was not open.
   */
  decide(id: string, decision: Decision): Promise<boolean>;
  /**
   * Puts a signal in the run's inbox, atomically with the wake-up: a waiting or blocked run becomes queued and due,
   * and a live owner is told. An ended run refuses it, except that "retry" makes a failed run queued again.
   * Of the signals in an inbox, no two have the same `id`.
   */
  post(runId: string, signal: Signal): Promise<"posted" | "duplicate" | "ended" | "unknown">;

  /** Reads the record that all sessions keep of one limit. With `change`, it first replaces it, if it is still `from`. */
  swapLimit(key: string, change?: LimitChange): Promise<LimitRecord>;

  /** Does nothing if the queue has an errand with this id. */
  addErrand(errand: Errand): Promise<void>;
  /** Takes due errands of these queues. Each is due again after `holdMs`, so one whose taker dies is not lost. */
  takeErrands(queues: string[], options: { limit: number; holdMs: number }): Promise<TakenErrand[]>;
  /** Deletes it, or with `next` keeps it for later. Does nothing if it has been taken again since. */
  settleErrand(errand: TakenErrand, next?: Required<Pick<Errand, "body" | "dueAt">>): Promise<void>;

  /** Deletes the runs that ended before this time, and the blobs that no other run uses. */
  prune(endedBefore: number): Promise<{ runs: number; blobs: number }>;
  /** Leases that are still held are lost, as if their process had died. */
  close(): Promise<void>;
}

export interface NewRun {
  id: string;
  workflow: string;
  tenant?: string;
  createdAt: number;
}

export interface StoredRun extends NewRun {
  status: RunStatus;
  /** The last committed event. */
  seq: number;
  usage: Usage;
  /** Set while it is succeeded. */
  output?: Json;
  /** Set while it is failed or blocked. */
  error?: RunError;
  /** The time of its last event, once it has ended. */
  endedAt?: number;
}

export interface RunFilter {
  workflow?: string;
  status?: RunStatus;
  tenant?: string;
  /** Runs created at this time or later. */
  createdAfter?: number;
  /** Runs created earlier than this time. */
  createdBefore?: number;
  limit?: number;
  cursor?: string;
}

export type CountFilter = Pick<RunFilter, "status" | "tenant" | "limit">;

export interface ApprovalFilter {
  runId?: string;
  tenant?: string;
  limit?: number;
  after?: string;
}

export interface WorkOptions {
  workflows: string[];
  concurrency: number;
  signal: AbortSignal;
  /** Drives one run. It never rejects, and the slot is free once it resolves. */
  drive(claim: Claim): Promise<void>;
}

export interface Claim {
  run: NewRun;
  lease: Lease;
  events: JournalEvent[];
  /** Oldest first. */
  inbox: Signal[];
  /** How many owners in a row died holding this run, since it last made progress or was released. */
  crashes: number;
}

/** The right to append to one run. It ends with a release, or when the run is taken over. */
export interface Lease {
  /**
   * Commits all or nothing, one call at a time. "lost" if the run has another owner now;
   * "exists" if this lease came from `begin` and the id is taken. If it rejects, the lease is lost.
   */
  append(commit: Commit): Promise<Appended | "lost" | "exists">;
  /** The store calls these when it finds signals in the inbox, or that the lease is lost. Repeats do no harm. */
  listen(listener: { onSignals(inbox: Signal[]): void; onLost(): void }): void;
  /** Passes a provisional event to the run's watchers, at most once. */
  publish(event: StoredLiveEvent): void;
}

export interface Commit {
  /** They follow the last committed one without a gap. With a release or consumed signals there may be none. */
  events: JournalEvent[];
  /** The ids of the signals that these events account for, to be taken out of the inbox. */
  consumed: string[];
  opened: NewApproval[];
  /** The ids of approvals to close unanswered, if they are still open. They may be among `opened`. */
  withdrawn: string[];
  /** The run's totals so far. */
  usage: Usage;
  /** A node ended, which resets `Claim.crashes`. */
  progressed: boolean;
  release?: Release;
  errands?: Errand[];
}

/**
 * Gives the run up. "waiting" and "blocked" become "queued" if the inbox still holds a signal.
 * A run that ends has its open approvals withdrawn.
 */
export interface Release {
  status: Exclude<RunStatus, "running">;
  /** When a waiting or blocked run becomes due by itself. */
  wakeAt?: number;
  output?: Json;
  error?: RunError;
}

export interface Appended {
  /** The run's status after the commit. */
  status: RunStatus;
  /** The signals left in the inbox, so that a cancel stored before a write's start is seen before the write. */
  inbox: Signal[];
}

export type Signal = { id: string; at: number } & (
  | { type: "answer"; approval: string; decision: Decision }
  | { type: "message"; channel: string; value: Json }
  | { type: "settle"; path: string; attempt: number; settlement: Settlement }
  | { type: "cancel" }
  | { type: "retry" }
);

export interface NewApproval {
  id: string;
  path: string;
  title: string;
  show: Json;
  /** The JSON Schema of an edit, if one is allowed. */
  editSchema?: Json;
  requestedAt: number;
  expiresAt?: number;
}

export interface StoredApproval extends NewApproval {
  runId: string;
  workflow: string;
  tenant?: string;
  status: "open" | "withdrawn" | Decision["status"];
  /** Who decided. */
  by?: string;
}

export type StoredLiveEvent = { path: string; attempt: number } & (
  | { type: "text"; text: string }
  | { type: "chunk"; chunk: Json }
);

export interface LimitChange {
  /** Undefined stands for no record. */
  from: string | undefined;
  to: string;
  /** The sessions that have a share in it, by their `LimitRecord.self`. */
  holders: string[];
  /** From this time on, and once it has no holders, `prune` may delete it. */
  keepUntil: number;
}

export interface LimitRecord {
  isSwapped: boolean;
  value: string | undefined;
  /** Those of its holders that have closed or died. */
  gone: string[];
  /** This session's name. */
  self: string;
  /** By the store's clock. */
  now: number;
}

/** Work for any process, outside every run: a notice to send, or a schedule's next tick. Times are the store's. */
export interface Errand {
  queue: string;
  id: string;
  /** JSON. */
  body: string;
  /** At once if left out. */
  dueAt?: number;
}

export interface TakenErrand extends Omit<Errand, "dueAt"> {
  /** How often it has been taken, this time included. */
  takes: number;
  takenAt: number;
}

export interface Watcher {
  onChange(): void;
  onLive?(event: StoredLiveEvent): void;
}
