import type { Run } from "@ptc/core";
import { EXIT, isStoreFault as isOwnStoreFault, isPtcError } from "@ptc/worker/internal/exit";

export { EXIT, interruption } from "@ptc/worker/internal/exit";

export function exitCodeOf(status: Run["status"]): number {
  if (status === "succeeded") return EXIT.succeeded;
  return status === "failed" || status === "cancelled" ? EXIT.failed : EXIT.unfinished;
}

/** The user asked for something that cannot be done. The message names the cause and the fix. */
export class UsageError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function isRefusal(error: unknown): error is Error & { code: string } {
  return error instanceof UsageError || isPtcError(error) || isGatewayError(error);
}

/** The database or the gateway failed, rather than what was asked of it being wrong. */
export function isStoreFault(error: unknown): boolean {
  if (!isGatewayError(error)) return isOwnStoreFault(error);
  return error.code === "unreachable" || error.status === 429 || (error.status ?? 0) >= 500;
}

/** By its name, so that `--help` need not load the client. */
function isGatewayError(error: unknown): error is Error & { code: string; status?: number } {
  return error instanceof Error && error.name === "GatewayError";
}
