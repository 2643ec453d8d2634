// What the OpenAPI document says of each answer. `satisfies` holds these to core's types.
import { z } from "@hono/zod-openapi";
import type { Approval, NodeRecord, Run } from "@ptc/core";
import { SCOPES } from "./access/caller.ts";
import { PROBLEM_CODES } from "./problems.ts";

type Fields<T> = { [K in keyof T]-?: z.ZodType };

const time = z.int().describe("Milliseconds since 1970.");
const value = z.unknown().optional();
const jsonSchema = z.record(z.string(), z.unknown());
const error = z.object({ code: z.string(), message: z.string(), path: z.string().optional() }).openapi("RunError");
const tokens = { inputTokens: z.int(), outputTokens: z.int(), usd: z.number().optional() };

export const runStatus = z.enum(["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"]);
export const byId = z.object({ id: z.string() });
export const wholeNumber = z
  .string()
  .regex(/^\d{1,15}$/, "must be a whole number")
  .transform(Number);
export const flag = z.enum(["true", "false"]).transform((text) => text === "true");
export const page = {
  tenant: z.string().optional(),
  limit: wholeNumber.pipe(z.number().min(1)).optional().describe("50 if left out. At most 1,000 are given."),
  cursor: z.string().optional().describe("The one that the page before gave."),
};

export const run = z
  .object({
    id: z.string(),
    workflow: z.string(),
    tenant: z.string().optional(),
    status: runStatus,
    output: value,
    error: error.optional(),
    usage: z.object({ ...tokens, modelCalls: z.int(), toolCalls: z.int() }),
    createdAt: time,
    endedAt: time.optional(),
  } satisfies Fields<Run>)
  .openapi("Run");

export const node = z
  .object({
    path: z.string(),
    status: z.enum([
      "pending",
      "running",
      "waiting",
      "in_doubt",
      "succeeded",
      "failed",
      "skipped",
      "cancelled",
      "undone",
    ]),
    attempts: z.int(),
    input: value,
    output: value,
    error: error.optional(),
    kind: z.string().optional(),
    task: z.string().optional(),
    origin: z.string().optional(),
    startedAt: time.optional(),
    endedAt: time.optional(),
    failures: z.array(z.object({ attempt: z.int(), at: time, error })).optional(),
    usage: z.looseObject(tokens).optional(),
    model: z.string().optional(),
    prompt: value,
    by: z.string().optional(),
    arm: z.string().optional(),
    reason: z.string().optional(),
    verdicts: z.array(z.object({ policy: z.string(), action: z.string(), reason: z.string() })).optional(),
    approval: z.string().optional(),
    until: time.optional(),
  } satisfies Fields<NodeRecord>)
  .openapi("Node");

export const approval = z
  .object({
    id: z.string(),
    runId: z.string(),
    workflow: z.string(),
    tenant: z.string().optional(),
    path: z.string(),
    title: z.string(),
    show: value,
    editSchema: jsonSchema.optional(),
    requestedAt: time,
    expiresAt: time.optional(),
  } satisfies Fields<Approval>)
  .openapi("Approval");

export const approvalState = approval
  .extend({ status: z.enum(["open", "approved", "rejected", "expired", "withdrawn"]), by: z.string().optional() })
  .openapi("ApprovalState");

export const workflow = z
  .object({
    name: z.string(),
    description: z.string().optional(),
    kind: z.string(),
    inputSchema: jsonSchema,
    outputSchema: jsonSchema.optional(),
    graph: z.object({ nodes: z.array(jsonSchema), returns: z.array(z.string()) }).optional(),
  })
  .openapi("Workflow");

export const caller = z
  .object({ name: z.string().optional(), scopes: z.array(z.enum(SCOPES)), tenant: z.string().optional() })
  .openapi("Caller");

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe(`Stable. Later releases may add to these: ${PROBLEM_CODES.join(", ")}.`),
    detail: z.string(),
    fields: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  })
  .openapi("Problem");
