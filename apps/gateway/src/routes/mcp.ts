import { PtcError } from "@ptc/core";
import { type Caller, checkScope, maySee } from "../access/caller.ts";
import type { Api } from "../api.ts";
import { limitBody, readJson } from "../body.ts";
import { Problem } from "../problems.ts";

/** In a JSON-RPC message, a workflow's input lies up to this much deeper than in a request for a run. */
const ENVELOPE_DEPTH = 2;
const MAX_WAIT_MS = 3_600_000;

export function mcpRoute(api: Api): void {
  const { app, settings } = api;
  let handler: ReturnType<typeof loadHandler> | undefined;

  app.use("/mcp", ...api.guard(["run", "read"]).middleware);
  const readMessage = readJson({ ...settings, maxBodyDepth: settings.maxBodyDepth + ENVELOPE_DEPTH });
  app.post("/mcp", limitBody(settings), readMessage, async (c) => {
    handler ??= loadHandler(api);
    const { url, method, headers, signal } = c.req.raw;
    const request = new Request(url, { method, headers, signal, body: await c.req.arrayBuffer() });
    const response = await (await handler)(request, c.get("caller"));
    return c.newResponse(response.body, response);
  });
  // Clients ask for a stream of the server's own messages, and take this answer to mean that there is none.
  app.all("/mcp", (c) => c.body(null, 405, { allow: "POST" }));
}

/** On first use, since the SDK is slow to import. */
async function loadHandler({ runtime, settings, backlogOf }: Api) {
  const { mcpHandler } = await import("@ptc/mcp");
  return mcpHandler<Caller>({
    runtime,
    waitMs: Math.min(settings.waitMs, MAX_WAIT_MS),
    maxBodyBytes: settings.maxBodyBytes,
    async admit(start, caller) {
      try {
        checkScope(caller, ["run"]);
        return await backlogOf(caller.tenant).admit(start);
      } catch (thrown) {
        throw forClient(thrown);
      }
    },
    mayRead(run, caller) {
      if (!maySee(caller, run)) return false;
      try {
        checkScope(caller, ["read"]);
        return true;
      } catch (thrown) {
        throw forClient(thrown);
      }
    },
  });
}

/** A refusal of one call is its result, which the client's model can read, and not an HTTP error. */
function forClient(thrown: unknown): unknown {
  return thrown instanceof Problem ? new PtcError(thrown.code, thrown.message) : thrown;
}
