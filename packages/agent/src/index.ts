export { agent } from "./agent/agent.ts";
export type { AgentCall, AgentFlow, AgentState } from "./agent/types.ts";
export type { PlanStep } from "./planner/plan.ts";
export { planner } from "./planner/planner.ts";
