import { PtcError } from "@ptc/core";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { parseExactly } from "./internal/json.ts";
import { Problem } from "./problems.ts";
import type { Settings } from "./settings.ts";

const UTF8 = new TextDecoder("utf-8", { fatal: true });

export function limitBody({ maxBodyBytes }: Settings): MiddlewareHandler {
  return bodyLimit({
    maxSize: maxBodyBytes,
    onError() {
      const detail = `The body is over ${maxBodyBytes} bytes. Send less, or raise the gateway's --max-body-bytes.`;
      throw new Problem("body_too_large", detail);
    },
  });
}

/** Reads the body ahead of the route's schema, since Hono's own reader would not say what is wrong with it. */
export function readJson({ maxBodyDepth }: Settings): MiddlewareHandler {
  return async (c, next) => {
    if (!/^application\/json *(;|$)/i.test(c.req.header("content-type") ?? "")) {
      throw new Problem("unsupported_media_type", "Send a JSON body, with `Content-Type: application/json`.");
    }
    const bytes = await c.req.arrayBuffer().catch(() => {
      throw new Problem("invalid_json", "The body broke off. Send it again.");
    });
    const value = parseBody(bytes, maxBodyDepth);
    c.req.json = async <T>() => value as T;
    await next();
  };
}

function parseBody(bytes: ArrayBuffer, maxDepth: number): unknown {
  // One level more, for the object around the value.
  if (isDeeperThan(new Uint8Array(bytes), maxDepth + 1)) {
    throw new Problem("limit_exceeded", `The body is nested more than ${maxDepth} deep. Flatten it.`);
  }
  try {
    return parseExactly(UTF8.decode(bytes));
  } catch (error) {
    if (error instanceof PtcError) throw error;
    const cause = error instanceof SyntaxError ? `is not valid JSON: ${error.message}` : "is not UTF-8 text";
    throw new Problem("invalid_json", `The body ${cause}.`);
  }
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Asked before parsing, which would first build millions of nested lists. */
function isDeeperThan(json: Uint8Array, most: number): boolean {
  let isInText = false;
  for (let index = 0, depth = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) isInText = !isInText;
    else if (isInText) index += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > most) return true;
  }
  return false;
}
