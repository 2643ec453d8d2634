interface Particulars {
  status?: number;
  fields?: { field: string; message: string }[];
  retryAfterMs?: number;
  cause?: unknown;
}

/** The gateway refused a request, or could not be reached. A run that fails is no error: see its `status`. */
export class GatewayError extends Error {
  override readonly name = "GatewayError";
  /** The gateway's stable code, or "unreachable", or "bad_response" if something else answered. */
  readonly code: string;
  readonly status: number | undefined;
  /** Where a value did not fit its schema. */
  readonly fields: { field: string; message: string }[];
  readonly retryAfterMs: number | undefined;
  /** From `run` or `start`. The run may exist all the same: start it again with this key, and it is not made twice. */
  idempotencyKey: string | undefined;
  /** From `run` or `wait`: the run that it was waiting for, which goes on. */
  runId: string | undefined;

  constructor(code: string, message: string, { status, fields = [], retryAfterMs, cause }: Particulars = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.status = status;
    this.fields = fields;
    this.retryAfterMs = retryAfterMs;
  }
}

/** The same request may work in a moment. */
export function isPassing(error: unknown): error is GatewayError {
  return (
    error instanceof GatewayError && (error.code === "unreachable" || [429, 502, 503, 504].includes(error.status ?? 0))
  );
}
