import { Keeper, onFreePort } from "./keeper.ts";
import type { Postgres } from "./postgres.ts";
import { programPath } from "./programs.ts";

export interface PgBouncerOptions {
  /** Wipes the session after every transaction, so that code which relies on its state fails always, not by chance. */
  wipeSessions?: boolean;
}

export interface PgBouncer {
  /** The URL that reaches the same database through the pool. */
  through(url: string): string;
  close(): Promise<void>;
}

/** A throwaway PgBouncer in transaction mode, in front of every database of `server`. */
export async function startPgBouncer(server: Postgres, options: PgBouncerOptions = {}): Promise<PgBouncer> {
  const program = await programPath("pgbouncer");
  const keeper = new Keeper("SIGKILL");
  const target = new URL(server.url);
  const configuration = (port: number) => `
[databases]
* = host=${target.hostname} port=${target.port}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
max_client_conn = 1000
server_round_robin = 1
server_login_retry = 1
server_reset_query_always = ${options.wipeSessions ? 1 : 0}
log_connections = 0
log_disconnections = 0
`;

  try {
    await keeper.ask({ type: "write", name: "users.txt", text: `"${target.username}" "${target.password}"\n` });
    const port = await onFreePort(async (port) => {
      await keeper.ask({ type: "write", name: "pgbouncer.ini", text: configuration(port) });
      await keeper.ask({ type: "run", program, args: ["pgbouncer.ini"], ready: "process up" });
    });
    return { through: (url) => Object.assign(new URL(url), { port }).href, close: () => keeper.close() };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}
