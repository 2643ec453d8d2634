import { PtcError } from "@ptc/core";
import postgres, { type Sql, type TransactionSql } from "postgres";
import { CHANNEL, type Database, type Queryable } from "./database.ts";
import { causeOf, ignore, rethrow } from "./faults.ts";

export interface Address {
  url: string;
  listenUrl?: string;
  maxConnections: number;
}

/** Bounds the wait for a server that has vanished without closing its sockets. */
const QUERY_TIMEOUT_S = 60;
const CLOSE_TIMEOUT_S = 5;

export async function connectPostgres({ url, listenUrl, maxConnections }: Address): Promise<Database> {
  const pool = openPool(url, maxConnections);
  // On a connection of its own, so that it never waits in line behind a large commit.
  let listener: Sql | undefined;
  try {
    // A pooler has process ids of its own, and its sessions last only for a transaction.
    const probe = await pool.unsafe("SELECT pg_backend_pid() AS pid").catch(rethrow);
    const isDirect = probe[0]?.pid === probe.state.pid;
    return {
      ...queryable(pool, isDirect),
      transaction: (work) =>
        pool.begin((transaction) => work(queryable(transaction, isDirect))).catch(rethrow) as Promise<never>,
      async listen(onNotice, onGap) {
        if (!isDirect && listenUrl === undefined) return;
        listener = openPool(listenUrl ?? url, 1);
        await listener.listen(CHANNEL, onNotice, onGap).catch(rethrow);
      },
      async close() {
        await Promise.all([pool, listener].map((sql) => sql?.end({ timeout: CLOSE_TIMEOUT_S }).catch(ignore)));
      },
    };
  } catch (thrown) {
    await pool.end({ timeout: 0 });
    // Waiting does not mend a wrong password or a missing database.
    if (!/^(28|3D)/.test(causeOf(thrown) ?? "")) throw thrown;
    const reason = (thrown as Error).message.replace(/^[^:]*: /, "");
    throw new PtcError("invalid_input", `PostgreSQL turned the connection down: ${reason}. Check the database's URL.`);
  }
}

function openPool(url: string, max: number): Sql {
  try {
    return postgres(url, {
      max,
      // A statement that waits for a lock would hold up those behind it, the heartbeat among them.
      max_pipeline: 1,
      connect_timeout: 5,
      query_timeout: QUERY_TIMEOUT_S,
      backoff: (attempt) => Math.min(0.05 * 2 ** attempt, 0.5),
      unref_sockets: true,
      onnotice: ignore,
      connection: { application_name: "ptc" },
    });
  } catch {
    // The driver's message would repeat the URL, password and all.
    throw new PtcError(
      "invalid_input",
      "The database's URL cannot be read. Percent-encode special characters in its password.",
    );
  }
}

function queryable(sql: Sql | TransactionSql, prepare: boolean): Queryable {
  return {
    query: (text, params = []) =>
      sql
        .unsafe(text, params as never[], { prepare })
        .values()
        .then(undefined, rethrow),
    async executeSql(text, values = []) {
      const result = await sql.unsafe(text, values as never[]).catch(rethrow);
      return { rows: result.flat() };
    },
  };
}
