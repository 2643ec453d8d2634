import connect from "postgres";

/** A connection of the benchmark's own, beside the engine's. */
export async function inspect<T>(url: string, use: (sql: connect.Sql) => Promise<T>): Promise<T> {
  const sql = connect(url, { max: 1, onnotice() {} });
  try {
    return await use(sql);
  } finally {
    await sql.end();
  }
}

/** Autovacuum would do this within a minute. Without it, a short sample keeps the plans made for empty tables. */
export async function analyze(url: string): Promise<void> {
  await inspect(url, (sql) => sql`analyze`);
}

/** Rises by one for each transaction on the server that writes. */
export async function nextTransactionId(sql: connect.Sql): Promise<number> {
  const [row] = await sql`select pg_snapshot_xmax(pg_current_snapshot())::text as id`;
  return Number(row?.id);
}

/** Every table outside the catalog, with its indexes and TOAST, once dead rows are gone. */
export async function compactedBytes(sql: connect.Sql): Promise<number> {
  const tables = await sql`select relid::regclass::text as name from pg_stat_user_tables`;
  await sql.unsafe(`vacuum full ${tables.map(({ name }) => name).join()}`);
  const [row] = await sql`select sum(pg_total_relation_size(relid))::text as bytes from pg_stat_user_tables`;
  return Number(row?.bytes);
}

/** On disk, dead rows included. */
export async function databaseBytes(url: string): Promise<number> {
  const [row] = await inspect(url, (sql) => sql`select pg_database_size(current_database())::text as bytes`);
  return Number(row?.bytes);
}

export async function serverVersion(url: string): Promise<string> {
  const [row] = await inspect(url, (sql) => sql`show server_version`);
  return `PostgreSQL ${row?.server_version}`;
}
