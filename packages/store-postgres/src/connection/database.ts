import type { Db } from "pg-boss";

/** What the store needs of PostgreSQL or PGlite. A fault that may pass rejects with the code "store_unavailable". */
export interface Database extends Queryable {
  /** For the heartbeat, which must never wait in line behind other work. */
  urgent: Queryable;
  transaction<T>(work: (transaction: Queryable) => Promise<T>): Promise<T>;
  /** Hears the store's channel, where that is possible. `onGap` is called whenever hints may have been missed. */
  listen(onHint: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

export interface Queryable {
  /** Rows as arrays. `text` is one of a fixed set, and may be prepared. */
  query(text: string, params?: unknown[]): Promise<unknown[][]>;
  /** Rows as objects, as pg-boss wants them. Without `values`, the text may hold several statements. */
  executeSql: Db["executeSql"];
}

export const CHANNEL = "ptc";

/** Calls one of the store's SQL functions. */
export async function call(database: Queryable, invocation: string, params: unknown[] = []): Promise<string | null> {
  const [row] = await database.query(`SELECT ptc.${invocation}`, params);
  return row?.[0] as string | null;
}
