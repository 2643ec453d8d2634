import { PtcError, type RunError, runError } from "../errors.ts";
import { type CallSpec, type NodeSpec, unwired } from "../graph/spec.ts";
import type { Entry, EventOf } from "../journal/entry.ts";
import type { EventBody, JournalEvent } from "../journal/events.ts";
import { toLiveEvent, toRun, toRunEvent } from "../journal/records.ts";
import type { RunState } from "../journal/state.ts";
import { JournalWriter } from "../journal/writer.ts";
import type { Appended, Commit, Lease, NewRun, Release, StoredLiveEvent } from "../ports/store.ts";
import type { Run } from "../runtime/types.ts";
import { never, soon } from "../support/async.ts";
import type { ToolDefinition } from "../tasks/tool.ts";
import { RunActivity } from "./activity.ts";
import type { RootDefinition } from "./catalog.ts";
import { Claims } from "./claims.ts";
import { createNode } from "./create-node.ts";
import { RunDeps } from "./deps.ts";
import type { History } from "./history.ts";
import type { Host } from "./host.ts";
import { Inbox } from "./inbox.ts";
import type { Frame, Node } from "./node.ts";
import type { Composite } from "./nodes/composite.ts";
import { notify } from "./observers.ts";
import { Scheduler } from "./scheduler.ts";
import { Slots } from "./slots.ts";
import type { Tracing } from "./tracing.ts";
import { Waits } from "./waits.ts";

/** How a process's hold on a run ended. */
export type Departure = Run | "lost" | "exists";

const CANCELLED = runError("cancelled", "The run was cancelled.", "");
const STORE_RETRY_MS = 1000;
const NO_SOURCES: readonly Node[] = [];

/** One run, for as long as this process holds it: from the claim until it ends, parks or is lost. */
export class Execution {
  readonly host: Host;
  readonly run: NewRun;
  readonly state: RunState;
  readonly journal: JournalWriter;
  readonly departure: Promise<Departure>;
  readonly scheduler = new Scheduler(this);
  readonly inbox = new Inbox(this);
  readonly waits = new Waits();
  readonly activity = new RunActivity(() => soon(() => this.parkIfAtRest()));
  readonly slots: Slots;
  readonly deps: RunDeps;
  readonly claims = new Claims(this.waits);
  readonly examinedMail = new Set<EventOf<"message.received">>();
  /** The tool at each write's path, for its undo. */
  readonly writeTools = new Map<string, ToolDefinition>();
  createNode = createNode;
  history: History | undefined;
  tracing: Tracing | undefined;
  root: Composite | undefined;
  /** A resume that finds nothing to do leaves no trace. */
  hasRecorded = false;
  /** Nothing new starts. */
  isHalted = false;
  isLost = false;
  hasLeft = false;
  private nodeCount: number;
  private runningEffects = 0;
  private afterEffects: (() => void) | undefined;
  private readonly lease: Lease;
  private depart!: { resolve(departure: Departure): void; reject(thrown: unknown): void };

  constructor(host: Host, run: NewRun, lease: Lease, state: RunState) {
    this.host = host;
    this.run = run;
    this.lease = lease;
    this.state = state;
    this.nodeCount = state.nodes.size;
    this.slots = new Slots(host.limits.concurrency);
    this.deps = new RunDeps(host.deps, run.tenant);
    this.journal = new JournalWriter(state, lease, host.clock, this);
    this.departure = new Promise((resolve, reject) => {
      this.depart = { resolve, reject };
    });
  }

  listen(): void {
    this.lease.listen({ onSignals: (signals) => this.inbox.take(signals), onLost: () => this.onLeaseLost() });
  }

  startRoot(task: RootDefinition): void {
    const { activity } = this;
    const frame: Frame = {
      activity,
      lane: undefined,
      budget: undefined,
      origin: undefined,
      priority: 0,
      depth: 0,
      keeps: false,
      sources: NO_SOURCES,
    };
    const spec: CallSpec = { ...unwired("", undefined), type: "call", task };
    this.root = createNode(spec, { exec: this, parent: undefined, scope: undefined, prefix: "", frame }) as Composite;
    this.root.ready();
  }

  record(event: EventBody, known?: Entry): Entry {
    if (!this.hasRecorded) {
      this.hasRecorded = true;
      const first: EventBody = event.type === "run.retried" ? event : { type: "run.resumed" };
      const root = this.journal.record(first);
      this.tracing?.opened(first as JournalEvent);
      if (first === event) return root;
    }
    const entry = this.journal.record(event, known);
    this.tracing?.recorded(event as JournalEvent);
    return entry;
  }

  publish(event: StoredLiveEvent): void {
    this.lease.publish(event);
    notify(this.host, (observer) => observer.onLive?.(toLiveEvent(event), this.run));
  }

  checkRoomFor(specs: readonly NodeSpec[], prefix: string): void {
    const count = this.history ? specs.filter(({ id }) => !this.state.nodes.has(prefix + id)).length : specs.length;
    this.checkRoom(count);
    this.nodeCount += count;
  }

  checkRoom(count: number): void {
    const { nodes } = this.host.limits;
    if (count === 0 || this.nodeCount + count <= nodes) return;
    throw new PtcError(
      "limit_exceeded",
      `The run would have more than ${nodes} nodes. Split it with spawn, or raise limits.nodes.`,
    );
  }

  /** Calls the store, and waits for it while it is away. */
  async persist<T>(call: () => Promise<T>): Promise<T> {
    while (!this.hasLeft) {
      try {
        return await call();
      } catch (thrown) {
        if (!(thrown instanceof PtcError && thrown.code === "store_unavailable")) throw thrown;
      }
      await new Promise<void>((resume) => this.host.clock.setTimer(STORE_RETRY_MS, resume));
    }
    return never();
  }

  /** Brackets a write or an undo, which a process that is leaving waits for. */
  beginEffect(): void {
    this.runningEffects++;
  }

  endEffect(): void {
    if (--this.runningEffects === 0 && this.afterEffects) soon(this.afterEffects);
  }

  get isCancelling(): boolean {
    return this.state.isCancelAsked;
  }

  cancel(): void {
    const { root, scheduler, state } = this;
    if (!this.isCancelling) this.record({ type: "run.cancelling" });
    if (!state.root.progress?.stopping) this.record({ type: "run.stopping", error: CANCELLED, interrupt: true });
    const error = state.root.progress?.stopping?.error ?? CANCELLED;
    if (scheduler.isCatchingUp) scheduler.inOrder(state.seq, () => root?.abort(error, true));
    else root?.abort(error, true);
  }

  conclude({ output, error = CANCELLED }: Node): void {
    if (output !== undefined) this.leave({ type: "run.succeeded", output }, { status: "succeeded", output });
    else if (isCancellation(error)) this.leave({ type: "run.cancelled" }, { status: "cancelled" });
    else this.leave({ type: "run.failed", error }, { status: "failed", error });
  }

  /** Today's code does not fit the journal. A cancelled run is queued again, to be cleaned up without that code. */
  refuseCode(error: RunError): void {
    this.halt(() =>
      this.isCancelling ? this.leave({ type: "run.blocked", error }, { status: "queued" }) : this.park(error),
    );
  }

  /** Lets running writes end, and hands the run back for another process. */
  drain(): void {
    this.halt(() => this.leave(this.hasRecorded ? { type: "run.released" } : undefined, { status: "queued" }));
  }

  park(error: RunError | undefined, wakeAt?: number): void {
    const status = error ? "blocked" : "waiting";
    const isAsBefore =
      !this.hasRecorded && this.state.status === status && this.state.error?.message === error?.message;
    const event: EventBody = error ? { type: "run.blocked", error } : { type: "run.waiting" };
    this.leave(isAsBefore ? undefined : event, { status, error, wakeAt });
  }

  leave(last: EventBody | undefined, release: Release): void {
    if (this.hasLeft) return;
    this.dropNodes();
    if (last) this.record(last);
    this.journal.finish(release);
  }

  onCommitted({ events, release, usage }: Commit, { status, inbox }: Appended): void {
    const { host, run } = this;
    if (host.observers.length > 0) {
      for (const event of events) notify(host, (observer) => observer.onEvent?.(toRunEvent(event), run));
    }
    if (!release) {
      if (inbox.length > 0) this.inbox.take(inbox);
      return;
    }
    this.tracing?.released();
    const { id, workflow, tenant, createdAt } = run;
    const error = status === release.status ? release.error : undefined;
    const endedAt = this.state.hasEnded ? events.at(-1)?.at : undefined;
    this.depart.resolve(
      toRun({ id, workflow, tenant, createdAt, status, usage, output: release.output, error, endedAt }),
    );
  }

  onRefused(reason: "lost" | "exists" | { thrown: unknown }): void {
    this.isLost = true;
    this.journal.abandon();
    this.dropNodes();
    if (typeof reason === "string") this.depart.resolve(reason);
    else this.depart.reject(reason.thrown);
  }

  /** Once the last commit is on its way, the store's answer to it decides. */
  private onLeaseLost(): void {
    if (!this.hasLeft) this.onRefused("lost");
  }

  private halt(leave: () => void): void {
    if (this.isHalted) return;
    this.isHalted = true;
    this.afterEffects = leave;
    if (this.runningEffects === 0) soon(leave);
  }

  private dropNodes(): void {
    this.isHalted = true;
    this.hasLeft = true;
    this.root?.dispose();
  }

  private parkIfAtRest(): void {
    if (this.activity.count > 0 || this.isHalted) return;
    const { error, wakeAt } = this.waits.summary();
    this.park(error, wakeAt);
  }
}

function isCancellation(error: RunError | undefined): boolean {
  return error?.code === "cancelled" && error.path === undefined;
}
