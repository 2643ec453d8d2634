/** What `ptc check` and `ptc tools` learn of a config, exported as `@ptc/core/inspect`. Unstable: it changes with them. */
export type { CallBounds } from "./call-bounds.ts";
export { checkConfig, type TaskBounds } from "./check-config.ts";
export type { Finding } from "./finding.ts";
export { storedRunChecker } from "./stored-run.ts";
export { listTools, type ToolListing } from "./tools.ts";
