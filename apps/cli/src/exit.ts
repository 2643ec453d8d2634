import type { Run } from "@ptc/core";

import { EXIT, isPtcError } from "@ptc/worker/internal/exit";

export { EXIT, interruption, isStoreFault } from "@ptc/worker/internal/exit";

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
  return error instanceof UsageError || isPtcError(error);
}
