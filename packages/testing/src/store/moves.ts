import assert from "node:assert/strict";
import type {
  Appended,
  Claim,
  Commit,
  JournalEvent,
  Json,
  Lease,
  NewRun,
  Release,
  Signal,
  StoreSession,
} from "@ptc/core/store";
import { commit, ERROR, newRun, started } from "./fixtures.ts";

const VALUE_FIELDS = ["input", "output", "value"];

const asJson = (value: unknown) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

/** Equal as JSON, where a field that is `undefined` is absent. */
export function same(actual: unknown, expected: unknown): void {
  assert.deepEqual(asJson(actual), asJson(expected));
}

/** `same`, in the fields of `expected` alone. */
export function has<T extends object>(actual: T | undefined, expected: Partial<T>): void {
  assert.ok(actual, `Expected an object with ${Object.keys(expected).join(", ")}, but got none.`);
  same(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key as keyof T]])), expected);
}

export const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

/** Appends, and insists that the store accepts it. */
export async function append(lease: Lease, fields?: Partial<Commit>): Promise<Appended> {
  const outcome = await lease.append(commit(fields));
  assert.ok(typeof outcome === "object", `The owner's append was refused as "${outcome}".`);
  return outcome;
}

export async function claim(session: StoreSession, id: string): Promise<Claim> {
  const claimed = await session.claim(id);
  assert.ok(claimed, `"${id}" could not be claimed.`);
  return claimed;
}

export async function queued(session: StoreSession, id: string, fields?: Partial<NewRun>): Promise<void> {
  assert.equal(await session.create(newRun(id, fields), started()), true);
}

/** A stored run that this session owns, unless the commit releases it. */
export async function begun(
  session: StoreSession,
  id: string,
  first?: Partial<Commit>,
  fields?: Partial<NewRun>,
): Promise<Lease> {
  const lease = session.begin(newRun(id, fields));
  await append(lease, { events: [started()], ...first });
  return lease;
}

/** A release with the output or the error that goes with its status. */
export function as(status: Release["status"], wakeAt?: number): { release: Release } {
  if (status === "succeeded") return { release: { status, output: "done" } };
  return { release: { status, wakeAt, error: status === "failed" || status === "blocked" ? ERROR : undefined } };
}

export async function statusOf(session: StoreSession, id: string): Promise<string | undefined> {
  return (await session.get(id))?.status;
}

/** The events with their values loaded. */
export async function loaded(session: StoreSession, events: JournalEvent[]): Promise<JournalEvent[]> {
  const copies = events.map((event) => ({ ...event }) as unknown as Record<string, Json>);
  const places = copies.flatMap((copy) => VALUE_FIELDS.filter((key) => key in copy).map((key) => ({ copy, key })));
  const values = await session.load(places.map(({ copy, key }) => copy[key] as Json));
  for (const [index, { copy, key }] of places.entries()) copy[key] = values[index] as Json;
  return copies as unknown as JournalEvent[];
}

export async function journal(session: StoreSession, id: string): Promise<JournalEvent[]> {
  return loaded(session, await session.read(id, 0));
}

/** What the store has told the holder of a lease so far. */
export function listenTo(lease: Lease): { inbox: Signal[]; isLost: boolean } {
  const heard = { inbox: [] as Signal[], isLost: false };
  lease.listen({
    onSignals: (inbox) => Object.assign(heard, { inbox }),
    onLost: () => Object.assign(heard, { isLost: true }),
  });
  return heard;
}
