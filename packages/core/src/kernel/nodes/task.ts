import { PtcError, runError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import { prefixUnder } from "../../journal/paths.ts";
import { parse } from "../../schema.ts";
import { isPromise } from "../../support/async.ts";
import type { WorkflowDefinition } from "../../tasks/workflow.ts";
import { type Json, sameJson } from "../../values/json.ts";
import { reuseLarge } from "../../values/sharing.ts";
import { Stopwatch } from "../activity.ts";
import { Budget } from "../budget.ts";
import type { CleanupJob } from "../calls/cleanup.ts";
import type { RootDefinition } from "../catalog.ts";
import type { Frame } from "../node.ts";
import { Composite } from "./composite.ts";

/** A workflow or a routine, called or run: what has an input schema, a timeout and a budget of its own. */
export abstract class TaskNode<D extends RootDefinition> extends Composite<CallSpec<D>> {
  private stopwatch: Stopwatch | undefined;

  protected abstract open(input: Json, frame: Frame): void;

  protected start(): void {
    const { task } = this.spec;
    const { taskDepth } = this.exec.host.limits;
    if (this.frame.depth > taskDepth) {
      throw new PtcError(
        "limit_exceeded",
        `"${task.name}" is nested more than ${taskDepth} tasks deep. Use a loop, or raise limits.taskDepth.`,
      );
    }
    if (this.progress) {
      this.enter();
      return;
    }
    const given = this.readInput();
    const parsed = parse(task.input, given, "invalid_input", `The input of "${task.name}"`);
    if (isPromise(parsed)) this.perform(parsed.then((input) => this.attempt(() => this.begin(given, input))));
    else this.begin(given, parsed);
  }

  override dispose(): void {
    this.stopwatch?.stop();
    super.dispose();
  }

  protected get keeps(): boolean {
    return this.spec.task.kind === "workflow" && this.spec.task.onFailure === "keep";
  }

  protected override cleanupJob(): CleanupJob | undefined {
    if (!this.isBoundary) return undefined;
    const prefix = prefixUnder(this.path);
    // A routine has no `onFailure`, so the undoing of a called one is left to the run.
    const undoes = this.parent ? this.spec.task.kind === "workflow" && !this.keeps && !this.frame.keeps : !this.keeps;
    return { prefix, writes: this.effectsUnder(prefix), undoes };
  }

  /** A timeout must not cut an undo short. */
  protected override stopChildren(interrupt: boolean): void {
    this.stopwatch?.stop();
    super.stopChildren(interrupt);
  }

  private begin(given: unknown, input: unknown): void {
    const event = this.startEvent(reuseLarge(this.encode(input, "input"), given));
    if (this.keeps) event.keep = true;
    if (!this.scope) {
      const asGiven = this.encode(given, "input");
      if (!sameJson(asGiven, event.input)) event.value = asGiven;
    }
    this.record(event);
    this.enter();
  }

  private enter(): void {
    const { task } = this.spec;
    const { frame, exec } = this;
    this.startStopwatch(Math.min(task.timeoutMs ?? Infinity, this.spec.timeoutMs ?? Infinity));
    const spent = exec.history?.spentUnder(prefixUnder(this.path)) ?? { tokens: 0, usd: 0, toolCalls: 0 };
    const budget = task.budget ? new Budget(task.name, task.budget, spent, frame.budget) : frame.budget;
    this.resumeStopping();
    this.open(this.entry?.input as Json, {
      ...this.childFrame(),
      budget,
      depth: frame.depth + 1,
      keeps: frame.keeps || this.keeps,
    });
  }

  private startStopwatch(limitMs: number): void {
    if (limitMs === Infinity) return;
    const { exec, path } = this;
    const onSpent = (spentMs: number) => {
      if (exec.hasRecorded)
        this.record(path === "" ? { type: "run.timed", spentMs } : { type: "node.timed", path, spentMs });
    };
    const message = `"${this.name}" ran for longer than its timeout of ${limitMs} ms.`;
    const expire = () => this.abort(runError("timeout", message, path), true);
    // A stop reaches only the nodes that have been rebuilt, so it takes its turn after all that is recorded.
    const onExpired = () => (exec.scheduler.isCatchingUp ? exec.scheduler.inOrder(exec.state.seq, expire) : expire());
    const time = { limitMs, spentMs: this.progress?.spentMs ?? 0 };
    this.stopwatch = new Stopwatch(this.activity, exec.host.clock, time, { onSpent, onExpired });
    this.moveTo(this.stopwatch);
  }
}

export class WorkflowNode extends TaskNode<WorkflowDefinition> {
  protected open(input: Json, frame: Frame): void {
    this.openLast(this.spec.task.graph, input, prefixUnder(this.path), frame);
  }
}
