import { PtcError } from "@ptc/core";
import postgres, { type Sql } from "postgres";
import { CHANNEL, type Database, type Queryable } from "./database.ts";
import { causeOf, ignore, rethrow } from "./faults.ts";

export interface Address {
  url: string;
  listenUrl?: string;
  maxConnections: number;
}

/** Bounds the wait for a server that has vanished without closing its sockets. */
const QUERY_TIMEOUT_S = 60;
const URGENT_TIMEOUT_S = 5;
const CLOSE_TIMEOUT_S = 5;
const RELISTEN_MS = 2000;

const SESSION = { application_name: "ptc" };
/**
 * A prepared query would keep the plan made while its tables were small, and scan them whole as they grow. JIT would
 * take a scan that cannot be avoided for a costly one. A pooler refuses these settings, but nothing is prepared there.
 */
const DIRECT_SESSION = { ...SESSION, enable_seqscan: "off", jit: "off" };

export async function connectPostgres({ url, listenUrl, maxConnections }: Address): Promise<Database> {
  const aside = openPool(url, 1, { query_timeout: URGENT_TIMEOUT_S, cancel_timeout: 1 });
  let stopListening: (() => Promise<void>) | undefined;
  try {
    // A pooler has process ids of its own, and its sessions last only for a transaction.
    const probe = await aside.unsafe("SELECT pg_backend_pid() AS pid").catch(rethrow);
    const isDirect = probe[0]?.pid === probe.state.pid;
    const pool = openPool(url, maxConnections, isDirect ? { connection: DIRECT_SESSION } : {});
    const direct = queryable(pool, isDirect);
    return {
      query: direct.query,
      urgent: queryable(aside, isDirect),
      transaction: (work) =>
        pool.begin((transaction) => work(queryable(transaction, isDirect))).catch(rethrow) as Promise<never>,
      executeSql: (text, values) => (/^\s*BEGIN/.test(text) ? runScript(pool, text) : direct.executeSql(text, values)),
      async listen(onHint, onGap) {
        if (isDirect || listenUrl !== undefined) stopListening = await listen(listenUrl ?? url, onHint, onGap);
      },
      async close() {
        await Promise.all([end(pool), end(aside), stopListening?.()]);
      },
    };
  } catch (thrown) {
    await aside.end({ timeout: 0 });
    // Waiting does not mend a wrong password or a missing database.
    if (!/^(28|3D)/.test(causeOf(thrown) ?? "")) throw thrown;
    const reason = (thrown as Error).message.replace(/^[^:]*: |\. Check its .*$/g, "");
    throw new PtcError("invalid_input", `PostgreSQL turned the connection down: ${reason}. Check the database's URL.`);
  }
}

/** pg-boss's scripts hold their own transaction. If one fails on the pool, the driver hides the error that it looks for. */
async function runScript(pool: Sql, text: string): ReturnType<Queryable["executeSql"]> {
  const connection = await pool.reserve().catch(rethrow);
  try {
    return await queryable(connection, false).executeSql(text);
  } catch (thrown) {
    await connection.unsafe("ROLLBACK").catch(ignore);
    throw thrown;
  } finally {
    connection.release();
  }
}

/** The driver's own `listen` keeps the process alive. Repeating LISTEN also finds a broken connection and mends it. */
async function listen(url: string, onHint: (payload: string) => void, onGap: () => void) {
  let isListening = false;
  const onclose = () => {
    isListening = false;
  };
  const sql = openPool(url, 1, { onclose, onnotify: (_channel: string, payload: string) => onHint(payload) });
  const renew = async () => {
    await sql.unsafe(`LISTEN ${CHANNEL}`);
    if (!isListening) onGap();
    isListening = true;
  };
  await renew().catch((thrown) => end(sql).then(() => rethrow(thrown)));
  const timer = setInterval(() => sql.stats.waiting > 0 || renew().catch(ignore), RELISTEN_MS).unref();
  return () => {
    clearInterval(timer);
    return end(sql);
  };
}

function end(sql: Sql): Promise<void> {
  return sql.end({ timeout: CLOSE_TIMEOUT_S }).catch(ignore);
}

function openPool(url: string, max: number, options?: object): Sql {
  try {
    return postgres(url, {
      max,
      // A statement that waits for a lock would hold up those behind it.
      max_pipeline: 1,
      connect_timeout: 5,
      query_timeout: QUERY_TIMEOUT_S,
      backoff: (attempt) => Math.min(0.05 * 2 ** attempt, 0.5),
      unref_sockets: true,
      onnotice: ignore,
      connection: SESSION,
      ...options,
    });
  } catch {
    // The driver's message would repeat the URL, password and all.
    throw new PtcError(
      "invalid_input",
      "The database's URL cannot be read. Percent-encode special characters in its password.",
    );
  }
}

function queryable(sql: Pick<Sql, "unsafe">, prepare: boolean): Queryable {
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
