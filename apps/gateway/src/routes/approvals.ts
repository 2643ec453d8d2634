import { z } from "@hono/zod-openapi";
import { type Caller, maySee, tenantFor } from "../access/caller.ts";
import { type Api, answers, json, jsonOf } from "../api.ts";
import { Problem } from "../problems.ts";
import { approval, approvalState, byId, flag, page } from "../schemas.ts";

const PAGE = { usual: 50, most: 1000 };

const answer = z.strictObject({
  approved: z.boolean(),
  value: z.unknown().optional().describe("An edit, which must fit the approval's `editSchema`."),
  note: z.string().optional(),
  by: z.string().optional().describe("Who decided. Where there is a key, its name is recorded instead."),
});

export function approvalRoutes(api: Api): void {
  const { app, runtime } = api;

  async function visibleApproval(caller: Caller, id: string) {
    const found = await runtime.approval(id);
    if (found && maySee(caller, found)) return found;
    throw new Problem("unknown_approval", `No approval has the id ${JSON.stringify(id.slice(0, 200))}.`);
  }

  app.openapi(
    {
      ...api.guard(["read", "approve"]),
      method: "get",
      path: "/v1/approvals",
      operationId: "listApprovals",
      summary: "List the open approvals, oldest first",
      request: {
        query: z.object({
          runId: z.string().optional(),
          values: flag.optional().describe("False leaves out `show`."),
          ...page,
        }),
      },
      responses: answers({
        200: [z.object({ approvals: z.array(approval), cursor: z.string().optional() }), "One page."],
      }),
    },
    async (c) => {
      const { runId, tenant, values = true, cursor: after, limit: asked = PAGE.usual } = c.req.valid("query");
      const limit = Math.min(asked, PAGE.most);
      const filter = { runId, tenant: tenantFor(c.get("caller"), tenant), after };
      const found = await runtime.approvals({ ...filter, limit: limit + 1 });
      const approvals = found.slice(0, limit).map((open) => (values ? open : { ...open, show: undefined }));
      return json(c, { approvals, cursor: found.length > limit ? approvals.at(-1)?.id : undefined });
    },
  );

  app.openapi(
    {
      ...api.guard(["read", "approve"]),
      method: "get",
      path: "/v1/approvals/{id}",
      operationId: "getApproval",
      summary: "Read an approval, open or not",
      request: { params: byId },
      responses: answers({ 200: [approvalState, "The approval, and who decided it."] }),
    },
    async (c) => json(c, await visibleApproval(c.get("caller"), c.req.valid("param").id)),
  );

  app.openapi(
    {
      ...api.guard(["approve"], { body: true }),
      method: "post",
      path: "/v1/approvals/{id}",
      operationId: "answerApproval",
      summary: "Approve or reject",
      request: { params: byId, body: jsonOf(answer, "The first answer wins, and a later one gets 409.") },
      responses: answers({ 200: [approvalState, "It is recorded, and a worker carries the run on."] }),
    },
    async (c) => {
      const caller = c.get("caller");
      const given = c.req.valid("json");
      const found = await visibleApproval(caller, c.req.valid("param").id);
      const by = caller.name ?? given.by;
      await runtime.answer(found.id, { ...given, by });
      return json(c, { ...found, status: given.approved ? "approved" : "rejected", by });
    },
  );
}
