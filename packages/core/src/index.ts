export { CallError, ModelError, PtcError, type RunError, ToolError } from "./errors.ts";
export type {
  Answer,
  Bound,
  CallOptions,
  Chunks,
  Graph,
  Handle,
  NodeOptions,
  Ref,
  Resolved,
} from "./graph/types.ts";
export { memoryStore } from "./memory/store.ts";
export { fallbackModel } from "./models/fallback.ts";
export type { Clock } from "./ports/clock.ts";
export type * from "./ports/model.ts";
export type { Observer } from "./ports/observer.ts";
export type { Override } from "./ports/override.ts";
export type { Policy, Verdict } from "./ports/policy.ts";
export type { Store } from "./ports/store.ts";
export { createRuntime, defineConfig } from "./runtime/runtime.ts";
export type { Approval, Config, LiveEvent, NodeRecord, Run, RunEvent, Runtime } from "./runtime/types.ts";
export { jsonSchema, type Schema, toJsonSchema } from "./schema.ts";
export { decision } from "./tasks/decision.ts";
export { describe, type GraphDescription, type NodeDescription, type TaskDescription } from "./tasks/describe.ts";
export type { CallLimits } from "./tasks/limits.ts";
export { llm, modelTurn } from "./tasks/llm.ts";
export { type RoutineContext, routine } from "./tasks/routine.ts";
export { type RuleFinding, rule } from "./tasks/rule.ts";
export type { AnyTask, Task } from "./tasks/task.ts";
export { type ToolContext, tool } from "./tasks/tool.ts";
export { toModel, validate } from "./tasks/values.ts";
export { workflow } from "./tasks/workflow.ts";

/**
 * Clients and credentials for tools; never stored or shown to a model. Declared in this file so that
 * `declare module "@ptc/core" { interface Deps { … } }` merges with it.
 */
// biome-ignore lint/suspicious/noEmptyInterface: users augment it
export interface Deps {}
