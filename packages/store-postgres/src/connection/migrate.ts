import { fileURLToPath } from "node:url";
import { PtcError } from "@ptc/core";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { startBoss } from "../dispatch/boss.ts";
import type { Database, Queryable } from "./database.ts";
import { causeOf, rethrow } from "./faults.ts";

/** From the bundle in `dist/`. */
const FOLDER = fileURLToPath(new URL("../migrations", import.meta.url));
/** "ptc" in ASCII. */
const ADVISORY_LOCK = 0x707463;

/** Drizzle's own migrator takes no lock and accepts a newer database. One that is up to date needs no right to DDL. */
export async function migrate(database: Database, { upgrade = true } = {}): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: FOLDER });
  const version = await versionOf(database, migrations.length);
  if (version === migrations.length) return;
  if (version > 0 && !upgrade) {
    throw new PtcError(
      "older_format",
      `This database's schema is at version ${version}, and this release needs ${migrations.length}. Nothing was changed. Upgrade it with ptc migrate, or ask a running gateway with --url.`,
    );
  }

  // The loser of a race to create pg-boss's schema may meet a unique violation, and finds it there the second time.
  const boss = await startBoss(database).catch((thrown) =>
    causeOf(thrown) === "23505" ? startBoss(database) : rethrow(thrown),
  );
  await boss.stop();
  await database.transaction(async (transaction) => {
    await transaction.executeSql(`
      SET LOCAL idle_in_transaction_session_timeout = 30000;
      SELECT pg_advisory_xact_lock(${ADVISORY_LOCK});
      -- Unlike that lock, one on a table makes the session forget that it found no schema a moment ago.
      SELECT FROM pg_catalog.pg_namespace LIMIT 0;
      CREATE SCHEMA IF NOT EXISTS ptc;
      CREATE TABLE IF NOT EXISTS ptc.migrations (version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())`);
    const applied = await versionOf(transaction, migrations.length);
    for (const [index, { sql }] of migrations.slice(applied).entries()) {
      await transaction.executeSql(sql.join("\n"));
      await transaction.query("INSERT INTO ptc.migrations (version) VALUES ($1)", [applied + index + 1]);
    }
  });
}

async function versionOf(database: Queryable, known: number): Promise<number> {
  const [table] = await database.query("SELECT to_regclass('ptc.migrations')::text");
  const [latest] = table?.[0] ? await database.query("SELECT max(version) FROM ptc.migrations") : [];
  const version = Number(latest?.[0] ?? 0);
  if (version <= known) return version;
  throw new PtcError(
    "newer_format",
    `This database was set up by a newer PTC: its schema is at version ${version}, and this release knows ${known}. Upgrade PTC. Nothing was changed.`,
  );
}
