import { PtcError } from "@ptc/core";

/**
 * By SQLSTATE: connection, read-only after a failover, idle transaction, deadlock or serialisation, resources, lock
 * timeout, shutdown or cancel, and I/O. 23503 is a blob that `prune` deleted just as an append took it into use.
 */
const PASSING = /^(08|25006|25P03|40|53|55P03|57|58|23503)/;

/** The system's errors of sockets and names, and the driver's of a connection that broke or never came. */
const DISCONNECTED =
  /^(E(?!RR_)|CONNECT|QUERY_TIMEOUT|TLS_HANDSHAKE|PROTOCOL_ERROR|UNSAFE_TRANSACTION|TRANSACTION_ROLLED)/;

const ADVICE = "Check its address, as in DATABASE_URL, and that its server is running.";

/** Keeps the message and code alone: the driver's error also holds the query's parameters. */
export function toStoreError(thrown: unknown): PtcError {
  if (thrown instanceof PtcError) return thrown;
  const { code, message, severity } = thrown as { code?: string; message?: string; severity?: string };
  const isPassing =
    severity === undefined ? DISCONNECTED.test(code ?? "") : severity === "FATAL" || PASSING.test(code ?? "");
  const cause = { code };
  return isPassing
    ? new PtcError("store_unavailable", `The database is not available: ${message || code}. ${ADVICE}`, { cause })
    : new PtcError("store_error", `The database refused a request: ${message}`, { cause });
}

export function rethrow(thrown: unknown): never {
  throw toStoreError(thrown);
}

export function isUnavailable(thrown: unknown): boolean {
  return thrown instanceof PtcError && thrown.code === "store_unavailable";
}

/** The SQLSTATE, or the driver's own code. */
export function causeOf(thrown: unknown): string | undefined {
  return (thrown as { cause?: { code?: string } }).cause?.code;
}

export function ignore(): void {}
