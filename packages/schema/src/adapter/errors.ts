import { ModelError } from "@ptc/core";

export interface VendorFault {
  /** Left out for an error that arrives after the vendor has begun to answer. */
  status?: number | undefined;
  /** The vendor's own words for the kind of error. */
  labels: unknown[];
  message: string;
  headers?: Headers | undefined;
  /** A wait that the body names. */
  retryAfterMs?: number | undefined;
}

const PASSING = ["rate_limited", "overloaded", "timeout", "server_error"];
const BY_STATUS: Record<number, string> = {
  401: "authentication",
  402: "quota_exceeded",
  403: "permission_denied",
  404: "not_found",
  408: "timeout",
  409: "server_error",
  413: "request_too_large",
  429: "rate_limited",
  503: "overloaded",
  504: "timeout",
  529: "overloaded",
};
const BY_LABEL: [RegExp, string][] = [
  [/authentication|api_key/, "authentication"],
  [/permission/, "permission_denied"],
  [/not_found/, "not_found"],
  [/rate_limit|resource_exhausted/, "rate_limited"],
  [/overloaded|unavailable|insufficient_system_resource/, "overloaded"],
  [/timeout|deadline/, "timeout"],
  [/invalid|policy/, "invalid_request"],
];

function codeOf({ status, labels, message, headers }: VendorFault): string {
  const label = labels.join(" ").toLowerCase();
  // Gemini answers a wrong key with 400.
  if (label.includes("api_key_invalid")) return "authentication";
  // Rate limits pass, but these last until someone pays or shortens the request.
  if (/insufficient_quota|billing|spend_limit|spend_cap|arrearage|perday/.test(label)) return "quota_exceeded";
  if (/credit balance|spend(ing)? (cap|limit)|usage limits/i.test(message) && !headers?.has("retry-after"))
    return "quota_exceeded";
  if (
    /context_length_exceeded|exceed_context_size/.test(label) ||
    /prompt is too long|maximum context length|input token count .{0,30}exceeds|range of input length/i.test(message)
  ) {
    return "context_too_long";
  }
  if (status !== undefined) return BY_STATUS[status] ?? (status >= 500 ? "server_error" : "invalid_request");
  return BY_LABEL.find(([pattern]) => pattern.test(label))?.[1] ?? "server_error";
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get("retry-after") ?? "";
  const candidates = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    after === "" ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const waitMs = candidates.find(Number.isFinite);
  return waitMs === undefined ? undefined : Math.max(0, Math.ceil(waitMs));
}

/** Gives the errors of all vendors the same codes. */
export function vendorError(fault: VendorFault): ModelError {
  const code = codeOf(fault);
  const advice = fault.headers?.get("x-should-retry");
  const retry = advice ? advice === "true" : PASSING.includes(code);
  const message = fault.status === undefined ? fault.message : `HTTP ${fault.status}: ${fault.message}`;
  return new ModelError(message, {
    code,
    retry,
    status: fault.status,
    retryAfterMs: retry ? (retryAfterMs(fault.headers) ?? fault.retryAfterMs) : undefined,
  });
}

export function endedEarly(): ModelError {
  return new ModelError("The stream ended before the answer did.", { code: "incomplete_stream", retry: true });
}
