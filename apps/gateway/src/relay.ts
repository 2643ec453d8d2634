import { z } from "@hono/zod-openapi";
import { toExactJson } from "@ptc/core/internal";
import type { Api } from "./api.ts";
import { toJson } from "./internal/json.ts";
import { toProblem } from "./problems.ts";
import { flag, wholeNumber } from "./schemas.ts";

/** Below the minute after which proxies commonly close a silent connection. */
export const KEEP_ALIVE_MS = 15_000;

export const followQuery = z.object({
  after: wholeNumber.optional().describe("The `seq` of the last event that the reader has."),
  through: wholeNumber.optional().describe("The `seq` of the last event that the reader wants."),
  live: flag.optional().describe("False leaves out model text and tool chunks."),
  values: flag.optional().describe("False leaves out inputs, outputs, other values and tool chunks."),
  exact: flag.optional().describe("True keeps dates, bigints and the like in the tagged form of the journal."),
  follow: flag.optional().describe("False gives only the events that there are now."),
});

/**
 * Hands a run's events to `send` as JSON. The next is read only once `send` has resolved, so a slow reader slows the
 * reading and fills no buffer. True if the reader has them all; otherwise it should come back for the rest.
 */
export async function relay(
  { runtime, settings }: Api,
  id: string,
  { live = true, exact = false, through = Infinity, ...options }: z.infer<typeof followQuery> & { signal: AbortSignal },
  send: (json: string, seq: number | undefined) => Promise<unknown>,
): Promise<boolean> {
  if ((options.after ?? 0) >= through) return true;
  try {
    for await (const event of runtime[live ? "stream" : "events"](id, options)) {
      await send(toJson(exact ? toExactJson(event) : event), "seq" in event ? event.seq : undefined);
      if ("seq" in event && event.seq >= through) break;
    }
    if (options.signal.aborted) return false;
    // The events also end quietly when the runtime closes, in which case this throws.
    await runtime.get(id);
    return true;
  } catch (thrown) {
    if (!options.signal.aborted) toProblem(thrown, settings.onError);
    return false;
  }
}
