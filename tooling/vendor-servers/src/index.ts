export {
  anthropicProblems,
  conservativeProblems,
  geminiProblems,
  localProblems,
  openaiProblems,
  unenforcedProblems,
} from "./schema-rules.ts";
export type { Answer, Script, SeenMessage, SeenRequest, SeenTool } from "./script.ts";
export { startVendorServer, type VendorServer } from "./server.ts";
