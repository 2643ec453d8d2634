import { z } from "@hono/zod-openapi";
import { describe, type NodeRecord, PtcError, type Runtime } from "@ptc/core";
import { tenantFor } from "../access/caller.ts";
import { type Api, answers, json } from "../api.ts";
import { NodeTally, nodeFigures } from "../node-tally.ts";
import { page, wholeNumber } from "../schemas.ts";

const SAMPLE = { usual: 100, most: 1000 };
/** Each run's journal is read, so large runs end the sample early. */
const MAX_NODES = 50_000;

const statistics = z
  .object({
    runs: z.int().describe("How many runs the figures are of."),
    since: z.int().optional().describe("When the oldest of them was created."),
    nodes: z.array(nodeFigures),
  })
  .openapi("Statistics");

export function statisticsRoute(api: Api): void {
  const { app, runtime } = api;

  app.openapi(
    {
      ...api.guard(["read"]),
      method: "get",
      path: "/v1/workflows/{name}/statistics",
      operationId: "getStatistics",
      summary: "Read figures for each node of a workflow, over its latest runs",
      request: {
        params: z.object({ name: z.string() }),
        query: z.object({
          tenant: page.tenant,
          limit: wholeNumber
            .pipe(z.number().min(1).max(SAMPLE.most))
            .optional()
            .describe("How many of the latest runs to look at: 100 if left out. Queued ones are not counted."),
        }),
      },
      responses: answers({ 200: [statistics, "The sample ends with the run that brings it to 50,000 nodes."] }),
    },
    async (c) => {
      const { name: workflow, kind } = describe(runtime.workflow(c.req.valid("param").name));
      const { tenant, limit = SAMPLE.usual } = c.req.valid("query");
      const { runs } = await runtime.list({ workflow, limit, tenant: tenantFor(c.get("caller"), tenant) });

      const tally = new NodeTally(kind === "routine");
      const sample: z.infer<typeof statistics> = { runs: 0, nodes: [] };
      let nodesRead = 0;
      for (const { id, status, createdAt } of runs) {
        if (nodesRead >= MAX_NODES || c.req.raw.signal.aborted) break;
        const nodes = status === "queued" ? undefined : await nodesUnlessGone(runtime, id);
        if (!nodes) continue;
        tally.addRun(nodes);
        nodesRead += nodes.length;
        sample.runs++;
        sample.since = createdAt;
      }
      return json(c, { ...sample, nodes: tally.figures() });
    },
  );
}

/** A run may be pruned after it was listed, or have been stored by a later release. */
function nodesUnlessGone(runtime: Runtime, id: string): Promise<NodeRecord[] | undefined> {
  return runtime.nodes(id, { values: false }).catch((error) => {
    if (error instanceof PtcError && ["unknown_run", "newer_format"].includes(error.code)) return undefined;
    throw error;
  });
}
