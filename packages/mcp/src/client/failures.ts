import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { ToolError } from "@ptc/core";

const REFUSALS: number[] = [
  ErrorCode.ParseError,
  ErrorCode.InvalidRequest,
  ErrorCode.MethodNotFound,
  ErrorCode.InvalidParams,
];
const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];

/** A `ToolError` only where the tool surely did not run. Anything else leaves a write in doubt. */
export function toFailure(thrown: unknown, label: string): Error {
  if (thrown instanceof ToolError) return thrown;
  const cause = causeOf(thrown);
  const status = (thrown instanceof StreamableHTTPError && thrown.code) || 0;
  const isTurnedAway = status >= 400 && status < 500 && status !== 408 && status !== 499;
  if (isTurnedAway || (thrown instanceof McpError && REFUSALS.includes(thrown.code)))
    return new ToolError(`${label} refused the call. ${cause}`, { code: "mcp_refused", retry: status === 429 });
  if (NEVER_SENT.includes(systemCode(thrown) ?? ""))
    return new ToolError(`${label} cannot be reached. ${cause}`, { code: "mcp_unavailable", retry: true });
  return new Error(`${label} gave no result. ${cause}`);
}

/** The body of an HTTP error is left out: it may repeat the key that it refuses. */
export function causeOf(thrown: unknown): string {
  if (thrown instanceof StreamableHTTPError && (thrown.code ?? 0) > 0) {
    const hint = thrown.code === 401 || thrown.code === 403 ? ' Check the credentials in "headers".' : "";
    return `It answered HTTP ${thrown.code}.${hint}`;
  }
  if ((thrown as { code?: unknown }).code === "ENOENT")
    return 'There is no such program, or no such "cwd". Give the program as "command", and the rest as "args".';
  return systemCode(thrown) ?? (thrown as Error).message;
}

function systemCode(thrown: unknown): string | undefined {
  return thrown instanceof TypeError ? (thrown.cause as { code?: string } | undefined)?.code : undefined;
}
