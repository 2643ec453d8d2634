export interface RunError {
  code: string;
  message: string;
  /** The node that failed. */
  path?: string;
}

/** Lets `instanceof` recognise an error that another installed copy of this package made. */
function brand(errorClass: { prototype: Error }, name: string): void {
  const mark = Symbol.for(`ptc.${name}`);
  Object.defineProperty(errorClass.prototype, mark, { value: true });
  Object.defineProperty(errorClass.prototype, "name", { value: name, writable: true, configurable: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value(this: { prototype: Error }, value: unknown) {
      if (this !== errorClass) return Object.prototype.isPrototypeOf.call(this.prototype, value as object);
      return typeof value === "object" && value !== null && mark in value;
    },
  });
}

export interface FieldProblem {
  /** As in `items[2].usd`; empty for the value as a whole. */
  field: string;
  message: string;
}

/** PTC refused a definition or a request. `code` is stable; the message names the cause and the fix. */
export class PtcError extends Error {
  readonly code: string;
  /** Where a value did not fit its schema: the first ten places. */
  declare readonly fields?: FieldProblem[];

  constructor(code: string, message: string, options?: { cause?: unknown; fields?: FieldProblem[] }) {
    super(message, options);
    this.code = code;
    if (options?.fields) this.fields = options.fields;
  }
}
brand(PtcError, "PtcError");

interface FailureOptions {
  code?: string;
  /** Another attempt may work. */
  retry?: boolean;
  /** The least time to wait before that attempt. It implies `retry`. */
  retryAfterMs?: number;
  cause?: unknown;
}

abstract class Failure extends Error {
  readonly code: string;
  readonly retry: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, defaultCode: string, options: FailureOptions) {
    super(message, "cause" in options ? { cause: options.cause } : undefined);
    this.code = options.code ?? defaultCode;
    this.retry = options.retry ?? options.retryAfterMs !== undefined;
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** A definite failure: nothing took effect. It is retried only if it says so. */
export class ToolError extends Failure {
  constructor(message: string, options: FailureOptions = {}) {
    super(message, "tool_error", options);
  }
}
brand(ToolError, "ToolError");

/** What a model adapter rejects with. It is retried only if it says so. */
export class ModelError extends Failure {
  /** The HTTP status with which the vendor turned the request away, in which case it billed nothing. */
  readonly status: number | undefined;

  constructor(message: string, options: FailureOptions & { status?: number } = {}) {
    super(message, "model_error", options);
    this.status = options.status;
  }
}
brand(ModelError, "ModelError");

/** What a failed call in a routine rejects with, the same live and on resume. */
export class CallError extends Error implements RunError {
  code: string;
  path?: string;

  constructor(error: RunError) {
    super(error.message);
    this.code = error.code;
    if (error.path !== undefined) this.path = error.path;
  }
}
brand(CallError, "CallError");

const MAX_MESSAGE_LENGTH = 4000;

export function messageOf(thrown: unknown): string {
  let message: string;
  try {
    const stated = (thrown as { message?: unknown } | null)?.message;
    if (typeof stated === "string") message = stated || String(thrown);
    else message = typeof thrown === "object" ? JSON.stringify(thrown) : String(thrown);
  } catch {
    message = "A value was thrown that cannot be shown as text.";
  }
  // All that `fetch` says is "fetch failed". The system's code for the cause holds no secret.
  const code = thrown instanceof TypeError && (thrown.cause as { code?: unknown } | undefined)?.code;
  if (typeof code === "string" && /^[A-Z_]{3,40}$/.test(code)) message += ` (${code})`;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message;
}

/** Keeps the code and message alone: a cause or stack can hold request headers, and so secrets. */
export function toRunError(thrown: unknown, path: string, defaultCode = "error"): RunError {
  const known =
    thrown instanceof PtcError ||
    thrown instanceof ToolError ||
    thrown instanceof ModelError ||
    thrown instanceof CallError;
  const origin = (thrown instanceof CallError && thrown.path) || path;
  return runError(known ? String(thrown.code) : defaultCode, messageOf(thrown), origin);
}

/** The empty path is the run itself, which is no node. */
export function runError(code: string, message: string, path: string): RunError {
  return Object.freeze(path === "" ? { code, message } : { code, message, path });
}
