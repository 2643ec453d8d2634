import { STATUS_CODES } from "node:http";
import { PtcError } from "@ptc/core";
import { HTTPException } from "hono/http-exception";

const STATUS_OF = {
  invalid_json: 400,
  invalid_input: 400,
  unstorable_value: 400,
  limit_exceeded: 400,
  unauthorized: 401,
  forbidden: 403,
  foreign_host: 403,
  foreign_origin: 403,
  not_found: 404,
  unknown_workflow: 404,
  unknown_run: 404,
  unknown_approval: 404,
  already_decided: 409,
  cannot_retry: 409,
  id_taken: 409,
  incompatible_code: 409,
  newer_format: 409,
  not_in_doubt: 409,
  run_ended: 409,
  body_too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  upgrade_required: 426,
  backlog_full: 429,
  internal_error: 500,
  closed: 503,
  store_unavailable: 503,
} as const;
type Code = keyof typeof STATUS_OF;

export const PROBLEM_CODES = Object.keys(STATUS_OF) as Code[];

interface Particulars {
  fields?: PtcError["fields"];
  headers?: Record<string, string>;
}

/** A refusal whose every word may be shown to the caller. */
export class Problem extends Error {
  readonly code: Code;
  private readonly particulars: Particulars;

  constructor(code: Code, detail: string, particulars: Particulars = {}) {
    super(detail);
    this.code = code;
    this.particulars = particulars;
  }

  get status() {
    return STATUS_OF[this.code];
  }

  get headers(): Record<string, string> {
    const retry = this.status === 429 || this.status === 503 ? { "retry-after": "1" } : undefined;
    return { "content-type": "application/problem+json", ...retry, ...this.particulars.headers };
  }

  toJSON(): object {
    const { status, code, message: detail, particulars } = this;
    return { type: "about:blank", title: STATUS_CODES[status], status, code, detail, fields: particulars.fields };
  }
}

/** What is not a known refusal goes to `onError`, and the caller learns nothing of it. */
export function toProblem(thrown: unknown, onError: (error: unknown) => void): Problem {
  if (thrown instanceof Problem) return thrown;
  if (thrown instanceof PtcError) {
    // The store's own words name its address.
    if (thrown.code === "store_unavailable") return new Problem(thrown.code, "The database is away. Try again soon.");
    if (thrown.code === "closed") return new Problem(thrown.code, "This gateway is stopping. Try again soon.");
    if (Object.hasOwn(STATUS_OF, thrown.code)) {
      return new Problem(thrown.code as Code, thrown.message, { fields: thrown.fields });
    }
  }
  if (thrown instanceof HTTPException && thrown.status < 500) return new Problem("invalid_input", thrown.message);
  onError(thrown);
  return new Problem("internal_error", "The gateway failed. Its log has the cause.");
}
