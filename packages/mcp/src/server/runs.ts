import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { Run } from "@ptc/core";

export const RUN_SCHEMA: Tool["outputSchema"] = {
  type: "object",
  properties: {
    runId: { type: "string" },
    status: { enum: ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"] },
    output: { description: "The result, once it has succeeded." },
    error: { type: "object", properties: { code: { type: "string" }, message: { type: "string" } } },
    next: { type: "string", description: "What to do, while it has not ended." },
  },
  required: ["runId", "status"],
};

export const GET_RUN: Tool = {
  name: "ptc_get_run",
  description: "Gives the result of a run that had not ended when its tool answered. It waits a little for a busy one.",
  inputSchema: { type: "object", properties: { runId: { type: "string" } }, required: ["runId"] },
  outputSchema: RUN_SCHEMA,
  annotations: { readOnlyHint: true },
};

const STANDING: Partial<Record<Run["status"], string>> = {
  queued: "is waiting for a worker",
  running: "is still running",
  waiting: "is waiting for a person's approval, a message or a timer",
  blocked: "is blocked until an operator acts",
};

/** A run that has not ended is no error, which a client would answer by starting another. */
export function toResult({ id, status, output, error }: Run): CallToolResult {
  const standing = STANDING[status];
  const next =
    standing && `The run ${standing}. Do not start it again: call ${GET_RUN.name} with this runId for its result.`;
  const text = JSON.stringify({ runId: id, status, output, error, next }, asJson);
  const isError = status === "failed" || status === "cancelled";
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text), ...(isError && { isError }) };
}

export function toRefusal({ code, message }: { code: string; message: string }): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify({ error: { code, message } }) }], isError: true };
}

function asJson(_: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" ? String(value) : value;
}
