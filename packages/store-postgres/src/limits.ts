import type { LimitChange, LimitRecord } from "@ptc/core/store";
import { call, type Queryable } from "./connection/database.ts";
import type { Owner } from "./leases/owner.ts";

const PRUNE = `
  DELETE FROM ptc.limits WHERE key IN (
    SELECT key FROM ptc.limits WHERE holders = '{}' AND keep_until <= extract(epoch FROM now()) * 1000 FOR UPDATE SKIP LOCKED
  )`;

/** A holder's share lasts as long as its runs do: the owner's one heartbeat keeps both. */
export async function swapLimit(
  database: Queryable,
  owner: Owner,
  key: string,
  change: LimitChange | undefined,
): Promise<LimitRecord> {
  if (!owner.isKnown) await owner.introduce();
  const params = [owner.id, owner.leaseMs, key, change ? JSON.stringify(change) : null];
  const answer = await call(database, "swap_limit($1, $2, $3, $4::text::json)", params);
  const [isSwapped, value, gone, now] = JSON.parse(answer as string) as [boolean, string | null, string[], number];
  return { isSwapped, value: value ?? undefined, gone, self: owner.id, now };
}

export async function pruneLimits(database: Queryable): Promise<void> {
  await database.query(PRUNE);
}
