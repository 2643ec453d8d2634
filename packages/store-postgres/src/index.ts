import { PtcError, type Store } from "@ptc/core";
import type { BlobStore } from "@ptc/core/store";
import { SharedConnection } from "./connection/connection.ts";
import { migrate } from "./connection/migrate.ts";
import { connectPostgres } from "./connection/postgres.ts";
import { checkBlobs } from "./objects/check.ts";
import { DEFAULT_LEASE_MS, storeOn } from "./session.ts";

export interface PostgresStoreOptions {
  /** `postgres://user:password@host:5432/database`, of the server or of a pooler in front of it. */
  url: string | undefined;
  /** Behind a pooler: the server's own address, for notifications. Without it, the store polls twice a second. */
  listenUrl?: string;
  /** How long a process may be silent before its runs go on elsewhere: 5,000. Give all processes the same. */
  leaseMs?: number;
  /** The most connections of this process, besides one for the heartbeat and one for notifications: 10. */
  maxConnections?: number;
  /** Keeps values above 4 KiB outside the database, as `s3Blobs` of `@ptc/store-s3` does. */
  blobs?: BlobStore;
  /** False refuses a database that an older PTC set up, with `older_format`, and leaves it as it is. */
  upgrade?: boolean;
}

/**
 * Keeps runs in PostgreSQL 13 or later, in the schemas `ptc` and `ptc_queue`, which it creates and upgrades.
 *
 * @example
 * const runtime = createRuntime({ ...config, store: await postgresStore({ url: process.env.DATABASE_URL }) });
 */
export async function postgresStore(options: PostgresStoreOptions): Promise<Store> {
  const { url, listenUrl, leaseMs = DEFAULT_LEASE_MS, maxConnections = 10, blobs } = options ?? {};
  checkUrl("url", url);
  if (listenUrl !== undefined) checkUrl("listenUrl", listenUrl);
  checkRange("leaseMs", leaseMs, 500, 3_600_000);
  checkRange("maxConnections", maxConnections, 2, 1000);
  await checkBlobs(blobs);
  const connect = () => connectPostgres({ url, listenUrl, maxConnections });
  return storeOn(new SharedConnection(connect, (database) => migrate(database, options), blobs), leaseMs);
}

/** The value is not repeated, since it may hold a password. */
function checkUrl(name: string, url: unknown): asserts url is string {
  if (typeof url === "string" && /^postgres(ql)?:\/\//.test(url)) return;
  throw new PtcError(
    "invalid_input",
    `The database's ${name} must look like postgres://user:password@host:5432/database.`,
  );
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new PtcError("invalid_input", `"${name}" must be a whole number from ${least} to ${most}, but is ${value}.`);
}
