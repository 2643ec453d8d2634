import { randomUUID } from "node:crypto";
import connect from "postgres";
import { Keeper, onFreePort } from "./keeper.ts";
import { programPath } from "./programs.ts";

export interface PostgresOptions {
  /** True keeps PostgreSQL's default durability, for benchmarks and crash tests. By default fsync is off. */
  durable?: boolean;
  /** More of postgresql.conf. */
  settings?: Record<string, string | number>;
}

/** "fast" ends the sessions and writes a checkpoint. "immediate" is a crash: the next start runs recovery. */
export type StopMode = "fast" | "immediate";

export interface Postgres {
  /** Of the database "postgres", as its superuser. */
  readonly url: string;
  /** Makes a database and gives its URL. `template` is the URL of one to copy, to which nobody may be connected. */
  createDatabase(options?: { template?: string }): Promise<string>;
  /** Drops the database at this URL, even if it is in use. */
  dropDatabase(url: string): Promise<void>;
  /** Keeps the data and the port, for `start`. */
  stop(mode?: StopMode): Promise<void>;
  start(): Promise<void>;
  restart(mode?: StopMode): Promise<void>;
  /** Ends the server and removes its data. The end of this process does the same. */
  close(): Promise<void>;
}

const STOP_SIGNALS = { fast: "SIGINT", immediate: "SIGQUIT" } as const;
const INITDB_ARGS = "-D data -U postgres --pwfile=password -A scram-sha-256 -E UTF8 --locale=C --no-sync".split(" ");

/** A throwaway PostgreSQL on a free loopback port. */
export async function startPostgres({ durable = false, settings }: PostgresOptions = {}): Promise<Postgres> {
  const [initdb, program] = [await programPath("postgres", "initdb"), await programPath("postgres")];
  // Unlike SIGKILL, this lets PostgreSQL end its backends and free its shared memory.
  const keeper = new Keeper(STOP_SIGNALS.immediate);
  const password = randomUUID();
  const startOn = async (port: number) => {
    const all = {
      max_connections: 300,
      ...(durable ? {} : { fsync: "off", full_page_writes: "off" }),
      ...settings,
      listen_addresses: "127.0.0.1",
      unix_socket_directories: "",
      port,
    };
    const args = ["-D", "data", ...Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`])];
    await keeper.ask({ type: "run", program, args, ready: "ready to accept connections" });
  };

  let port: number;
  try {
    await keeper.ask({ type: "write", name: "password", text: password });
    await keeper.ask({ type: "run", program: initdb, args: INITDB_ARGS });
    port = await onFreePort(startOn);
  } catch (error) {
    await keeper.close();
    throw error;
  }

  const urlOf = (database: string) => `postgres://postgres:${password}@127.0.0.1:${port}/${database}`;
  const url = urlOf("postgres");
  const stop = async (mode: StopMode = "fast") => {
    await keeper.ask({ type: "stop", signal: STOP_SIGNALS[mode] });
  };
  let databases = 0;
  return {
    url,
    async createDatabase({ template = urlOf("template0") } = {}) {
      const name = `db_${++databases}`;
      await administer(url, (sql) => sql`create database ${sql(name)} template ${sql(databaseOf(template))}`);
      return urlOf(name);
    },
    dropDatabase: (target) => administer(url, (sql) => sql`drop database ${sql(databaseOf(target))} with (force)`),
    stop,
    start: () => startOn(port),
    async restart(mode) {
      await stop(mode);
      await startOn(port);
    },
    close: () => keeper.close(),
  };
}

function databaseOf(url: string): string {
  return new URL(url).pathname.slice(1);
}

async function administer(url: string, statement: (sql: connect.Sql) => Promise<unknown>): Promise<void> {
  const sql = connect(url, { max: 1, fetch_types: false });
  try {
    await statement(sql);
  } finally {
    await sql.end();
  }
}
