import type { Context } from "hono";
import { Problem } from "../problems.ts";
import type { Settings } from "../settings.ts";
import { type Caller, SCOPES } from "./caller.ts";
import { keyring, presentedKey } from "./keys.ts";

const LOCAL_USER: Caller = { scopes: [...SCOPES] };

export function isKeyless({ keys, authenticate }: Settings): boolean {
  return keys.length === 0 && !authenticate;
}

export function identifier(settings: Settings): (c: Context) => Promise<Caller> {
  if (isKeyless(settings)) return async () => LOCAL_USER;
  const callerWith = keyring(settings.keys);
  return async (c) => {
    const key = presentedKey((name) => c.req.header(name));
    const caller = (key !== undefined && callerWith(key)) || (await settings.authenticate?.(c.req.raw));
    if (caller) return caller;
    const detail =
      key === undefined ? "Send an API key, as `Authorization: Bearer KEY`." : "This API key is not known.";
    throw new Problem("unauthorized", detail, { headers: { "www-authenticate": "Bearer" } });
  };
}
