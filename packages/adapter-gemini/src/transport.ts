import { ModelError } from "@ptc/core";
import { isObject, parseJson, readBody, type VendorFault, vendorError } from "@ptc/schema/adapter";

export function describeError(text: string): VendorFault {
  const [body] = [parseJson(text)].flat();
  const error = isObject(body) ? body.error : undefined;
  if (!isObject(error)) return { labels: [], message: text };
  const details = [error.details].flat().filter(isObject);
  const violations = details.flatMap((detail) => detail.violations).filter(isObject);
  const delayMs = details.map((detail) => Number.parseFloat(String(detail.retryDelay)) * 1000).find(Number.isFinite);
  return {
    labels: [
      error.status,
      error.type,
      ...details.map(({ reason }) => reason),
      ...violations.map(({ quotaId }) => quotaId),
    ],
    message: typeof error.message === "string" ? error.message : text,
    retryAfterMs: delayMs && Math.ceil(delayMs),
  };
}

/**
 * The `fetch` for the SDK, whose own errors lose the response's headers, and which takes a whole answer to a request
 * for a stream as a broken one.
 */
export function checkedFetch(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(url, init);
    const { ok, status, headers } = response;
    if (!ok) throw vendorError({ ...describeError(await response.text()), status, headers });
    const received = await readBody(response);
    if ("stream" in received) return received.stream;
    const text = JSON.stringify(received.whole);
    if (received.whole.error) throw vendorError(describeError(text));
    if (!received.whole.candidates && !received.whole.promptFeedback) {
      throw new ModelError("The answer is not in Gemini's format. Check baseURL.", { code: "invalid_response" });
    }
    return new Response(String(url).includes("alt=sse") ? `data: ${text}\n\n` : text);
  };
}
