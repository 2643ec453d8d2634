// An errand is a pg-boss job that is never marked active: taking it only puts its start off. So one whose taker dies
// comes back by itself, with no supervisor.
import type { Errand, TakenErrand } from "@ptc/core/store";
import { call, type Queryable } from "../connection/database.ts";

export async function addErrand(database: Queryable, errand: Errand): Promise<void> {
  await call(database, "add_errands($1::text::json)", [JSON.stringify([errand])]);
}

export async function takeErrands(
  database: Queryable,
  queues: string[],
  { limit, holdMs }: { limit: number; holdMs: number },
): Promise<TakenErrand[]> {
  const taken = await call(database, "take_errands($1::text::json, $2, $3)", [JSON.stringify(queues), limit, holdMs]);
  return JSON.parse(taken as string);
}

export async function settleErrand(
  database: Queryable,
  { queue, id, takes }: TakenErrand,
  next: { body: string; dueAt: number } | undefined,
): Promise<void> {
  await call(database, "settle_errand($1, $2, $3, $4, $5)", [
    queue,
    id,
    takes,
    next?.body ?? null,
    next?.dueAt ?? null,
  ]);
}
