/** What PTC's model adapters share. Unstable: it changes with them, and is not meant for applications. */
export { isObject, parseJson } from "../json.ts";
export { withoutReasoning } from "./answer-text.ts";
export { type Connection, defineModel, type ModelOptions, readBody, withVendorOptions } from "./connection.ts";
export { endedEarly, type VendorFault, vendorError } from "./errors.ts";
export { schemaNotesFor } from "./schema-notes.ts";
export {
  type AssistantTurn,
  type Part,
  type Turn,
  userSays,
  type WireCall,
  WireRequest,
  type WireResult,
} from "./wire-request.ts";
