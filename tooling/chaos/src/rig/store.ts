import type { Store } from "@ptc/core";
import { postgresStore } from "@ptc/store-postgres";

/** Where the store is, as the variables that a worker reads. Every process under test is given all of them. */
export type StoreEnv = { DATABASE_URL: string };

/** The one place where anything but a worker opens the store. A layer around it goes here, and into `StoreEnv`. */
export function openStore(env: StoreEnv): Promise<Store> {
  return postgresStore({ url: env.DATABASE_URL });
}
