export { codeMode } from "./code-mode.ts";
export type { ProgramLimits } from "./limits.ts";
