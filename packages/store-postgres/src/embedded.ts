import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PtcError, type Store } from "@ptc/core";
import type { BlobStore } from "@ptc/core/store";
import { SharedConnection } from "./connection/connection.ts";
import type { Database } from "./connection/database.ts";
import { migrate } from "./connection/migrate.ts";
import { openPglite } from "./connection/pglite.ts";
import { checkBlobs } from "./objects/check.ts";
import { DEFAULT_LEASE_MS, storeOn } from "./session.ts";

/**
 * Keeps runs in a folder, with no server, for one process at a time. It needs `@electric-sql/pglite` installed.
 * What it has committed survives a killed process, but not a loss of power.
 *
 * @example
 * const runtime = createRuntime({ ...config, store: await embeddedStore({ dir: ".ptc" }) });
 */
export async function embeddedStore(options: { dir: string; blobs?: BlobStore }): Promise<Store> {
  if (typeof options?.dir !== "string" || options.dir === "") {
    throw new PtcError("invalid_input", 'embeddedStore() needs a folder, as in embeddedStore({ dir: ".ptc" }).');
  }
  const dir = resolve(options.dir);
  await checkBlobs(options.blobs);
  makeFolder(dir);
  return storeOn(new SharedConnection(() => openPglite(dir), prepare, options.blobs), DEFAULT_LEASE_MS);
}

/** A folder that is there already may hold files that belong in Git. */
function makeFolder(dir: string): void {
  try {
    if (mkdirSync(dir, { recursive: true, mode: 0o700 })) writeFileSync(join(dir, ".gitignore"), "*\n");
  } catch {
    // Taking the folder's lock fails too, and says why.
  }
}

async function prepare(database: Database): Promise<void> {
  await migrate(database);
  // Whoever held a run before this process got the folder's lock is gone, so no lease need run out.
  await database.executeSql("DELETE FROM ptc.owners; SELECT ptc.reap()");
}
