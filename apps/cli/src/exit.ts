import type { Run } from "@ptc/core";

export const EXIT = { succeeded: 0, failed: 1, usage: 2, unfinished: 3, interrupted: 130 } as const;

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

/** Knows a `PtcError` by its name, so that `ptc --help` need not load core. */
export function isRefusal(error: unknown): error is Error & { code: string } {
  return error instanceof UsageError || (error instanceof Error && error.name === "PtcError");
}

/** The first Ctrl-C or SIGTERM aborts this signal, so that running writes can end. A second stops at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const interrupt = () => (controller.signal.aborted ? process.exit(EXIT.interrupted) : controller.abort());
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}
