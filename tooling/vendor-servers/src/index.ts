export { anthropicProblems, conservativeProblems, openaiProblems } from "./schema-rules.ts";
export type { Answer, Script, SeenMessage, SeenRequest, SeenTool } from "./script.ts";
export { startVendorServer, type VendorServer } from "./server.ts";
