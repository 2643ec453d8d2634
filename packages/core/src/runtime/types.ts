import type { RunError } from "../errors.ts";
import type { NodeKind } from "../graph/spec.ts";
import type { Deps } from "../index.ts";
import type { EventBody, Producer, RecordedVerdict } from "../journal/events.ts";
import type { Clock } from "../ports/clock.ts";
import type { Model, ModelUsage } from "../ports/model.ts";
import type { Observer } from "../ports/observer.ts";
import type { Override } from "../ports/override.ts";
import type { Policy } from "../ports/policy.ts";
import type { ApprovalFilter, CountFilter, RunFilter, Store, StoredApproval } from "../ports/store.ts";
import type { AnyTask, Task } from "../tasks/task.ts";

/** "waiting" is for a person, message or timer; "blocked" needs an operator. */
export type RunStatus = "queued" | "running" | "waiting" | "blocked" | "succeeded" | "failed" | "cancelled";

/** Calls are counted by attempt. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  modelCalls: number;
  toolCalls: number;
  usd?: number;
}

/** Here and everywhere, a time is in milliseconds since 1970. */
export interface Run<O = unknown> {
  id: string;
  workflow: string;
  tenant?: string;
  status: RunStatus;
  output?: O;
  /** Why it failed or is blocked. */
  error?: RunError;
  usage: Usage;
  createdAt: number;
  endedAt?: number;
}

export interface NodeRecord {
  /** "price", also inside an arm or `try`; "pages/3/read" in a map or loop; "refund/send" in a called workflow or routine. */
  path: string;
  status: "pending" | "running" | "waiting" | "in_doubt" | "succeeded" | "failed" | "skipped" | "cancelled" | "undone";
  attempts: number;
  input?: unknown;
  output?: unknown;
  error?: RunError;
  /** Absent for a skipped node. */
  kind?: NodeKind;
  task?: string;
  /** "model" if a model proposed the call. */
  origin?: "model";
  startedAt?: number;
  endedAt?: number;
  /** The attempts that failed. */
  failures?: { attempt: number; at: number; error: RunError }[];
  usage?: ModelUsage;
  /** The vendor's name for the model that was asked. */
  model?: string;
  /** What that model was shown; for a decision, `{ summary, summaryHash, candidates }`. */
  prompt?: unknown;
  /** Who produced the output, where that is not simply the task. */
  by?: Producer;
  /** The arm that a branch, `try` or approval took. */
  arm?: string;
  /** Why, in plain words: that arm, that choice, the fallback, the skip. */
  reason?: string;
  verdicts?: RecordedVerdict[];
  /** The id of its latest approval. */
  approval?: string;
  /** When its wait ends by itself. */
  until?: number;
}

export interface Approval {
  id: string;
  runId: string;
  workflow: string;
  tenant?: string;
  path: string;
  title: string;
  /** For a call that a policy holds, `{ tool, input }`. */
  show: unknown;
  /** The JSON Schema of an edit, if one is allowed. */
  editSchema?: object;
  requestedAt: number;
  expiresAt?: number;
}

/** A committed journal event. The docs list the fields of each type. */
export interface RunEvent {
  seq: number;
  at: number;
  type: EventBody["type"] | (string & {});
  path?: string;
  [field: string]: unknown;
}

/** Provisional: what a later `attempt` at the same `path` gives replaces it. */
export type LiveEvent = { path: string; attempt: number } & (
  | { type: "text"; text: string }
  | { type: "chunk"; chunk: unknown }
);

export interface Limits {
  /** The size of one value: 32 MiB. */
  valueBytes?: number;
  /** The nesting of one value: 200. */
  valueDepth?: number;
  /** Nodes in a run: 100,000. */
  nodes?: number;
  /** Workflows and routines inside one another: 32. */
  taskDepth?: number;
  /** Tool and model calls of one run that execute at once: 256. Further ready ones queue by priority. */
  concurrency?: number;
  /** A longer backoff, or wait for a tool's or model's limits, parks the run: 30,000. */
  parkAfterMs?: number;
}

export interface Schedule {
  /** The start of its runs' ids. */
  name: string;
  /** Five fields, or six with the seconds first. */
  cron: string;
  /** As in "Europe/Berlin". UTC if left out. */
  timeZone?: string;
  /** One of `workflows`, or its name. */
  workflow: AnyTask | string;
  input?: unknown;
  tenant?: string;
  /** For the ticks that came while no worker was up: "once", the default, starts one run for them all. */
  missed?: "once" | "skip";
}

export type NoticeType = "approval.requested" | "run.blocked" | "run.succeeded" | "run.failed" | "run.cancelled";

export interface NoticeReceiver {
  /** Unsent notices are stored under it. Needed if there are several receivers. */
  name?: string;
  /** Only workers need this and `secret`, and they refuse to start without them. */
  url: string | undefined;
  /** "whsec_" and 24 or more random bytes in base64. */
  secret: string | undefined;
  /** Every type if left out. */
  on?: NoticeType[];
}

export interface Config {
  /** What this process can start by name and resume. */
  workflows: AnyTask[];
  /** Tools that only routines reach, so that they can be listed, reconciled and undone. */
  tools?: AnyTask[];
  models?: Record<string, Model>;
  policies?: Policy[];
  observers?: Observer[];
  overrides?: Override[];
  /** Called once each time this process takes a run up, before its first tool call. */
  deps?(run: { tenant?: string }): Deps | Promise<Deps>;
  limits?: Limits;
  /** Runs that workers start by the clock. */
  schedules?: Schedule[];
  /** Webhooks that workers call when a run needs a person or ends. */
  notices?: NoticeReceiver[];
}

export interface RuntimeOptions extends Config {
  /** A new memory store if left out. */
  store?: Store;
  clock?: Clock;
  /** For seeded simulations: the source of ids and jitter, from 0 up to 1. Never seed it in production. */
  random?(): number;
}

export interface RunOptions {
  id?: string;
  tenant?: string;
  /** With `id`: stands for the request, as a hash of it would. A run that has another is not joined but refused. */
  fingerprint?: string;
  /** The W3C `traceparent` of the caller, whose trace the run joins. A malformed one is ignored. */
  traceparent?: string;
}

export interface FollowOptions {
  /** The `seq` of the last event that the reader has. */
  after?: number;
  /** Its abort ends the iteration quietly. */
  signal?: AbortSignal;
  /** False gives only the events that there are now. */
  follow?: boolean;
  /** False leaves out `input`, `output`, `value` and tool chunks, so that no large value is loaded. */
  values?: boolean;
}

export interface NodeFilter {
  /** Only the node at this path. */
  path?: string;
  /** False leaves out `input`, `output` and `prompt`, so that no large value is loaded. */
  values?: boolean;
}

export interface Runtime {
  /** Starts a run and drives it here until it ends, waits or is blocked. A known `id` joins that run. Invalid input rejects. */
  run<I, O>(task: Task<I, O>, input: NoInfer<I>, options?: RunOptions): Promise<Run<O>>;
  /** Stores a run for any worker to take. */
  start<I, O>(task: Task<I, O>, input: NoInfer<I>, options?: RunOptions): Promise<Run<O>>;
  /** Drives a stored run here, as `run` does, once no live owner holds it. */
  resume(id: string): Promise<Run>;
  /** Takes stored runs as they become due, 64 at a time unless told otherwise, until `close`. */
  work(options?: { concurrency?: number }): Promise<void>;
  /** The configured workflow of this name. An unknown name throws, with the nearest one. */
  workflow(name: string): Task<unknown, unknown>;
  /** All the configured ones. */
  workflows(): Task<unknown, unknown>[];
  /** Adds an observer, and returns the function that removes it. */
  observe(observer: Observer): () => void;
  get(id: string): Promise<Run | undefined>;
  /** The run once it has ended or is parked, whichever process drives it; on abort or `close`, as it stands. */
  wait(id: string, options?: { until?: "parked" | "ended"; signal?: AbortSignal }): Promise<Run>;
  /** It takes time for each run counted, so it stops at `limit`. */
  count(filter?: CountFilter): Promise<number>;
  /** Newest first: 50 unless `limit` says otherwise, and 1,000 at most. */
  list(filter?: RunFilter): Promise<{ runs: Run[]; cursor?: string }>;
  nodes(id: string, filter?: NodeFilter): Promise<NodeRecord[]>;
  /** Each committed event once, in order, until the run ends. */
  events(id: string, options?: FollowOptions): AsyncIterable<RunEvent>;
  /** The same, with model text and tool chunks as they come. Those have no `seq`, and a slow reader misses some. */
  stream(id: string, options?: FollowOptions): AsyncIterable<RunEvent | LiveEvent>;
  /** One, open or not. */
  approval(id: string): Promise<(Approval & Pick<StoredApproval, "status" | "by">) | undefined>;
  /** The open ones, oldest first. */
  approvals(filter?: ApprovalFilter): Promise<Approval[]>;
  /** This and the next four record the fact and make the run due; `resume` or a worker carries it on. */
  answer(approvalId: string, answer: { approved: boolean; value?: unknown; by?: string; note?: string }): Promise<void>;
  send(id: string, channel: string, message: unknown): Promise<void>;
  /** Says whether a write in doubt took effect, or that a write whose undo failed was undone by hand. */
  settle(id: string, path: string, outcome: { done: true; output: unknown } | { done: false }): Promise<void>;
  /** Goes on from the failed node, or tries again what blocked the run. */
  retry(id: string): Promise<void>;
  cancel(id: string): Promise<void>;
  /** Deletes the runs that ended before this time, and the large values that only they used. */
  prune(options: { endedBefore: number }): Promise<{ runs: number; blobs: number }>;
  /** Takes no more runs, lets running writes end, hands its runs back as queued, and lets go of the store. */
  close(): Promise<void>;
}
