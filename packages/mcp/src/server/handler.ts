import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { type AnyTask, PtcError, type Run, type Runtime } from "@ptc/core";
import { IDENTITY } from "../protocol.ts";
import { Calls, type Visit } from "./calls.ts";
import { toRefusal, toResult } from "./runs.ts";

export interface McpHandlerOptions<Caller> {
  /** The handler only stores runs. A worker must drive them: `runtime.work()`, here or in another process. */
  runtime: Runtime;
  /** All of the runtime's, if left out. */
  workflows?: readonly AnyTask[];
  /** How long a call waits for its run before it answers with the run's id: 25,000. */
  waitMs?: number;
  /** 8 MiB. */
  maxBodyBytes?: number;
  /** Lets a new run in by calling `start`, or refuses it with a `PtcError`, whose code and message the client gets. */
  admit?(start: () => Promise<Run>, caller: Caller): Promise<Run>;
  /** Whether the caller may look this run up. If left out, only when its tenant is exactly the caller's. */
  mayRead?(run: Run, caller: Caller): boolean;
}

const MAX_WAIT_MS = 3_600_000;
/** After these, a run may or may not have been stored. */
const UNCERTAIN = /^store_/;

/**
 * Offers workflows as MCP tools over Streamable HTTP. It keeps no session and checks no key: say who is calling.
 *
 * @example
 * const mcp = mcpHandler({ runtime });
 * app.all("/mcp", (c) => mcp(c.req.raw, { tenant: c.get("tenant") }));
 */
export function mcpHandler<Caller extends { tenant?: string } = { tenant?: string }>(
  options: McpHandlerOptions<Caller>,
): (request: Request, caller: Caller) => Promise<Response> {
  const { runtime, workflows = runtime.workflows(), waitMs = 25_000, maxBodyBytes = 8 * 2 ** 20 } = options;
  if (!(waitMs >= 0 && waitMs <= MAX_WAIT_MS))
    throw new PtcError("invalid_definition", `"waitMs" must be from 0 to ${MAX_WAIT_MS}, but is ${waitMs}.`);
  const calls = new Calls(runtime, workflows, waitMs);
  // Each server would otherwise build one of its own.
  const serverOptions = { capabilities: { tools: {} }, jsonSchemaValidator: new AjvJsonSchemaValidator() };

  return async (request, caller) => {
    // Without a session there is no stream to open and nothing to delete.
    if (request.method !== "POST") return new Response(null, { status: 405, headers: { allow: "POST" } });
    const visit: Visit = {
      tenant: caller?.tenant,
      traceparent: request.headers.get("traceparent") ?? undefined,
      signal: request.signal,
      admit: (start) => (options.admit ? options.admit(start, caller) : start()),
      mayRead: (run) => (options.mayRead ? options.mayRead(run, caller) === true : run.tenant === caller?.tenant),
    };
    const faults: unknown[] = [];

    const server = new Server(IDENTITY, serverOptions);
    // A cancelled call gets no answer, for which a batch would wait for ever. Its run goes on either way.
    server.removeNotificationHandler("notifications/cancelled");
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: calls.tools }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
      calls.answer(params, visit).then(toResult, (thrown) => {
        if (thrown instanceof PtcError && !UNCERTAIN.test(thrown.code)) return toRefusal(thrown);
        if (!(thrown instanceof McpError)) faults.push(thrown);
        throw thrown;
      }),
    );
    const transportOptions = { enableJsonResponse: true, maxRequestBodySize: maxBodyBytes };
    const transport = new WebStandardStreamableHTTPServerTransport(transportOptions);
    await server.connect(transport);
    const response = await transport.handleRequest(request).finally(() => server.close());
    // For the host to log and answer, as its text is not for the client.
    if (faults.length > 0) throw faults[0];
    return response;
  };
}
