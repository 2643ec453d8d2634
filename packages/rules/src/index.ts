export { policyTable } from "./policy-table.ts";
export { ruleTable } from "./rule-table.ts";
