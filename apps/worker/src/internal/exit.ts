export const EXIT = { succeeded: 0, failed: 1, usage: 2, unfinished: 3, interrupted: 130 } as const;

/** Knows a `PtcError` by its name, so that `--help` need not load core. */
export function isPtcError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && error.name === "PtcError";
}

/** The database failed, rather than what was asked of it being wrong. */
export function isStoreFault(error: unknown): boolean {
  return isPtcError(error) && ["store_unavailable", "store_error", "store_locked"].includes(error.code);
}

/** npm passes on a Ctrl-C that the terminal has also sent, so one press can arrive twice. */
const ECHO_MS = 200;

/** The first Ctrl-C or SIGTERM aborts this signal with its name, so that running writes can end. A second stops at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  function interrupt(name: string): void {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
    controller.abort(name);
  }
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}
