import { messageOf, runError, ToolError, toRunError } from "../../errors.ts";
import { type StepSpec, unwired } from "../../graph/spec.ts";
import { BlobLoad } from "../../journal/blobs.ts";
import type { Entry, Progress } from "../../journal/entry.ts";
import { ignore, never } from "../../support/async.ts";
import type { ToolDefinition } from "../../tasks/tool.ts";
import { decode } from "../../values/decode.ts";
import { UNDEFINED } from "../../values/json.ts";
import { keptWrites } from "../kept-writes.ts";
import type { Frame } from "../node.ts";
import type { Composite } from "../nodes/composite.ts";
import { Attempt, type AttemptResult } from "./attempt.ts";
import { AttemptingNode } from "./attempting.ts";
import { doubtError } from "./doubt.ts";
import { toolContext } from "./tool-context.ts";
import { HEALTHY, healthAfter, needsOfTool, withOverride } from "./tool-use.ts";

export interface CleanupJob {
  prefix: string;
  writes: Entry[];
  undoes: boolean;
}

const UNDO_RETRIES = 2;

/** What follows a stop: all doubt is settled, then finished writes are undone, newest first. It has no entry of its own. */
export class Cleanup extends AttemptingNode<StepSpec> {
  private readonly job: CleanupJob;

  constructor(job: CleanupJob, parent: Composite, frame: Frame) {
    const spec: StepSpec = { ...unwired("$cleanup", undefined), type: "step", run: ignore };
    super(spec, { exec: parent.exec, parent, scope: undefined, prefix: job.prefix, frame });
    this.job = job;
  }

  /** Nothing cuts an undo short. */
  override stop(): void {}

  protected start(): void {
    this.perform(this.cleanUp());
  }

  protected override crash(thrown: unknown): void {
    const blockedBy = toRunError(thrown, this.parent?.path ?? "", "undo_failed");
    this.wait({ key: this.path, blockedBy }).then(() => this.start());
  }

  private async cleanUp(): Promise<void> {
    const writes = this.job.writes.filter(({ kind }) => kind === "write");
    for (const write of writes) if (write.isUnsettled && write.status !== "in_doubt") this.declareDoubt(write);
    for (const write of writes) if (write.isUnsettled) await this.settle(write);
    const isKept = keptWrites(this.exec.state, this.job.prefix);
    const finished = writes.filter((write) => this.job.undoes && write.mayHaveActed && !isKept(write));
    for (const write of finished.sort((a, b) => b.endSeq - a.endSeq)) await this.undo(write);
    if (!this.hasEnded) this.end();
  }

  /** A write settles its own doubt. These are the ones that today's code no longer reaches. */
  private declareDoubt({ path, task, progress }: Entry): void {
    if (progress?.settlement?.done) return;
    const error = doubtError(
      path,
      task,
      progress?.doubt?.message ?? "The process that ran it stopped before it had a result.",
    );
    this.exec.record({ type: "node.in_doubt", path, error });
  }

  private async settle(write: Entry): Promise<void> {
    const { path } = write;
    while (write.status === "in_doubt") await this.wait({ key: path, blockedBy: write.error });
    const { done, output = UNDEFINED, by } = write.progress?.settlement ?? {};
    this.exec.record(done ? { type: "node.succeeded", path, output, by } : { type: "node.cancelled", path });
  }

  private async undo(write: Entry): Promise<void> {
    const { exec } = this;
    const { path } = write;
    const progress = write.progress as Progress;
    const { undoable } = progress.start;
    const found = exec.writeTools.get(path) ?? (undoable && exec.host.catalog.findWrite(write.task as string));
    if (!found?.compensate && !undoable) return;

    while (write.status !== "undone") {
      const { error, retryAt } = progress.undoFailure ?? {};
      if (error && retryAt === undefined) await this.wait({ key: path, blockedBy: error });
      else if (retryAt !== undefined && exec.host.clock.now() < retryAt) await this.pauseUntil(retryAt, path);
      else if (found?.compensate) await this.tryUndo(write, withOverride(exec, found));
      else
        this.recordFailure(
          write,
          `This process has no one tool named "${write.task}" with a compensate. List it in the config's "tools".`,
        );
    }
  }

  private async tryUndo(write: Entry, tool: ToolDefinition): Promise<void> {
    const { exec } = this;
    const { path } = write;
    const { undoAttempts, start, gate } = write.progress as Progress;
    try {
      await exec.persist(() => new BlobLoad().addEntry(write).run((values) => exec.host.store.load(values)));
      await exec.deps.load();
      await this.admit(needsOfTool(exec, tool, undefined));
    } catch (refusal) {
      this.admission?.release();
      return this.recordFailure(write, refusal);
    }
    if (this.mayNotStart) return never();

    const attempt = new Attempt(undoAttempts + 1, `${path} (undo)`, tool.timeoutMs);
    const input = decode(gate?.input === undefined ? write.input : gate.input);
    const context = toolContext(exec, attempt, { path, generation: start.generation, isUndo: true });
    exec.record({ type: "undo.started", path, attempt: attempt.number });
    exec.beginEffect();
    await exec.journal.committed();
    const compensate = () => tool.compensate?.(input, decode(write.success?.output), context);
    const result: AttemptResult = await this.execute(attempt, compensate, path);
    this.admission?.release(undefined, result.ok ? HEALTHY : healthAfter(result.thrown));
    if (result.ok) exec.record({ type: "node.undone", path });
    else this.recordFailure(write, result.thrown);
    exec.endEffect();
  }

  private recordFailure({ path, task, progress }: Entry, thrown: unknown): void {
    const attempts = progress?.undoAttempts ?? 0;
    const mayRetry = thrown instanceof ToolError && thrown.retry && attempts <= UNDO_RETRIES;
    const message = `The write "${task}" at "${path}" could not be undone: ${messageOf(thrown)} Retry the run, or undo it by hand and settle it.`;
    const retryAt = mayRetry ? this.retryTime(attempts, thrown.retryAfterMs) : undefined;
    this.exec.record({ type: "undo.failed", path, error: runError("undo_failed", message, path), retryAt });
  }
}
