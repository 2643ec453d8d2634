import { isDeepStrictEqual } from "node:util";
import type { ModelResponse, Policy, ToolContext } from "@ptc/core";
import type { ModelTask, Service, Tool } from "../cases/program.ts";
import { CHOICES, digest, dress, rewrite, SKIPPED_OUTPUT } from "../cases/values.ts";
import type { Attempt } from "./ledger.ts";
import type { Setting } from "./setting.ts";
import { forever } from "./timeline.ts";

type Caller = { runId: string; path: string; idempotencyKey?: string; signal?: AbortSignal };

/** The outside world as one process reaches it. What the process began goes on after its death, unheard. */
export class Services {
  private readonly setting: Setting;
  private readonly process: { id: number; isDead: boolean };

  constructor(setting: Setting, process: Services["process"]) {
    this.setting = setting;
    this.process = process;
  }

  /** Nothing passes to or from a dead process. */
  async reach<T>(call: () => T | Promise<T>): Promise<T> {
    if (this.process.isDead) return forever();
    try {
      return await call();
    } finally {
      if (this.process.isDead) await forever();
    }
  }

  async read(tool: Tool, input: unknown, context: ToolContext): Promise<unknown> {
    const attempt = this.begin("read", tool.name, input, context, tool);
    const number = this.answerTo(tool, attempt);
    const count = tool.chunks ?? 0;
    // An attempt that fails emits fewer or more chunks than one that works.
    const emitted = attempt.fault && count > 0 ? number % 4 : count;
    for (let index = 0; index < emitted; index++) {
      await this.setting.timeline.sleep(Math.floor(tool.latencyMs / 4));
      const chunk = digest(index === 0 ? tool.name : number, index);
      attempt.chunks.push(chunk);
      if (!this.process.isDead) context.emit(chunk);
    }
    await this.travel(tool, attempt, emitted > 0 ? Math.ceil(tool.latencyMs / 4) : undefined);
    this.throwFault(attempt);
    return this.end(attempt, dress(number));
  }

  async write(tool: Tool, input: unknown, context: ToolContext): Promise<unknown> {
    const { ledger } = this.setting;
    const attempt = this.begin("write", tool.name, input, context, tool);
    await this.travel(tool, attempt);
    if (attempt.isVoid) return forever();
    this.throwFault(attempt);

    let effect = tool.idempotent ? ledger.effects.find((earlier) => earlier.attempt.key === attempt.key) : undefined;
    if (!effect) {
      ledger.check(!ledger.effectAt(attempt.runId, attempt.path), "no write is doubled", attempt.path);
      effect = { attempt, output: dress(digest(tool.name, attempt.path, input)), isUndone: false };
      ledger.effects.push(effect);
      this.setting.note(`${attempt.path} lands`);
    }
    if (attempt.fault === "landed-hang") return forever();
    attempt.endedAt = this.setting.timeline.now;
    if (attempt.fault === "landed-reset") throw new Error("The connection was reset");
    return attempt.fault === "garbage" ? { callback() {} } : effect.output;
  }

  async reconcile(tool: Tool, { runId, path }: ToolContext) {
    await this.setting.timeline.sleep(tool.latencyMs);
    if (tool.reconcile === "throws") throw new Error("The look-up failed");
    if (this.process.isDead) return forever();
    return this.setting.ledger.resolveDoubt(runId, path);
  }

  async compensate(tool: Tool, input: unknown, output: unknown, context: ToolContext): Promise<void> {
    const { ledger, timeline } = this.setting;
    const { runId, path } = context;
    const attempt = this.begin("undo", tool.name, input, context);
    const effect = ledger.effectAt(runId, path);
    const isSame = effect && isDeepStrictEqual([input, output], [effect.attempt.input, effect.output]);
    ledger.check(isSame, "an undo gets the input and output of a write that landed", path);
    const fails = ledger.attemptsAt("undo", runId, path).length <= (tool.undoFaults ?? 0);
    await timeline.sleep(tool.latencyMs);
    attempt.endedAt = timeline.now;
    if (fails) throw new Error("The undo failed");
    if (effect) effect.isUndone = true;
  }

  random(caller: Caller): unknown {
    return this.end(this.begin("random", "random", undefined, caller), this.setting.ledger.attempts.length);
  }

  async generate(task: ModelTask, input: number, outputTokens: number, signal: AbortSignal): Promise<ModelResponse> {
    const attempt = this.begin("model", task.name, input, { runId: "", path: "", signal }, task);
    const number = this.answerTo(task, attempt);
    // A vendor bills for an answer even if nobody waits for it.
    if (attempt.fault !== "refused" && attempt.fault !== "busy") attempt.tokens = 1 + outputTokens;
    await this.travel(task, attempt);
    this.throwFault(attempt);
    const response = { toolCalls: [], stop: "end" as const, usage: { inputTokens: 1, outputTokens } };
    if (attempt.fault === "nonsense") {
      attempt.endedAt = this.setting.timeline.now;
      return { ...response, text: "Let me think." };
    }
    const value = this.end(attempt, task.kind === "llm" ? { answer: number } : CHOICES[number % 3]);
    return { ...response, text: JSON.stringify(task.kind === "llm" ? value : { choice: value }) };
  }

  async rule(tool: Tool, place: number, { input, path, run }: Parameters<Policy>[0]) {
    const { ledger, timeline } = this.setting;
    const action = tool.rulings?.[place];
    if (!action) return undefined;
    ledger.consultations.push({ runId: run.id, path, committed: ledger.journal(run.id).length });
    await timeline.sleep(digest(tool.name) % 2 === 0 ? 0 : 5);
    const reason = "The program says so";
    if (action === "throw") throw new Error(reason);
    if (action === "rewrite") return { action, reason, input: rewrite(input) };
    return action === "skip" ? { action, reason, output: SKIPPED_OUTPUT } : { action, reason };
  }

  private begin(kind: Attempt["kind"], task: string, input: unknown, caller: Caller, service?: Service): Attempt {
    const { ledger, timeline } = this.setting;
    const { runId, path, idempotencyKey: key, signal } = caller;
    // A model does not know its caller, so it is given the journal of the program's own run.
    const journal = kind === "model" ? ledger.journals.values().next().value : ledger.journal(runId);
    const attempt: Attempt = {
      ...{ kind, task, runId, path, input, key, signal, chunks: [] },
      ...{ at: timeline.now, committed: journal?.length ?? 0, process: this.process.id },
    };
    if (service && !(service.patchy && digest(kind === "model" ? input : path) % 2 === 0)) {
      const earlier = ledger.attemptsAt(kind, runId, path).filter((other) => other.task === task);
      attempt.fault = service.faults[earlier.filter((other) => kind !== "model" || other.input === input).length];
    }
    signal?.addEventListener("abort", () => {
      attempt.abortedAt = timeline.now;
    });
    ledger.attempts.push(attempt);
    this.setting.note(`${kind} ${path || task} begins${attempt.fault ? ` (${attempt.fault})` : ""}`);
    return attempt;
  }

  private answerTo(service: Service, { input }: Attempt): number {
    return digest(service.name, input, service.volatile ? this.setting.ledger.attempts.length : 0);
  }

  /** No service heeds its signal. */
  private travel(service: Service, { fault, path }: Attempt, latencyMs = service.latencyMs): Promise<void> {
    if (fault === "hang") return forever();
    // Calls at different paths take different times, so that the items of a map overtake each other.
    const ms = fault === "late" ? service.timeoutMs + 1 + latencyMs : Math.floor(latencyMs / (1 + (digest(path) % 2)));
    return this.setting.timeline.sleep(ms);
  }

  private throwFault(attempt: Attempt): void {
    const { fault, kind } = attempt;
    if (fault !== "refused" && fault !== "busy" && fault !== "reset") return;
    attempt.endedAt = this.setting.timeline.now;
    if (fault === "reset") throw new Error("The connection was reset");
    const { ModelError, ToolError } = this.setting.core;
    const options = { code: fault, retry: fault === "busy" };
    throw kind === "model" ? new ModelError(fault, { ...options, status: 400 }) : new ToolError(fault, options);
  }

  private end(attempt: Attempt, value: unknown): unknown {
    attempt.endedAt = this.setting.timeline.now;
    if (!attempt.signal?.aborted) attempt.result = { value };
    return value;
  }
}
