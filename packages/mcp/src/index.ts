export type { McpServer } from "./client/connection.ts";
export { type McpToolSettings, type McpTools, type McpToolsOptions, mcpTools } from "./client/tools.ts";
export { type McpHandlerOptions, mcpHandler } from "./server/handler.ts";
