import { PtcError, type Store } from "@ptc/core";
import { FanOut } from "./fan-out.ts";
import { Link } from "./link.ts";
import { overlay } from "./overlay.ts";
import { cachedSession } from "./session.ts";
import { Statuses } from "./statuses.ts";

export interface RedisCacheOptions {
  /** `redis://user:password@host:6379/0`, or `rediss://…` for TLS. */
  url: string | undefined;
  /** Begins every key and channel: "ptc". Processes on one database need the same, and those on another a different one. */
  prefix?: string;
}

/**
 * Answers polls for a run's status from Redis 6 or later, and sends live events through it. `store` stays the truth:
 * while Redis is away everything goes on without it.
 *
 * @example
 * const store = await redisCache(await postgresStore({ url: databaseUrl }), { url: "redis://cache:6379" });
 */
export async function redisCache(store: Store, options: RedisCacheOptions): Promise<Store> {
  const { url = "", prefix = "ptc" } = options ?? {};
  if (typeof store?.open !== "function") {
    throw new PtcError(
      "invalid_input",
      "redisCache() needs a store first, as in redisCache(await postgresStore(…), …).",
    );
  }
  if (typeof prefix !== "string" || prefix === "") {
    throw new PtcError("invalid_input", 'The Redis "prefix" must be text, such as "ptc-staging".');
  }
  // Redis shares its channels between its numbered databases.
  const channels = `${prefix}:${databaseIn(url)}`;
  const link = new Link(url);
  const statuses = new Statuses(link, prefix);
  const fanOut = new FanOut(link, channels);
  await link.open();
  link.onToggle = () => {
    statuses.distrust();
    fanOut.reroute();
  };

  let sessions = 0;
  return overlay(store, {
    open(openOptions) {
      const session = cachedSession(store.open(openOptions), statuses, fanOut);
      sessions++;
      link.reopen();
      let closing: Promise<void> | undefined;
      const leave = () => --sessions === 0 && link.close();
      return overlay(session, { close: () => (closing ??= session.close().finally(leave)) });
    },
  });
}

/** The URL is not repeated, since it may hold a password. */
function databaseIn(url: string): number {
  const parts = URL.parse(url);
  const isReadable = parts && /^rediss?:$/.test(parts.protocol) && parts.hostname && /^(\/\d*)?$/.test(parts.pathname);
  if (isReadable && !/%(?![\da-f]{2})/i.test(url)) return Number(parts.pathname.slice(1));
  throw new PtcError(
    "invalid_input",
    "Redis's URL must look like redis://user:password@host:6379/0, with special characters in the password percent-encoded.",
  );
}
