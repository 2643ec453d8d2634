import { z } from "@hono/zod-openapi";
import type { Run, Runtime } from "@ptc/core";
import { streamSSE } from "hono/streaming";
import { type Api, PROBLEMS } from "../api.ts";
import { followQuery, KEEP_ALIVE_MS, relay } from "../relay.ts";
import { byId, wholeNumber } from "../schemas.ts";

export function eventStreamRoute(api: Api): void {
  api.app.openapi(
    {
      ...api.guard(["read"]),
      method: "get",
      path: "/v1/runs/{id}/events",
      operationId: "streamEvents",
      summary: "Follow a run, as server-sent events",
      request: {
        params: byId,
        query: followQuery,
        headers: z.object({
          "last-event-id": z
            .union([wholeNumber, z.literal("")])
            .optional()
            .describe("It takes the place of `after`."),
        }),
      },
      responses: {
        200: { description: "`text/event-stream`, with one event as JSON in each `data` and its `seq` as `id`." },
        204: { description: "The run has ended and the reader has all of it, which tells an `EventSource` to stop." },
        ...PROBLEMS,
      },
    },
    async (c) => {
      const run = await api.visibleRun(c.get("caller"), c.req.valid("param").id);
      const query = c.req.valid("query");
      const after = c.req.valid("header")["last-event-id"] || query.after;
      if (after && (await isAllRead(api.runtime, run, after))) return c.body(null, 204);

      // Or nginx would hold the events back.
      c.header("x-accel-buffering", "no");
      // Hono answers HEAD by dropping the body of GET, which would leave the stream open.
      if (c.req.method === "HEAD") return c.body(null, 200, { "content-type": "text/event-stream" });
      return streamSSE(c, async (stream) => {
        const hangUp = new AbortController();
        stream.onAbort(() => hangUp.abort());
        let isPinging = false;
        // One at a time, so that none pile up behind a reader that has stalled.
        const ping = async () => {
          if (isPinging) return;
          isPinging = true;
          await stream.write(":\n\n");
          isPinging = false;
        };
        const keepAlive = setInterval(ping, KEEP_ALIVE_MS);
        ping();
        const signal = AbortSignal.any([hangUp.signal, c.req.raw.signal]);
        const isWhole = await relay(api, run.id, { ...query, after, signal }, (data, seq) =>
          stream.write(`${seq === undefined ? "" : `id: ${seq}\n`}data: ${data}\n\n`),
        );
        clearInterval(keepAlive);
        if (isWhole) await stream.write(": end\n\n");
      });
    },
  );
}

async function isAllRead(runtime: Runtime, run: Run, after: number): Promise<boolean> {
  if (run.endedAt === undefined) return false;
  for await (const _unread of runtime.events(run.id, { after, follow: false })) return false;
  // That also ends quietly when the runtime closes, in which case this throws.
  return (await runtime.get(run.id))?.endedAt !== undefined;
}
