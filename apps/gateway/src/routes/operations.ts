import { setTimeout as sleep } from "node:timers/promises";
import { z } from "@hono/zod-openapi";
import { prometheusMetrics } from "@ptc/prometheus";
import { checkNoTenant } from "../access/caller.ts";
import { type Api, answers, json, jsonOf, PROBLEMS } from "../api.ts";
import { Problem } from "../problems.ts";
import { caller } from "../schemas.ts";

/** A database that has frozen gives no error. */
const SILENCE_MS = 2000;

const health = z.object({ status: z.string() });

export function operationRoutes(api: Api): void {
  const { app, runtime } = api;
  const metrics = prometheusMetrics(runtime);
  const get = <P extends string>(path: P, operationId: string, summary: string) =>
    ({ method: "get", path, operationId, summary }) as const;

  app.openapi(
    {
      ...get("/healthz", "health", "Whether it is alive"),
      security: [],
      responses: answers({ 200: [health, "It is."] }),
    },
    (c) => json(c, { status: "alive" }),
  );

  // Anyone may ask, so those who ask at once share one query.
  let probe: Promise<unknown> | undefined;
  app.openapi(
    {
      ...get("/readyz", "readiness", "Whether its database answers"),
      security: [],
      responses: answers({ 200: [health, "It does."] }),
    },
    async (c) => {
      probe ??= runtime.get("readyz").finally(() => {
        probe = undefined;
      });
      const isSilent = await Promise.race([probe.then(() => false), sleep(SILENCE_MS, true, { ref: false })]);
      if (isSilent) throw new Problem("store_unavailable", "The database does not answer.");
      return json(c, { status: "ready" });
    },
  );

  app.openapi(
    {
      ...api.guard(["read"]),
      ...get("/metrics", "metrics", "Metrics for Prometheus"),
      responses: { 200: { description: "In Prometheus's text format." }, ...PROBLEMS },
    },
    async (c) => {
      checkNoTenant(c.get("caller"), "Reading the metrics");
      return c.body(await metrics.metrics(), 200, { "content-type": metrics.contentType });
    },
  );

  app.openapi(
    {
      ...api.guard([]),
      ...get("/v1/caller", "getCaller", "Whom the key stands for"),
      responses: answers({ 200: [caller, "Its name, scopes and tenant."] }),
    },
    (c) => {
      const { name, scopes, tenant } = c.get("caller");
      return json(c, { name, scopes, tenant });
    },
  );

  app.openapi(
    {
      ...api.guard(["admin"], { body: true }),
      method: "post",
      path: "/v1/prune",
      operationId: "prune",
      summary: "Delete the runs that ended before a time",
      request: { body: jsonOf(z.strictObject({ endedBefore: z.int() }), "In milliseconds since 1970.") },
      responses: answers({ 200: [z.object({ runs: z.int(), blobs: z.int() }), "How many were deleted."] }),
    },
    async (c) => {
      checkNoTenant(c.get("caller"), "Pruning");
      return json(c, await runtime.prune(c.req.valid("json")));
    },
  );
}
