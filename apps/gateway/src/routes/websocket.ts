import { upgradeWebSocket } from "@hono/node-server";
import type { WebSocket } from "ws";
import { type Api, PROBLEMS } from "../api.ts";
import { Problem } from "../problems.ts";
import { followQuery, KEEP_ALIVE_MS, relay } from "../relay.ts";
import { byId } from "../schemas.ts";

const CLOSE = { whole: 1000, comeBack: 1013 };

export function webSocketRoute(api: Api): void {
  api.app.openapi(
    {
      ...api.guard(["read"]),
      method: "get",
      path: "/v1/runs/{id}/ws",
      operationId: "streamEventsOverWebSocket",
      summary: "Follow a run, over a WebSocket",
      request: { params: byId, query: followQuery },
      responses: {
        101: { description: "One event as JSON in each message. It closes with 1000 after the last." },
        ...PROBLEMS,
      },
    },
    async (c) => {
      const { id } = await api.visibleRun(c.get("caller"), c.req.valid("param").id);
      if (c.req.header("upgrade")?.toLowerCase() !== "websocket" || !("wss" in (c.env ?? {}))) {
        const detail =
          "Open this with a WebSocket, at a server that takes them. /events gives the same over plain HTTP.";
        throw new Problem("upgrade_required", detail, { headers: { upgrade: "websocket" } });
      }
      const query = c.req.valid("query");

      async function feed(socket: WebSocket): Promise<void> {
        const hangUp = new AbortController();
        socket.on("close", () => hangUp.abort());
        const keepAlive = setInterval(() => socket.bufferedAmount === 0 && socket.ping(), KEEP_ALIVE_MS);
        const send = (data: string) => new Promise((written) => socket.send(data, written));
        const isWhole = await relay(api, id, { ...query, signal: hangUp.signal }, send);
        clearInterval(keepAlive);
        socket.close(isWhole ? CLOSE.whole : CLOSE.comeBack);
      }
      return upgradeWebSocket(c, { onOpen: (_event, socket) => void feed(socket.raw as WebSocket) });
    },
  );
}
