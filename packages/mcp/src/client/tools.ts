import { CallToolResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { type CallLimits, PtcError, type Task, type ToolContext, ToolError, tool } from "@ptc/core";
import { IDEMPOTENCY_KEY } from "../protocol.ts";
import { Connection, type McpServer } from "./connection.ts";
import { causeOf, toFailure } from "./failures.ts";
import { listAll, readTool } from "./listing.ts";
import { toOutput, withoutBinary } from "./results.ts";
import { SchemaCompiler } from "./schemas.ts";

type Arguments = Record<string, unknown>;

/** What you know of one tool. Each means what it does in `tool()`. */
export interface McpToolSettings {
  kind?: "read" | "write";
  idempotent?: boolean;
  description?: string;
  timeoutMs?: number;
  retries?: number;
  limits?: CallLimits;
  reconcile?(input: Arguments, context: ToolContext): Promise<{ done: true; output: unknown } | { done: false }>;
  compensate?(input: Arguments, output: unknown, context: ToolContext): unknown;
  toModel?(output: unknown): unknown;
}

export interface McpToolsOptions {
  /** By the server's names for them. */
  tools?: Record<string, McpToolSettings>;
  /** Believes the server's `readOnlyHint` and `idempotentHint`, where `tools` does not say. */
  trustHints?: boolean;
  /** Put before each task's name, to tell two servers' tools apart. */
  prefix?: string;
  /** One attempt at any of the tools: 60,000. */
  timeoutMs?: number;
}

/** The server's tools, as an array of tasks. */
export interface McpTools extends Array<Task<Arguments, unknown>> {
  /** One, by the server's name for it. The types are your word for what its schemas say. */
  get<I extends object = Arguments, O = unknown>(name: string): Task<I, O>;
  /** Those that cannot be used. */
  readonly skipped: readonly { name: string; reason: string }[];
  /** Ends the session, and the server's process if there is one. */
  close(): Promise<void>;
}

/** The kernel's timeout is the one that counts. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * Connects to an MCP server and brings in its tools. Each is a write that is never repeated, unless you say otherwise.
 *
 * @example
 * const crm = await mcpTools({ url: "https://crm.example/mcp", tools: { find_contact: { kind: "read" } } });
 * const assistant = agent({ name: "assistant", input, prompt, tools: crm });
 */
export async function mcpTools(server: McpServer & McpToolsOptions): Promise<McpTools> {
  const connection = new Connection(server);
  try {
    const listed = await connection.use(listAll).catch((thrown) => {
      const isUnreached = thrown instanceof ToolError;
      const message = isUnreached ? thrown.message : `${connection.label} did not list its tools. ${causeOf(thrown)}`;
      throw new PtcError("mcp_unavailable", message);
    });
    return gather(listed, connection, server);
  } catch (thrown) {
    await connection.close();
    throw thrown;
  }
}

function gather(listed: unknown[], connection: Connection, options: McpToolsOptions): McpTools {
  const compiler = new SchemaCompiler();
  const settings = new Map(Object.entries(options.tools ?? {}));
  const tasks = new Map<string, Task<Arguments, unknown>>();
  const skipped: { name: string; reason: string }[] = [];
  const { prefix = "", timeoutMs = 60_000, trustHints } = options;
  if (!(timeoutMs > 0)) throw new PtcError("invalid_definition", `"timeoutMs" must be above 0, but is ${timeoutMs}.`);

  for (const entry of listed) {
    const name = String((entry as Tool | null)?.name);
    let spec: Parameters<typeof tool<Arguments, unknown, unknown, unknown>>[0];
    try {
      if (tasks.has(name)) throw new Error("An earlier tool has the same name.");
      const { description, inputSchema, outputSchema, annotations } = readTool(entry);
      const hints = trustHints === true ? annotations : undefined;
      spec = {
        name: prefix + name,
        description,
        kind: hints?.readOnlyHint ? "read" : "write",
        idempotent: hints?.idempotentHint,
        input: compiler.compile(inputSchema, "inputSchema"),
        output: outputSchema && compiler.compile(outputSchema, "outputSchema"),
        timeoutMs,
        toModel: withoutBinary,
        run: (input, context) => call(connection, name, input, context),
      };
      tasks.set(name, tool(spec));
    } catch (thrown) {
      skipped.push({ name, reason: (thrown as Error).message });
      process.emitWarning(setAside(connection, name, (thrown as Error).message), { code: "PTC_MCP_TOOL_SKIPPED" });
      continue;
    }
    // Apart, since a mistake here is the user's to mend and no reason to set the tool aside.
    const own = Object.entries(settings.get(name) ?? {}).filter(([, value]) => value !== undefined);
    if (own.length > 0) tasks.set(name, tool({ ...spec, ...Object.fromEntries(own) }));
  }

  function get<I, O>(name: string): Task<I, O> {
    const task = tasks.get(name);
    if (task) return task as Task<I, O>;
    const reason = skipped.find((other) => other.name === name)?.reason;
    const unknown = `${connection.label} has no tool "${name}". It has ${JSON.stringify([...tasks.keys()])}.`;
    throw new PtcError("unknown_tool", reason ? setAside(connection, name, reason) : unknown);
  }
  for (const name of settings.keys()) if (!skipped.some((other) => other.name === name)) get(name);
  return Object.assign([...tasks.values()], { get, skipped, close: () => connection.close() });
}

async function call(connection: Connection, name: string, input: Arguments, context: ToolContext): Promise<unknown> {
  const params = { name, arguments: input, _meta: { [IDEMPOTENCY_KEY]: context.idempotencyKey } };
  const options = { signal: context.signal, timeout: NO_TIMEOUT_MS };
  try {
    return toOutput(
      await connection.use((client) => client.request({ method: "tools/call", params }, CallToolResultSchema, options)),
    );
  } catch (thrown) {
    throw toFailure(thrown, connection.label);
  }
}

/** It may reach a terminal, and holds the server's words. */
function setAside({ label }: Connection, name: string, reason: string): string {
  return `${label} has a tool "${name}" that was set aside. ${reason}`.replace(/\p{C}/gu, " ").slice(0, 1000);
}
