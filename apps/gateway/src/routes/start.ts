import { createHash } from "node:crypto";
import { z } from "@hono/zod-openapi";
import { PtcError, type Run } from "@ptc/core";
import { stringify } from "safe-stable-stringify";
import { type Caller, checkNoTenant, tenantFor } from "../access/caller.ts";
import { type Api, answers, json, jsonOf, pathTo } from "../api.ts";
import { Problem } from "../problems.ts";
import { run as runSchema } from "../schemas.ts";
import { waitOn } from "../waiting.ts";

const request = z
  .strictObject({
    workflow: z.string(),
    input: z.unknown().optional(),
    mode: z
      .enum(["auto", "sync", "async"])
      .optional()
      .describe("How long to wait for the run to end or park: up to the gateway's limit, without one, or not at all."),
    tenant: z.string().optional().describe("Whom the run is for, if the key has no tenant of its own."),
    id: z.string().optional().describe("The run's id. A known one joins that run. Not for a key with a tenant."),
  })
  .openapi("StartRun");

const headers = z.object({
  "idempotency-key": z.string().min(1).max(255).optional().describe("The same key gives the same run."),
  traceparent: z.string().optional().describe("W3C Trace Context: the run joins this trace."),
});

export function startRoute(api: Api): void {
  api.app.openapi(
    {
      ...api.guard(["run"], { body: true }),
      method: "post",
      path: "/v1/runs",
      operationId: "startRun",
      summary: "Start a run",
      request: { headers, body: jsonOf(request, "The workflow and its input.") },
      responses: answers({
        200: [runSchema, "The run has ended, well or not."],
        202: [runSchema, "The run is stored, and goes on. `Location` has its address."],
      }),
    },
    async (c) => {
      const { mode = "auto", ...wanted } = c.req.valid("json");
      const started = await start(api, c.get("caller"), wanted, c.req.valid("header"));
      const waitMs = { async: 0, auto: api.settings.waitMs, sync: undefined }[mode];
      const run = await waitOn(api.runtime, started, { waitMs, hangUp: c.req.raw.signal });
      c.header("location", pathTo(c, `/v1/runs/${encodeURIComponent(run.id)}`));
      return json(c, run, run.endedAt === undefined ? 202 : 200);
    },
  );
}

async function start(
  api: Api,
  caller: Caller,
  wanted: z.infer<typeof request>,
  sent: z.infer<typeof headers>,
): Promise<Run> {
  const { "idempotency-key": key, traceparent } = sent;
  const { runtime } = api;
  const tenant = tenantFor(caller, wanted.tenant);
  // Ids are shared by all tenants, so one could take or probe another's.
  if (wanted.id !== undefined) checkNoTenant(caller, 'Unlike an Idempotency-Key, "id"');
  if (wanted.id !== undefined && key !== undefined) {
    throw new Problem("invalid_input", 'Send either "id" or an Idempotency-Key, not both.');
  }
  const task = runtime.workflow(wanted.workflow);
  const input = wanted.input === undefined ? {} : wanted.input;
  // The key becomes the id, so the store's own check on ids settles a race, between gateways too.
  const id = key === undefined ? wanted.id : `run_${digest([tenant ?? null, key])}`;
  const fingerprint = key === undefined ? undefined : digest(input);
  const store = () => runtime.start(task, input, { id, tenant, fingerprint, traceparent });
  try {
    return await api
      .backlogOf(caller.tenant)
      .admit(store)
      .catch(async (error) => {
        const isRepeat = error.code === "backlog_full" && id !== undefined && (await runtime.get(id));
        if (isRepeat) return store();
        throw error;
      });
  } catch (error) {
    if (key === undefined || !(error instanceof PtcError) || error.code !== "id_taken") throw error;
    throw new Problem(
      "idempotency_key_reused",
      "This Idempotency-Key came with another workflow or input. Use a new one.",
    );
  }
}

/** Stored as ids and fingerprints, so it must give the same in every release. */
function digest(value: unknown): string {
  return createHash("sha256")
    .update(stringify(value) ?? "")
    .digest("hex")
    .slice(0, 32);
}
