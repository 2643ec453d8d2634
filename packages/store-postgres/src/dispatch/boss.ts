import { hash } from "node:crypto";
import type { PgBoss } from "pg-boss";
import type { Database } from "../connection/database.ts";
import { ignore } from "../connection/faults.ts";

export const TIMERS = "timers";

/** Ends the name of a workflow's second queue, in which tenants take turns. */
export const OF_TENANTS = "/tenants";

/** The same as `ptc.queue_of`. A workflow's name may hold characters that a queue's may not. */
export function queueOf(workflow: string, isOfTenants = false): string {
  return `runs/${hash("sha256", workflow).slice(0, 32)}${isOfTenants ? OF_TENANTS : ""}`;
}

/**
 * Installs or upgrades pg-boss's schema. A job is fetched and completed in one transaction, so none is ever left
 * active, and its supervisor has nothing to do. Loaded late: only workers and migrations need it.
 */
export async function startBoss(database: Database): Promise<PgBoss> {
  const { PgBoss } = await import("pg-boss");
  const boss = new PgBoss({
    db: { executeSql: database.executeSql },
    schema: "ptc_queue",
    supervise: false,
    schedule: false,
    registerInstance: false,
    openTelemetry: { enabled: false },
  });
  // Its background queries fail while the database is away, and are tried again.
  boss.on("error", ignore);
  try {
    return await boss.start();
  } catch (thrown) {
    await boss.stop();
    throw thrown;
  }
}
