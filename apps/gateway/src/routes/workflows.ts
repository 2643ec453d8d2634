import { z } from "@hono/zod-openapi";
import { describe } from "@ptc/core";
import { type Api, answers, json } from "../api.ts";
import { workflow } from "../schemas.ts";

export function workflowRoutes(api: Api): void {
  const { app, runtime } = api;

  app.openapi(
    {
      ...api.guard(["read", "run"]),
      method: "get",
      path: "/v1/workflows",
      operationId: "listWorkflows",
      summary: "List the workflows",
      responses: answers({ 200: [z.object({ workflows: z.array(workflow) }), "Each with its graph and schemas."] }),
    },
    (c) => json(c, { workflows: runtime.workflows().map(describe) }),
  );

  app.openapi(
    {
      // The graph tells an approver what each answer leads to.
      ...api.guard(["read", "run", "approve"]),
      method: "get",
      path: "/v1/workflows/{name}",
      operationId: "getWorkflow",
      summary: "Read a workflow's graph and schemas",
      request: { params: z.object({ name: z.string() }) },
      responses: answers({ 200: [workflow, "The workflow."] }),
    },
    (c) => json(c, describe(runtime.workflow(c.req.valid("param").name))),
  );
}
