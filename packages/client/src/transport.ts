import { GatewayError, isPassing } from "./error.ts";
import { toJson } from "./json.ts";
import type { ClientOptions } from "./types.ts";

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 5000;
/** Long enough for a gateway to be deployed. */
export const RECONNECT_MS = 60_000;

export interface Call {
  query?: object;
  /** With one, the request is a POST. */
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal | undefined;
}

export class Transport {
  private readonly base: URL;
  private readonly headers: Record<string, string>;
  private readonly retries: number;
  private readonly fetch: typeof fetch;

  constructor({ url, apiKey, retries = 3, fetch: ownFetch }: ClientOptions) {
    const base = /^https?:\/\//i.test(String(url)) && URL.canParse(String(url)) ? new URL(url) : undefined;
    // Neither message quotes what was given, which may be secret.
    if (!base || base.username || base.password) {
      throw new TypeError('The gateway\'s URL must look like "http://localhost:8787", with no password in it.');
    }
    const key = apiKey?.trim();
    if (key && !/^[!-~]+$/.test(key)) throw new TypeError("An API key is ASCII without spaces, and this one is not.");
    base.pathname = base.pathname.replace(/\/?$/, "/");
    this.base = base;
    this.headers = key ? { authorization: `Bearer ${key}` } : {};
    this.retries = retries;
    this.fetch = (...request) => (ownFetch ?? fetch)(...request);
  }

  /** For a request that does no harm when it arrives twice. */
  async retrying<T>(path: string, call: Call): Promise<T> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.once<T>(path, call);
      } catch (error) {
        if (!isPassing(error) || failures >= this.retries) throw error;
        await pause(failures, error, call.signal);
      }
    }
  }

  /** For a request that the gateway holds. `reconnectMs` counts from the first failure, as the wait before it is no outage. */
  async reconnecting<T>(path: string, call: Call, reconnectMs = RECONNECT_MS): Promise<T> {
    let lostAt: number | undefined;
    for (let failures = 0; ; failures++) {
      try {
        return await this.once<T>(path, call);
      } catch (error) {
        lostAt ??= Date.now();
        if (!isPassing(error) || Date.now() - lostAt >= reconnectMs) throw error;
        await pause(failures, error, call.signal);
      }
    }
  }

  async once<T>(path: string, call: Call): Promise<T> {
    const response = await this.open(path, call);
    const text = await response.text().catch((cause) => Promise.reject(this.unreachable(cause, call.signal)));
    const value = objectIn(text);
    if (!value) throw this.badResponse(response);
    return value as T;
  }

  /** A successful response, whose body is yet to be read. */
  async open(path: string, { query = {}, body, headers, signal }: Call): Promise<Response> {
    const url = new URL(path, this.base);
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, value);
    const response = await this.fetch(url, {
      method: body ? "POST" : "GET",
      headers: new Headers({ ...this.headers, ...headers, ...(body && { "content-type": "application/json" }) }),
      body: body && toJson(body),
      signal,
    }).catch((cause) => Promise.reject(this.unreachable(cause, signal)));
    if (response.ok) return response;

    const { code, detail, fields } = objectIn(await response.text().catch(() => "")) ?? {};
    if (typeof code !== "string" || typeof detail !== "string") throw this.badResponse(response);
    const retryAfterMs = Number(response.headers.get("retry-after")) * 1000 || undefined;
    throw new GatewayError(code, detail, { status: response.status, fields: fields as never, retryAfterMs });
  }

  unreachable(cause: unknown, signal?: AbortSignal): unknown {
    if (signal?.aborted) return signal.reason;
    const code = (cause as { cause?: { code?: string } } | undefined)?.cause?.code;
    const message = `Cannot reach the gateway at ${this.base}${code ? ` (${code})` : ""}. Check that it is running.`;
    return new GatewayError("unreachable", message, { cause });
  }

  badResponse({ status }: Response): GatewayError {
    return new GatewayError("bad_response", `${this.base} answered ${status}, but not as a PTC gateway does.`, {
      status,
    });
  }
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Longer after each failure, and with jitter, so that clients do not all come back at once. */
export function pause(failures: number, error: GatewayError, signal: AbortSignal | undefined): Promise<void> {
  const ms =
    (error.retryAfterMs ?? 0) + Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    function abort(): void {
      clearTimeout(timer);
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort, { once: true });
  });
}
