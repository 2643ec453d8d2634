import { type RunError, toRunError } from "../errors.ts";
import { kindOf, type NodeSpec, nodesWithin } from "../graph/spec.ts";
import type { Entry, EventOf, Progress } from "../journal/entry.ts";
import type { EventBody, NodeStarted, NodeSucceeded } from "../journal/events.ts";
import { prefixOf } from "../journal/paths.ts";
import { hasOpened } from "../journal/reopen.ts";
import { never } from "../support/async.ts";
import { encode } from "../values/encode.ts";
import type { Json } from "../values/json.ts";
import type { Activity, Lane } from "./activity.ts";
import type { Budget } from "./budget.ts";
import type { Execution } from "./execution.ts";
import type { Composite } from "./nodes/composite.ts";
import type { Scope } from "./scope.ts";
import type { Wait } from "./waits.ts";

/** What a node inherits from those around it. */
export interface Frame {
  activity: Activity;
  lane: Lane | undefined;
  budget: Budget | undefined;
  origin: "model" | undefined;
  priority: number;
  /** How many workflows and routines it is inside. */
  depth: number;
  /** It is inside a workflow with `onFailure: "keep"`. */
  keeps: boolean;
  /** The tools whose chunks it works on. Until they succeed, it may yet be discarded. */
  sources: readonly Node[];
}

/** Where a node stands. The run's own workflow has no parent, and a routine's call has no scope. */
export interface Place {
  exec: Execution;
  parent: Composite | undefined;
  scope: Scope | undefined;
  prefix: string;
  frame: Frame;
}

/**
 * A node of a run while a process holds it. It keeps nothing that matters: what it has done is in its entry,
 * and each kind starts by reading that, so a resumed node and a new one take the same path through the code.
 */
export abstract class Node<S extends NodeSpec = NodeSpec> {
  readonly exec: Execution;
  readonly spec: S;
  readonly path: string;
  readonly parent: Composite | undefined;
  readonly scope: Scope | undefined;
  readonly frame: Frame;
  readonly priority: number;
  entry: Entry | undefined;
  hasStarted = false;
  hasEnded = false;
  /** One of these is set when it ends, unless it was cancelled. */
  output: Json | undefined;
  error: RunError | undefined;
  /** How many of the nodes that it needs have not succeeded. */
  missing = 0;
  dependents: { needMet(): void }[] | undefined;
  protected activity: Activity;
  private isActive = false;
  private waiting: { wait: Wait; resume(): void; cancelTimer: (() => void) | undefined } | undefined;
  private continuation: (() => void) | undefined;

  constructor(spec: S, place: Place) {
    this.exec = place.exec;
    this.spec = spec;
    this.path = place.prefix + spec.id;
    this.parent = place.parent;
    this.scope = place.scope;
    this.frame = place.frame;
    this.activity = place.frame.activity;
    this.priority = spec.priority ?? place.frame.priority;
    if (!place.parent) this.entry = place.exec.state.root;
    else if (place.exec.history) this.entry = place.exec.state.nodes.get(this.path);
  }

  /** What it has done since its latest start, unless that is over and it must start afresh. */
  get progress(): Progress | undefined {
    const { entry } = this;
    if (!entry) return undefined;
    return (entry.status !== "pending" && entry.status !== "cancelled") || hasOpened(entry)
      ? entry.progress
      : undefined;
  }

  protected abstract start(): void;

  needMet(): void {
    if (--this.missing === 0) this.ready();
  }

  ready(): void {
    if (this.hasEnded) return;
    this.hold();
    const { entry } = this;
    // One that was cancelled waits with the new work, so that the recorded stop reaches it before it can go on.
    if (entry && (entry.isFinished || (hasOpened(entry) && entry.status !== "cancelled")))
      this.exec.scheduler.replay(this);
    else this.exec.scheduler.enqueue(this);
  }

  /** The scheduler calls this when the node's turn comes, first to start it and then after each wait. */
  run(): void {
    if (this.hasEnded) return;
    if (this.hasStarted) {
      this.continuation?.();
      return;
    }
    this.hasStarted = true;
    try {
      if (this.entry?.isFinished) this.recall(this.entry);
      else this.start();
    } catch (thrown) {
      this.crash(thrown);
    }
  }

  /** Something around it failed, timed out or was cancelled. `interrupt` reaches running writes too. */
  stop(_interrupt: boolean): void {
    this.cancel();
  }

  /** Lets go of timers, signals and slots, because it has ended or the process is leaving the run. */
  dispose(): void {
    this.hasEnded = true;
    if (this.waiting) this.endWait();
  }

  /** Idles until woken. The run may park meanwhile, and then this never resolves. */
  wait(wait: Wait): Promise<void> {
    if (this.hasEnded) return never();
    return new Promise((resume) => {
      const { clock } = this.exec.host;
      const cancelTimer =
        wait.until === undefined ? undefined : clock.setTimer(wait.until - clock.now(), () => this.wake());
      this.waiting = { wait, resume, cancelTimer };
      this.exec.waits.add(this, wait);
      this.release();
    });
  }

  wake(): void {
    if (!this.waiting) return;
    this.continuation = this.waiting.resume;
    this.endWait();
    this.hold();
    this.exec.scheduler.enqueue(this);
  }

  /** Code that was awaiting something when the node ended may run on a little, and records nothing. */
  record(event: EventBody): void {
    if (!this.hasEnded) this.entry = this.exec.record(event, this.entry);
  }

  /** For work that the outside would notice, inside a map over chunks that a retry could still replace. */
  async untilSourcesSucceed(): Promise<void> {
    for (const source of this.frame.sources) while (source.output === undefined) await this.wait({ key: source.path });
  }

  protected get name(): string {
    return this.path || this.exec.run.workflow;
  }

  protected readInput(): unknown {
    return this.spec.input(this.scope as Scope);
  }

  protected encode(value: unknown, what: "input" | "output"): Json {
    return encode(value, `The ${what} of "${this.name}"`, this.exec.host.limits);
  }

  protected startEvent(input: Json): NodeStarted {
    const { spec } = this as Node;
    // With room for what is set later: a field that is added costs the event a second allocation, kept as long.
    const event: EventOf<"node.started"> = {
      type: "node.started",
      path: this.path,
      kind: kindOf(spec),
      input,
      task: "task" in spec ? spec.task.name : undefined,
      verdicts: undefined,
      attempt: undefined,
      seq: 0,
      at: 0,
    };
    if (this.origin) event.origin = this.origin;
    return event;
  }

  get origin(): "model" | undefined {
    return (this.spec.type === "call" ? this.spec.origin : undefined) ?? this.frame.origin;
  }

  /** Runs an asynchronous body, and turns what it throws into this node's failure. */
  protected perform(body: Promise<void>): void {
    body.catch((thrown) => this.crash(thrown));
  }

  protected crash(thrown: unknown): void {
    this.fail(toRunError(thrown, this.path));
  }

  protected succeed(output: Json, details?: Omit<NodeSucceeded, "type" | "path" | "output">): void {
    if (this.hasEnded) return;
    if (this.parent) {
      const event: EventOf<"node.succeeded"> = { type: "node.succeeded", path: this.path, output, seq: 0, at: 0 };
      this.record(details ? Object.assign(event, details) : event);
    }
    this.output = output;
    this.end();
  }

  protected fail(error: RunError): void {
    if (this.hasEnded) return;
    this.withdrawApproval();
    if (this.parent) {
      const unstarted = this.progress ? undefined : { ...this.identity(), input: this.storableInput() };
      this.record({ type: "node.failed", path: this.path, error, ...unstarted });
    }
    this.error = error;
    this.end();
  }

  protected cancel(): void {
    if (this.hasEnded) return;
    const { entry, exec } = this;
    // One that has not been replayed yet may already have an outcome, or be a write that the clean-up must settle.
    if (this.parent && !(entry && (entry.isFinished || entry.isUnsettled || entry.status === "cancelled"))) {
      this.withdrawApproval();
      for (const spec of this.unopenedArms()) {
        const path = prefixOf(this.path) + spec.id;
        if ((exec.state.nodes.get(path)?.status ?? "pending") === "pending")
          exec.record({ type: "node.cancelled", path });
      }
      this.record({ type: "node.cancelled", path: this.path, ...(!entry && this.identity()) });
    }
    this.end();
  }

  withdrawApproval(): void {
    const approval = this.entry?.progress?.approval?.approval;
    if (approval && this.exec.state.openApprovals.has(approval)) {
      this.record({ type: "approval.withdrawn", path: this.path, approval });
    }
  }

  protected hold(): void {
    if (this.isActive || this.hasEnded) return;
    this.isActive = true;
    this.activity.enter();
  }

  protected release(): void {
    if (!this.isActive) return;
    this.isActive = false;
    this.activity.leave();
  }

  /** Counts toward `inner` from now on, without a moment's rest in between. */
  protected moveTo(inner: Activity): void {
    inner.enter();
    this.release();
    this.activity = inner;
    this.isActive = true;
  }

  /** Ends as the journal says it did. */
  protected recall(entry: Entry): void {
    if (entry.success) {
      this.output = entry.success.output;
      this.end();
      return;
    }
    // In order, so that of several failures the same one is the first as before.
    this.exec.scheduler.inOrder(entry.endSeq, () => {
      if (this.hasEnded) return;
      this.error = entry.error;
      this.end();
    });
  }

  /** What it leads to becomes active before it stops being so itself. */
  protected end(): void {
    this.dispose();
    if (this.output !== undefined && this.dependents) for (const dependent of this.dependents) dependent.needMet();
    if (this.parent) this.parent.remove(this);
    else this.exec.conclude(this);
    this.release();
  }

  private endWait(): void {
    const { wait, cancelTimer } = this.waiting as NonNullable<Node["waiting"]>;
    cancelTimer?.();
    this.exec.waits.remove(this, wait);
    this.waiting = undefined;
  }

  private identity() {
    const { spec } = this as Node;
    return { kind: kindOf(spec), task: "task" in spec ? spec.task.name : undefined };
  }

  private unopenedArms(): NodeSpec[] {
    const { spec } = this as Node;
    return "arms" in spec ? [...spec.arms.values()].flatMap((arm) => nodesWithin(arm)) : [];
  }

  /** The input of a node that failed before it could start, often the very thing at fault. */
  private storableInput(): Json | undefined {
    try {
      return this.encode(this.readInput(), "input");
    } catch {
      return undefined;
    }
  }
}
