import { type RunError, toRunError } from "../../errors.ts";
import type { Block, NodeSpec } from "../../graph/spec.ts";
import type { Entry } from "../../journal/entry.ts";
import type { Json } from "../../values/json.ts";
import { Cleanup, type CleanupJob } from "../calls/cleanup.ts";
import { type Frame, Node } from "../node.ts";
import { Scope } from "../scope.ts";

/**
 * A node with children. A failure inside it travels up at once to the nearest boundary, which stops all that it
 * holds; each composite then ends when its last child has, so a running write is always awaited.
 */
export abstract class Composite<S extends NodeSpec = NodeSpec> extends Node<S> {
  readonly children = new Set<Node>();
  protected isStopping = false;
  /** Why it is stopping, if the cause lies within it. */
  protected failure: RunError | undefined;
  private isCleaningUp = false;

  /** Whether a failure stops here: at the run, at a `try`, or at a call from a routine, which may catch it. */
  protected get isBoundary(): boolean {
    return !this.parent || this.parent.catchesCalls;
  }

  get catchesCalls(): boolean {
    return false;
  }

  /** Called by a child that has ended. */
  remove(child: Node): void {
    this.children.delete(child);
    if (this.hasEnded) return;
    if (child instanceof Cleanup) this.unwound();
    else if (this.isStopping) this.unwindOnceEmpty();
    else this.childEnded(child);
  }

  /** Runs a step of its own that may throw, unless it is stopping. */
  attempt(step: () => void): void {
    if (this.isStopping || this.hasEnded) return;
    try {
      step();
    } catch (thrown) {
      this.crash(thrown);
    }
  }

  abort(error: RunError, interrupt = false): void {
    if (this.hasEnded) return;
    if (this.isStopping) {
      if (interrupt) this.stop(true);
      return;
    }
    const { isBoundary, progress } = this;
    this.failure = error;
    if (progress && !progress.stopping) {
      const place = this.parent
        ? ({ type: "node.stopping", path: this.path } as const)
        : ({ type: "run.stopping" } as const);
      this.record({ ...place, error, ...(interrupt && { interrupt }) });
    }
    this.hasStarted = true;
    this.stopChildren(interrupt);
    // If it has ended already, its parent has heard, and a `try` may be in its recover arm by now.
    if (!isBoundary && !this.hasEnded) this.parent?.abort(error);
  }

  override stop(interrupt: boolean): void {
    if (this.hasEnded) return;
    if (this.hasStarted) this.stopChildren(interrupt);
    else this.cancel();
  }

  override dispose(): void {
    super.dispose();
    for (const child of this.children) child.dispose();
  }

  protected childEnded(child: Node): void {
    if (child.error) this.abort(child.error);
    else if (child.output !== undefined) child.scope?.needMet();
  }

  protected override crash(thrown: unknown): void {
    this.abort(toRunError(thrown, this.path));
  }

  /** Takes up a stop that the journal records, at its place in the order of things. */
  protected resumeStopping(): void {
    const stopping = this.progress?.stopping;
    if (!stopping) return;
    this.exec.scheduler.inOrder(stopping.seq, () => {
      // The failure that caused it comes first, and a `try` may have recovered from that by now.
      if (this.progress?.stopping === stopping) this.abort(stopping.error, stopping.interrupt);
    });
  }

  protected childFrame(): Frame {
    const { frame, priority, origin, activity } = this;
    const isSame = priority === frame.priority && origin === frame.origin && activity === frame.activity;
    return isSame ? frame : { ...frame, priority, origin, activity };
  }

  /** Opens a block whose result is this node's output. */
  protected openLast(block: Block, opening: Json, prefix: string, frame = this.childFrame()): void {
    new Scope(this, block, opening, prefix, frame, (result) => this.finish(result)).open();
    this.release();
  }

  protected finish(result: unknown): void {
    const stopping = this.progress?.stopping;
    if (stopping) this.abort(stopping.error, stopping.interrupt);
    else this.succeed(this.encode(result, "output"));
  }

  /** The writes that must be settled, and perhaps undone, before it can end after a stop. */
  protected cleanupJob(): CleanupJob | undefined {
    return undefined;
  }

  protected effectsUnder(prefix: string): Entry[] {
    return this.exec.state.effectsUnder.get(prefix) ?? [];
  }

  /** Everything inside it has ended and been cleaned up. */
  protected unwound(): void {
    if (this.failure) this.fail(this.failure);
    else this.cancel();
  }

  /** Lets a `try` go on after its body has been unwound. */
  protected recover(): void {
    this.isStopping = false;
    this.isCleaningUp = false;
    this.failure = undefined;
  }

  protected stopChildren(interrupt: boolean): void {
    this.isStopping = true;
    this.hold();
    for (const child of [...this.children]) child.stop(interrupt);
    this.unwindOnceEmpty();
    if (this.isStopping) this.release();
  }

  private unwindOnceEmpty(): void {
    if (this.children.size > 0 || this.isCleaningUp || !this.isStopping || this.hasEnded) return;
    this.isCleaningUp = true;
    const job = this.failure && this.cleanupJob();
    if (job?.writes.some((write) => write.kind === "write" && write.mayHaveActed)) {
      const cleanup = new Cleanup(job, this, this.childFrame());
      this.children.add(cleanup);
      cleanup.ready();
    } else this.unwound();
  }
}
