export { CallError, ModelError, PtcError, type RunError, ToolError } from "./errors.ts";
export type * from "./ports/model.ts";
export type { CallLimits } from "./tasks/limits.ts";
