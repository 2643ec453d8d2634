import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { PaginatedResultSchema, type Tool, ToolSchema } from "@modelcontextprotocol/sdk/types.js";

const MAX_PAGES = 1000;

/** Unchecked, since the SDK's own `listTools` refuses a whole page for one bad tool. */
export async function listAll(client: Client): Promise<unknown[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  for (let cursor: string | undefined; ; ) {
    const page = await client.request({ method: "tools/list", params: { cursor } }, PaginatedResultSchema);
    if (!Array.isArray(page.tools)) throw new Error("Its list of tools is no list.");
    pages.push(page.tools);
    cursor = page.nextCursor;
    if (!cursor) return pages.flat();
    if (cursors.has(cursor) || cursors.size === MAX_PAGES) throw new Error("Its pages of tools have no end.");
    cursors.add(cursor);
  }
}

const OUTLINE = ToolSchema.pick({ name: true, description: true, annotations: true, execution: true });

/** Throws the reason why this one cannot be used. */
export function readTool(listed: unknown): Tool {
  // Some servers write null for a field that they leave out.
  const fields = Object.fromEntries(Object.entries(listed ?? {}).filter(([, value]) => value !== null));
  const { data, error } = OUTLINE.safeParse(fields);
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
  if (data.execution?.taskSupport === "required") throw new Error("It runs only as an MCP task, and not by a call.");
  return { ...data, inputSchema: fields.inputSchema, outputSchema: fields.outputSchema };
}
