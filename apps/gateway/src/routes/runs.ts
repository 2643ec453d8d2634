import { z } from "@hono/zod-openapi";
import { tenantFor } from "../access/caller.ts";
import { type Api, answers, json } from "../api.ts";
import { byId, flag, node, page, run, runStatus, wholeNumber } from "../schemas.ts";
import { waitOn } from "../waiting.ts";

/** Below the half minute that the least patient proxies allow. */
const LONG_POLL_MS = 25_000;

const instant = z
  .union([wholeNumber, z.iso.datetime({ offset: true }).transform(Date.parse), z.iso.date().transform(Date.parse)], {
    error: "must be milliseconds since 1970, or a time such as 2026-03-01T09:30:00Z",
  })
  .describe("Milliseconds since 1970, or ISO 8601.");

export function runRoutes(api: Api): void {
  const { app, runtime } = api;

  app.openapi(
    {
      ...api.guard(["read"]),
      method: "get",
      path: "/v1/runs",
      operationId: "listRuns",
      summary: "List runs, newest first",
      request: {
        query: z.object({
          workflow: z.string().optional(),
          status: runStatus.optional(),
          createdAfter: instant.optional(),
          createdBefore: instant.optional(),
          values: flag.optional().describe("False leaves out each run's output."),
          ...page,
        }),
      },
      responses: answers({ 200: [z.object({ runs: z.array(run), cursor: z.string().optional() }), "One page."] }),
    },
    async (c) => {
      const { values = true, ...filter } = c.req.valid("query");
      const { runs, cursor } = await runtime.list({ ...filter, tenant: tenantFor(c.get("caller"), filter.tenant) });
      return json(c, { runs: values ? runs : runs.map(({ output: _, ...rest }) => rest), cursor });
    },
  );

  app.openapi(
    {
      ...api.guard(["read"]),
      method: "get",
      path: "/v1/runs/{id}",
      operationId: "getRun",
      summary: "Read a run",
      request: {
        params: byId,
        query: z.object({
          wait: z.enum(["parked", "ended"]).optional().describe("Waits up to 25 s for it to end, or also to park."),
          values: flag.optional().describe("False leaves out its output."),
        }),
      },
      responses: answers({ 200: [run, "The run as it stands."] }),
    },
    async (c) => {
      const found = await api.visibleRun(c.get("caller"), c.req.valid("param").id);
      const { wait: until, values = true } = c.req.valid("query");
      const now = until
        ? await waitOn(runtime, found, { waitMs: LONG_POLL_MS, hangUp: c.req.raw.signal, until })
        : found;
      return json(c, values ? now : { ...now, output: undefined });
    },
  );

  app.openapi(
    {
      ...api.guard(["read"]),
      method: "get",
      path: "/v1/runs/{id}/nodes",
      operationId: "listNodes",
      summary: "Read a run's nodes",
      request: {
        params: byId,
        query: z.object({
          path: z.string().optional().describe("Only this node."),
          values: flag.optional().describe("False leaves out inputs, outputs and prompts."),
        }),
      },
      responses: answers({ 200: [z.object({ nodes: z.array(node) }), "In the order in which they started."] }),
    },
    async (c) => {
      const { id } = await api.visibleRun(c.get("caller"), c.req.valid("param").id);
      return json(c, { nodes: await runtime.nodes(id, c.req.valid("query")) });
    },
  );
}
