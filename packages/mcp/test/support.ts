import { once } from "node:events";
import { serve } from "@hono/node-server";
import { createRuntime } from "@ptc/core";
import { mcpTools } from "@ptc/mcp";
import { onTestFinished } from "vitest";

export async function listen(fetch) {
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close };
}

export async function connect(server) {
  const tools = await mcpTools(server);
  onTestFinished(() => tools.close());
  return tools;
}

export function open(options = {}) {
  const runtime = createRuntime({ workflows: [], ...options });
  onTestFinished(() => runtime.close());
  return runtime;
}

export const runOnce = (task, input = {}) => open().run(task, input);

/** Speaks the wire format by hand, so that it can say what the SDK's server never would. */
export async function handWritten({ pages = [[]], list = undefined, call = undefined }) {
  const state = { session: 1, calls: [], messages: [], headers: [] };
  const pageAt = (cursor = 0) => ({
    tools: pages[cursor],
    ...(+cursor + 1 < pages.length && { nextCursor: String(+cursor + 1) }),
  });
  const server = await listen(async (request, { incoming }) => {
    state.messages.push(request.method);
    // On a connection kept alive, a call to a server that has just closed would be sent, and so be in doubt.
    const headers = { "mcp-session-id": String(state.session), connection: "close" };
    if (request.method !== "POST") return new Response(null, { status: 405, headers });
    const { id, method, params } = await request.json();
    const reply = (body) =>
      body instanceof Response ? body : Response.json({ jsonrpc: "2.0", id, ...body }, { headers });
    state.messages.push(method);
    state.headers.push(request.headers.get("authorization"));
    if (method === "initialize") {
      const serverInfo = { name: "by-hand", version: "1" };
      return reply({ result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } });
    }
    if (request.headers.get("mcp-session-id") !== String(state.session)) return new Response(null, { status: 404 });
    if (id === undefined) return new Response(null, { status: 202, headers });
    if (method === "tools/list") return reply({ result: (list ?? pageAt)(params.cursor) });
    state.calls.push(params);
    return reply(await call(params, incoming.socket, id));
  });
  return Object.assign(state, server);
}

export const listed = (name, fields = {}) => ({ name, inputSchema: { type: "object" }, ...fields });
export const text = (...lines) => ({ content: lines.map((line) => ({ type: "text", text: line })) });
