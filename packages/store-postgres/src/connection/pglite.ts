import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { PtcError } from "@ptc/core";
import { tryLock } from "fs-native-extensions";
import { CHANNEL, type Database, type Queryable } from "./database.ts";
import { rethrow } from "./faults.ts";

export async function openPglite(dir: string): Promise<Database> {
  const lock = lockFolder(dir);
  try {
    const pglite = await PGlite.create(await createdData(dir));
    return {
      ...queryable(pglite),
      urgent: queryable(pglite),
      transaction: (work) => pglite.transaction((transaction) => work(queryable(transaction))).catch(rethrow),
      async listen(onHint) {
        await pglite.listen(CHANNEL, onHint);
      },
      close: () => pglite.close().finally(() => closeSync(lock)),
    };
  } catch (thrown) {
    closeSync(lock);
    const reason = (thrown as Error).message ?? thrown;
    throw new PtcError(
      "store_error",
      `The store in ${dir} cannot be opened (${reason}). Restore a copy of it, or move it aside to start anew.`,
    );
  }
}

/**
 * Two processes in one PGlite folder silently lose rows. The operating system holds this lock, so it ends with its
 * process, however that dies, and stays with one that is only frozen.
 */
function lockFolder(dir: string): number {
  let lock: number;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    lock = openSync(join(dir, "lock"), "a");
  } catch (thrown) {
    throw new PtcError("invalid_input", `The folder ${dir} cannot hold a store: ${(thrown as Error).message}`);
  }
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new PtcError(
    "store_locked",
    `The store in ${dir} is in use by another process. Wait for it or stop it. To share runs between processes, use PostgreSQL.`,
  );
}

/** Made aside and moved into place, so that a process killed halfway leaves nothing that looks like a database. */
async function createdData(dir: string): Promise<string> {
  const [data, draft] = [join(dir, "postgres"), join(dir, "postgres.new")];
  if (existsSync(data)) return data;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, data);
  return data;
}

function queryable(pglite: PGlite | Transaction): Queryable {
  return {
    query: (text, params) =>
      pglite.query<unknown[]>(text, params, { rowMode: "array" }).then(({ rows }) => rows, rethrow),
    async executeSql(text, values) {
      if (values?.length) return pglite.query(text, values).catch(rethrow);
      const results = await pglite.exec(text).catch(rethrow);
      return { rows: results.flatMap(({ rows }) => rows) };
    },
  };
}
