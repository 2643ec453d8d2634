import type {
  AnyTask,
  Approval,
  LiveEvent,
  NodeRecord,
  Run,
  RunEvent,
  Runtime,
  Task,
  TaskDescription,
} from "@ptc/core";

export interface ClientOptions {
  /** With the prefix that the gateway is mounted at, if any. */
  url: string | URL;
  apiKey?: string;
  /** How often a read or a start is tried again while the gateway is away or full: 3. */
  retries?: number;
  fetch?: typeof fetch;
}

/** A value after its trip through JSON. */
export type OverHttp<T> = T extends Date | bigint | Uint8Array
  ? string
  : T extends ReadonlyMap<infer K, infer V>
    ? [OverHttp<K>, OverHttp<V>][]
    : T extends ReadonlySet<infer Item>
      ? OverHttp<Item>[]
      : T extends readonly unknown[]
        ? { [K in keyof T]: Exclude<OverHttp<T[K]>, undefined> | (undefined extends T[K] ? null : never) }
        : T extends object
          ? { [K in keyof T]: OverHttp<T[K]> }
          : T;

type InputOf<W> = W extends Task<infer I, unknown> ? I : never;
type RunOf<W> = Run<W extends Task<never, infer O> ? OverHttp<O> : never>;
type Untyped = Task<unknown, unknown>;

export interface Abortable {
  /** Ends the request or the wait, and never the run. */
  signal?: AbortSignal;
}

export interface StartOptions extends Abortable {
  /** The same key gives the same run. Without one, each call has its own, so that its retries start one run. */
  idempotencyKey?: string;
  /** For a key that has no tenant of its own. */
  tenant?: string;
  /** In place of `idempotencyKey`, for a key that has no tenant: the run's id. */
  id?: string;
  /** W3C Trace Context: the run joins this trace. */
  traceparent?: string;
}

export interface WaitOptions extends Abortable {
  /** "ended" also waits while the run is waiting or blocked. */
  until?: "parked" | "ended";
  /** How long it tries to get a lost gateway back before it throws: 60,000. */
  reconnectMs?: number;
}

export interface FollowOptions extends Abortable {
  /** The `seq` of the last event that the reader has. */
  after?: number;
  /** The `seq` of the last event that it wants. */
  through?: number;
  /** False gives only the events that there are now. */
  follow?: boolean;
  /** False leaves out inputs, outputs, other values and tool chunks. */
  values?: boolean;
  /** True gives dates, bigints and the like in the tagged form of the journal. */
  exact?: boolean;
  /** How long it tries to get a lost connection back before it throws: 60,000. */
  reconnectMs?: number;
  onConnection?(state: "open" | "reconnecting"): void;
}

export type RunFilter = NonNullable<Parameters<Runtime["list"]>[0]> & {
  /** False leaves out each run's output. */
  values?: boolean;
};
export type ApprovalState = NonNullable<Awaited<ReturnType<Runtime["approval"]>>>;

export interface Statistics {
  /** How many runs the figures are of, and when the oldest of them was created. */
  runs: number;
  since?: number;
  nodes: {
    /** With `*` for a map's item or a loop's round. A routine's calls are `routine/[task]`. */
    path: string;
    runs: number;
    calls: number;
    failed: number;
    fellBack: number;
    p50Ms?: number;
    p95Ms?: number;
    tokens: number;
    usd?: number;
  }[];
}

export interface Client {
  /**
   * Starts a run, and gives it once it has ended, waits or is blocked. Pass the workflow, or its name with its type.
   *
   * @example
   * import type { triage } from "./workflows.ts";
   * const run = await client.run<typeof triage>("triage", { text: "The app crashes" });
   */
  run<W extends AnyTask = Untyped>(
    workflow: W | string,
    input: NoInfer<InputOf<W>>,
    options?: StartOptions & WaitOptions,
  ): Promise<RunOf<W>>;
  /** Gives the run as soon as it is stored. */
  start<W extends AnyTask = Untyped>(
    workflow: W | string,
    input: NoInfer<InputOf<W>>,
    options?: StartOptions,
  ): Promise<RunOf<W>>;
  wait<W extends AnyTask = Untyped>(id: string, options?: WaitOptions): Promise<RunOf<W>>;
  get<W extends AnyTask = Untyped>(
    id: string,
    options?: { values?: boolean } & Abortable,
  ): Promise<RunOf<W> | undefined>;
  list(filter?: RunFilter & Abortable): Promise<{ runs: Run[]; cursor?: string }>;
  nodes(id: string, filter?: { path?: string; values?: boolean } & Abortable): Promise<NodeRecord[]>;
  /** Each committed event once, in order, until the run ends, across lost connections. An abort ends it quietly. */
  events(id: string, options?: FollowOptions): AsyncIterable<RunEvent>;
  /** The same, with model text and tool chunks. Those have no `seq`, and what comes while reconnecting is missed. */
  stream(id: string, options?: FollowOptions): AsyncIterable<RunEvent | LiveEvent>;

  /** The open ones, oldest first. */
  approvals(
    filter?: { runId?: string; tenant?: string; limit?: number; cursor?: string; values?: boolean } & Abortable,
  ): Promise<{ approvals: Approval[]; cursor?: string }>;
  approval(id: string, options?: Abortable): Promise<ApprovalState | undefined>;
  /** `by` counts only where the gateway has no keys. */
  answer(id: string, answer: Parameters<Runtime["answer"]>[1]): Promise<ApprovalState>;
  send: Runtime["send"];
  settle: Runtime["settle"];
  retry: Runtime["retry"];
  cancel: Runtime["cancel"];
  prune: Runtime["prune"];

  workflows(options?: Abortable): Promise<TaskDescription[]>;
  workflow(name: string, options?: Abortable): Promise<TaskDescription>;
  /** Figures for each node, over the latest `limit` runs: 100. */
  statistics(name: string, sample?: { limit?: number; tenant?: string } & Abortable): Promise<Statistics>;
  /** Whom the key stands for. */
  caller(options?: Abortable): Promise<{ name?: string; scopes: string[]; tenant?: string }>;
}
