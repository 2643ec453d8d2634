import { type Model, type ModelContext, ModelError, type ModelRequest, type ModelResponse, PtcError } from "@ptc/core";
import type { Dialect } from "../dialect.ts";
import { isObject, type JsonObject, own, parseJson } from "../json.ts";
import { shorten } from "../names.ts";
import { type VendorFault, vendorError } from "./errors.ts";
import { schemaNotesFor } from "./schema-notes.ts";
import { checkAddress, checkHeaders, checkSpelling } from "./settings.ts";

export interface ModelOptions extends Pick<Model, "prices" | "limits"> {
  /** The vendor's name for the model. */
  model: string;
  /** Read from the vendor's usual environment variable if left out. */
  apiKey?: string | undefined;
  baseURL?: string | undefined;
  /** Sent with every request. */
  headers?: Record<string, string>;
  fetch?: typeof fetch;
  /** For calls that set none. */
  maxOutputTokens?: number;
  /** Fields for the body of every request. A call's own `vendorOptions` win. */
  vendorOptions?: Record<string, unknown>;
  /** Replaces the adapter's rules for names and schemas. */
  dialect?: Dialect;
}

export interface Connection {
  generate(request: ModelRequest, context: ModelContext): Promise<ModelResponse>;
  /** Reads an error that the SDK made of the vendor's answer. */
  faultOf(error: unknown): VendorFault | undefined;
}

interface Vendor {
  provider: string;
  keyVariable: string;
  urlVariable: string;
  dialectOf(model: string): Dialect;
  /** There is no address to use by default. */
  needsBaseURL?: boolean;
  /** Called for the first request, so that a program that asks no model loads no SDK. */
  connect(settings: { apiKey: string; baseURL: string | undefined; fetch: typeof fetch }): Promise<Connection>;
}

/** Builds a model whose every failure is a `ModelError` without secrets, or the reason of an abort. */
export function defineModel(options: ModelOptions, vendor: Vendor): Model {
  const { provider } = vendor;
  if (typeof options?.model !== "string" || options.model === "") {
    throw new PtcError("invalid_model", `Name the model to use, as in ${provider}({ model: "…" }).`);
  }
  checkSpelling(options, provider);
  const apiKey = (options.apiKey ?? process.env[vendor.keyVariable])?.trim();
  const baseURL = options.baseURL || process.env[vendor.urlVariable] || undefined;
  if (baseURL || vendor.needsBaseURL) checkAddress(baseURL, `The baseURL of ${provider} (or ${vendor.urlVariable})`);
  checkHeaders(options.headers, provider);
  const credentials = Object.entries(options.headers ?? {}).filter(([name]) => /auth|key|token|secret/i.test(name));
  // Placeholders such as "x" are no secrets, and hiding them would garble the message.
  const secrets = [apiKey ?? "", ...credentials.map(([, value]) => value.replace(/^Bearer /i, ""))].filter(
    (text) => text.length >= 6,
  );
  const keyAdvice = `Set ${vendor.keyVariable}, or pass apiKey.`;
  let connecting: Promise<Connection> | undefined;

  function failure({ message, code, retry, retryAfterMs, status }: ModelError): ModelError {
    const scrubbed = secrets.reduce((text, secret) => text.replaceAll(secret, "[redacted]"), message);
    const advice = code === "authentication" ? ` ${keyAdvice}` : "";
    // No cause is kept: the SDKs' errors hold the request and the vendor's unscrubbed words.
    return new ModelError(`${provider} ${options.model}: ${shorten(scrubbed, 2000)}${advice}`, {
      code,
      retry,
      retryAfterMs,
      status,
    });
  }

  return {
    modelVersion: 1,
    provider,
    name: options.model,
    schemaNotes: schemaNotesFor(`${provider} ${options.model}`, options.dialect ?? vendor.dialectOf(options.model)),
    ...(options.prices && { prices: options.prices }),
    ...(options.limits && { limits: options.limits }),
    ...(options.maxOutputTokens !== undefined && { maxOutputTokens: options.maxOutputTokens }),
    async generate(request, context) {
      // A server of one's own may well need no key.
      if (!apiKey && !baseURL)
        throw failure(new ModelError(`There is no API key. ${keyAdvice}`, { code: "missing_api_key" }));
      if (apiKey && /[^\x20-\x7e]/.test(apiKey)) {
        throw failure(new ModelError("The API key holds a character that no key has.", { code: "authentication" }));
      }
      connecting ??= vendor.connect({ apiKey: apiKey || "none", baseURL, fetch: wellFormed(options.fetch) });
      const connection = await connecting;
      try {
        context.signal.throwIfAborted();
        return await connection.generate(request, context);
      } catch (error) {
        context.signal.throwIfAborted();
        if (error instanceof ModelError) throw failure(error);
        const fault = connection.faultOf(error);
        throw failure(fault ? vendorError(fault) : transportError(error));
      }
    },
  };
}

/**
 * Vendors refuse JSON with half an emoji in it, and a transcript would hold it for good. Such halves are all that
 * `JSON.stringify` writes as `\udXXX`.
 */
function wellFormed(send: typeof fetch | undefined): typeof fetch {
  return (url, init) => {
    const body = init?.body;
    if (typeof body !== "string" || !body.includes("\\ud")) return (send ?? fetch)(url, init);
    const mended = body.replace(/\\\\|\\ud[89a-f]../g, (found) => (found.length === 2 ? found : "\\ufffd"));
    return (send ?? fetch)(url, { ...init, body: mended });
  };
}

function transportError(error: unknown): ModelError {
  const messages: string[] = [];
  for (let link = error; link instanceof Error && messages.length < 4; link = link.cause) messages.push(link.message);
  const code = error instanceof SyntaxError ? "invalid_response" : "connection_failed";
  return new ModelError(`The request failed: ${messages.filter(Boolean).join(" < ") || String(error)}`, {
    code,
    retry: true,
  });
}

/** Tells a stream from a whole answer, which some servers send whatever was asked for. */
export async function readBody(response: Response): Promise<{ stream: Response } | { whole: JsonObject }> {
  if (response.headers.get("content-type")?.includes("event-stream")) return { stream: response };
  const text = await response.text();
  const whole = parseJson(text);
  if (isObject(whole)) return { whole };
  if (/^data:/m.test(text)) return { stream: new Response(text) };
  throw new ModelError("The answer is neither JSON nor a stream of events. Check baseURL.", {
    code: "invalid_response",
    retry: true,
  });
}

/** Objects are merged, `tools` and `include` are added to, and anything else is replaced. */
export function withVendorOptions<Body extends object>(body: Body, ...layers: (JsonObject | undefined)[]): Body {
  function overlay(base: JsonObject, layer: JsonObject = {}): JsonObject {
    const merged = Object.entries(layer).map(([key, value]) => {
      const before = own(base, key);
      if (isObject(before) && isObject(value) && (value.type ?? before.type) === before.type)
        return [key, overlay(before, value)];
      const adds = (key === "tools" || key === "include") && Array.isArray(before) && Array.isArray(value);
      return [key, adds ? [...new Set([...before, ...value])] : value];
    });
    return { ...base, ...Object.fromEntries(merged) };
  }
  return layers.reduce<JsonObject>(overlay, body as JsonObject) as Body;
}
