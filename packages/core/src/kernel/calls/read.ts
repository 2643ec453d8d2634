import { PtcError, ToolError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import type { Awaitable } from "../../support/async.ts";
import type { ToolDefinition } from "../../tasks/tool.ts";
import { decode } from "../../values/decode.ts";
import { type Json, sameJson } from "../../values/json.ts";
import type { ChunkMapNode } from "../nodes/chunk-map.ts";
import type { Needs } from "./admission.ts";
import type { Attempt } from "./attempt.ts";
import type { Fault, SuccessDetails } from "./call.ts";
import { passGate } from "./gate.ts";
import { RepeatableCall } from "./repeatable.ts";
import { toolContext } from "./tool-context.ts";
import { HEALTHY, healthAfter, needsOfTool, withOverride } from "./tool-use.ts";

export class ReadCall extends RepeatableCall<CallSpec<ToolDefinition>> {
  chunkMaps: Set<ChunkMapNode> | undefined;
  /** Those of the current attempt, kept for a routine to ask for. */
  latestChunks: Json[] | undefined;
  /** By the current attempt. */
  private emitted = 0;

  protected override get retries(): number {
    return this.spec.task.retries;
  }

  protected override get attemptTimeoutMs(): number {
    return this.spec.task.timeoutMs;
  }

  protected override prepare(): Awaitable<unknown> {
    const passing = passGate(this, this.input);
    if (!passing) return this.loadDeps();
    return passing.then((passage) => {
      if ("output" in passage)
        return this.succeedWith(decode(passage.output), { by: "policy", reason: passage.reason });
      this.input = passage.input;
      return this.loadDeps();
    });
  }

  protected override needs(): Needs | undefined {
    return needsOfTool(this.exec, this.spec.task, this.frame.budget);
  }

  protected invoke(attempt: Attempt): unknown {
    const { exec, path, spec } = this;
    this.emitted = 0;
    let onChunk = spec.isStreamed ? (chunk: Json) => this.keepChunk(chunk, attempt.number) : undefined;
    if (this.parent?.catchesCalls) {
      this.latestChunks = [];
      onChunk = (chunk) => this.latestChunks?.push(chunk);
    }
    const context = toolContext(exec, attempt, { path, generation: undefined, onChunk });
    return withOverride(exec, spec.task).run(decode(this.input), context);
  }

  protected override accept(value: unknown): Awaitable<void> {
    this.admission?.release(undefined, HEALTHY);
    return this.succeedWith(value, this.exec.host.overrides.has(this.spec.task.name) ? { by: "override" } : undefined);
  }

  protected override faultOf(thrown: unknown, attempt: Attempt): Fault {
    this.admission?.release(undefined, healthAfter(thrown));
    const error = this.errorOf(thrown);
    if (thrown instanceof ToolError) return { error, retry: thrown.retry, retryAfterMs: thrown.retryAfterMs };
    // PTC's own refusals, such as of a chunk that cannot be stored, would only come again.
    return { error, retry: attempt.hasTimedOut || !(thrown instanceof PtcError) };
  }

  protected override succeed(output: Json, details?: SuccessDetails): void {
    const isStreamed = this.spec.isStreamed && !this.hasEnded;
    if (isStreamed) {
      for (const map of this.chunkMaps ?? []) map.discardFrom(this.emitted);
      this.exec.waits.wake(this.path);
    }
    super.succeed(output, isStreamed ? { ...details, chunks: this.emitted } : details);
  }

  private loadDeps(): Promise<unknown> | undefined {
    const loading = this.exec.deps.load();
    if (loading) this.announce();
    return loading;
  }

  /** A retry that emits the same chunks again keeps the work that was done on them. */
  private keepChunk(value: Json, attempt: number): void {
    const index = this.emitted++;
    if (sameJson(this.entry?.chunks?.[index], value)) return;
    for (const map of this.chunkMaps ?? []) map.discardFrom(index);
    this.record({ type: "node.emitted", path: this.path, attempt, index, value });
    for (const map of this.chunkMaps ?? []) map.chunksChanged();
  }
}
