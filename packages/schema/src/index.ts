export { type AdaptedTool, ArgumentsError, adaptTool, adaptTools, type ToolDefinition } from "./adapt.ts";
export { conservative, type Dialect, type NameRules, type SchemaLimits, type SchemaRules } from "./dialect.ts";
