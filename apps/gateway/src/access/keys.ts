import { createHash, timingSafeEqual } from "node:crypto";
import type { ApiKey, Caller } from "./caller.ts";

/** Digests have one length, and every key is compared, so the time taken tells nothing of any. */
export function keyring(keys: ApiKey[]): (presented: string) => Caller | undefined {
  const known = keys.map(({ key, ...caller }) => ({ digest: digestOf(key), caller }));
  return (presented) => {
    const digest = digestOf(presented);
    return known.filter((entry) => timingSafeEqual(entry.digest, digest))[0]?.caller;
  };
}

function digestOf(key: string): Buffer {
  return createHash("sha256").update(key).digest();
}

/** A browser cannot set a header on a WebSocket, so there the key may come as a subprotocol. */
export function presentedKey(header: (name: string) => string | undefined): string | undefined {
  const bearer = /^bearer +(\S+)$/i.exec(header("authorization") ?? "")?.[1];
  return bearer ?? /(?:^|[ ,])bearer\.([^ ,]+)/.exec(header("sec-websocket-protocol") ?? "")?.[1];
}
