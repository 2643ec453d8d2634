/** For PTC's own packages, as `@ptc/core/internal`. Unstable: it changes with them. */
export type { CallBounds } from "./inspect/call-bounds.ts";
export { checkConfig, type TaskBounds } from "./inspect/check-config.ts";
export type { Finding } from "./inspect/finding.ts";
export { storedRunChecker } from "./inspect/stored-run.ts";
export { listTools, type ToolListing } from "./inspect/tools.ts";
export { createRehearsal } from "./rehearsal/rehearse.ts";
export type { Script } from "./rehearsal/script.ts";
export { fromExactJson, toExactJson } from "./values/exact.ts";
