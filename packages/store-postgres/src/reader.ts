import { PtcError } from "@ptc/core";
import type {
  ApprovalFilter,
  BlobStore,
  CountFilter,
  JournalEvent,
  Json,
  RunFilter,
  Signal,
  StoredApproval,
  StoredRun,
} from "@ptc/core/store";
import { and, type Column, count, desc, eq, gt, gte, lt, lte, type SQL, sql } from "drizzle-orm";
import { drizzle, type PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import type { Database } from "./connection/database.ts";
import { unpackEvents } from "./format/events.ts";
import { type Blobs, unpackValues } from "./format/values.ts";
import { textsOf } from "./objects/objects.ts";
import { approvals, blobs, inbox, journal, runs } from "./schema.ts";

const MAX_INTEGER = 2 ** 31 - 1;
const BLOBS_AT_ONCE = 500;

type Load = (values: Json[]) => Promise<(Json | PtcError)[]>;

const { placeholder } = sql;
/** One parameter whatever the length of the list, so that the statement can be prepared. */
const among = (column: Column, type: "bigint" | "text") =>
  sql`${column} = any(array(select json_array_elements_text(${placeholder("list")}::text::json)::${sql.raw(type)}))`;
const listOf = (items: unknown[]) => ({ list: JSON.stringify(items) });
const matching = (column: Column, wanted: string | undefined) =>
  wanted === undefined ? undefined : eq(column, wanted);

/** Every query that changes nothing. */
export class Reader {
  private readonly db: PgRemoteDatabase;
  private readonly prepared: ReturnType<typeof prepare>;
  private readonly storage: BlobStore | undefined;

  constructor(database: Database, storage?: BlobStore) {
    this.storage = storage;
    this.db = drizzle(async (text, params) => ({ rows: await database.query(text, params) }));
    this.prepared = prepare(this.db);
  }

  async get(id: string): Promise<StoredRun | undefined> {
    const [run] = await this.toRuns(await unwrap(this.prepared.run.execute({ id })), (values) => this.load(values));
    return run;
  }

  async list({
    workflow,
    status,
    tenant,
    createdAfter,
    createdBefore,
    limit,
    cursor,
  }: RunFilter & { limit: number }): Promise<{ runs: StoredRun[]; cursor?: string }> {
    if (cursor !== undefined && !/^\d{1,15}-\d{1,16}$/.test(cursor)) {
      throw new PtcError(
        "invalid_input",
        `${JSON.stringify(String(cursor).slice(0, 120))} is no cursor. Pass the one that the page before gave.`,
      );
    }
    const [lastKey, lastCreatedAt] = cursor?.split("-").map(Number) ?? [];
    // Each index keeps to its own order. The two differ only as far as the processes' clocks do.
    const isByTime = (workflow ?? status ?? tenant) === undefined && (createdAfter ?? createdBefore) !== undefined;
    const afterCursor = isByTime
      ? sql`(${runs.createdAt}, ${runs.key}) < (${lastCreatedAt}, ${lastKey})`
      : sql`${runs.key} < ${lastKey}`;
    const filter = and(
      matching(runs.workflow, workflow),
      matching(runs.status, status),
      matching(runs.tenant, tenant),
      createdAfter === undefined ? undefined : gte(runs.createdAt, createdAfter),
      createdBefore === undefined ? undefined : lt(runs.createdAt, createdBefore),
      cursor === undefined ? undefined : afterCursor,
    );
    const rows = await unwrap(
      this.db
        .select()
        .from(runs)
        .where(filter)
        .orderBy(...(isByTime ? [desc(runs.createdAt)] : []), desc(runs.key))
        .limit(limit + 1),
    );
    const page = rows.slice(0, limit);
    const listed = await this.toRuns(page, (values) => this.loadListed(values));
    return { runs: listed, ...(rows.length > limit && { cursor: `${page.at(-1)?.key}-${page.at(-1)?.createdAt}` }) };
  }

  async count({ status, tenant, limit = MAX_INTEGER }: CountFilter): Promise<number> {
    const filter = and(matching(runs.status, status), matching(runs.tenant, tenant));
    const counted = this.db
      .select({ key: runs.key })
      .from(runs)
      .where(filter)
      .limit(Math.min(limit, MAX_INTEGER))
      .as("counted");
    const [row] = await unwrap(this.db.select({ total: count() }).from(counted));
    return row?.total ?? 0;
  }

  async read(id: string, after: number, limit = Infinity): Promise<JournalEvent[]> {
    const [from, until] = [Math.min(after, MAX_INTEGER), Math.min(after + limit, MAX_INTEGER)];
    const rows = await unwrap(this.prepared.events.execute({ id, from, until }));
    return rows.flatMap(({ events, seq }) => unpackEvents(events, seq)).filter(({ seq }) => seq > after);
  }

  load(values: Json[]): Promise<Json[]> {
    return unpackValues(values, async (ids) => {
      const found: Blobs = new Map();
      for (let start = 0; start < ids.length; start += BLOBS_AT_ONCE) {
        const rows = await unwrap(this.prepared.blobs.execute(listOf(ids.slice(start, start + BLOBS_AT_ONCE))));
        for (const [hash, text] of await textsOf(rows, this.storage)) found.set(hash, text);
      }
      return found;
    });
  }

  openApprovals({ runId, tenant, limit = MAX_INTEGER, after }: ApprovalFilter): Promise<StoredApproval[]> {
    const position = sql`coalesce((select position from ptc.approvals where id = ${after}), 0)`;
    const filter = and(
      // A literal, so that the partial index serves a prepared statement too.
      sql`${approvals.status} = 'open'`,
      matching(runs.id, runId),
      matching(runs.tenant, tenant),
      after === undefined ? undefined : gt(approvals.position, position),
    );
    return this.approvalsWhere(filter, limit, (values) => this.loadListed(values));
  }

  async approval(id: string): Promise<StoredApproval | undefined> {
    return (await this.approvalsWhere(eq(approvals.id, id), 1, (values) => this.load(values)))[0];
  }

  /** Oldest first, by the key of the run. */
  async inboxes(keys: number[]): Promise<Map<number, Signal[]>> {
    const signals = new Map(keys.map((key) => [key, [] as Signal[]]));
    const rows = keys.length > 0 ? await unwrap(this.prepared.inboxes.execute(listOf(keys))) : [];
    for (const { key, signal } of rows) signals.get(key)?.push(JSON.parse(signal));
    return signals;
  }

  /** The runs and their journals, as of one moment. */
  async journals(keys: number[]) {
    const found = new Map<number, Omit<(typeof rows)[number], "events" | "seq"> & { events: JournalEvent[] }>();
    const rows = await unwrap(this.prepared.journals.execute(listOf(keys)));
    for (const { events, seq, ...run } of rows) {
      const known = found.get(run.key) ?? { ...run, events: [] };
      for (const event of unpackEvents(events, seq)) known.events.push(event);
      found.set(run.key, known);
    }
    return found;
  }

  ownedBy(owner: string) {
    return unwrap(this.prepared.owned.execute({ owner }));
  }

  /** The key of the run with this id, if its journal begins with exactly this row. */
  async keyIfBegunWith(id: string, seq: number, events: string): Promise<number | undefined> {
    const found = this.db
      .select({ key: runs.key })
      .from(runs)
      .innerJoin(journal, eq(journal.runKey, runs.key))
      .where(and(eq(runs.id, id), eq(journal.seq, seq), eq(journal.events, events)));
    return (await unwrap(found))[0]?.key;
  }

  /** One lost value must not hide a whole page, so its error stands in its place. Asking for it alone still rejects. */
  private async loadListed(values: Json[]): Promise<(Json | PtcError)[]> {
    try {
      return await this.load(values);
    } catch (thrown) {
      if (!(thrown instanceof PtcError && thrown.code === "unreadable_value")) throw thrown;
      if (values.length === 1) return [thrown];
      const half = values.length >> 1;
      return [...(await this.loadListed(values.slice(0, half))), ...(await this.loadListed(values.slice(half)))];
    }
  }

  private async approvalsWhere(filter: SQL | undefined, limit: number, load: Load): Promise<StoredApproval[]> {
    const found = this.db
      .select({ approval: approvals, runId: runs.id, workflow: runs.workflow, tenant: runs.tenant })
      .from(approvals)
      .innerJoin(runs, eq(runs.key, approvals.runKey))
      .where(filter)
      .orderBy(approvals.position)
      .limit(Math.min(limit, MAX_INTEGER));
    const rows = await unwrap(found);
    const loaded = await load(rows.map(({ approval }) => JSON.parse(approval.show)));
    const shown = loaded.map((show) => (show instanceof PtcError ? show.message : show));
    return rows.map(({ approval: { id, status, request, decidedBy }, runId, workflow, tenant }, index) => ({
      ...JSON.parse(request),
      ...{ id, status, runId, workflow, tenant: tenant ?? undefined, show: shown[index], by: parsed(decidedBy) },
    }));
  }

  private async toRuns(rows: (typeof runs.$inferSelect)[], load: Load): Promise<StoredRun[]> {
    const outputs = await load(rows.map(({ output }) => parsed(output) ?? null));
    return rows.map(({ id, workflow, tenant, createdAt, status, seq, usage, output, error, endedAt }, index) => ({
      id,
      workflow,
      tenant: tenant ?? undefined,
      createdAt,
      status,
      seq,
      usage: JSON.parse(usage),
      ...resultOf(output === null ? undefined : outputs[index], error),
      endedAt: endedAt ?? undefined,
    }));
  }
}

function prepare(db: PgRemoteDatabase) {
  const { key, id, workflow, tenant, createdAt, epoch, crashes, hasSignals } = runs;
  const runKey = sql`(select key from ptc.runs where id = ${placeholder("id")})`;
  const lastRow = sql`coalesce((select min(seq) from ptc.journal where run_key = ${runKey} and seq >= ${placeholder("until")}), ${sql.raw(String(MAX_INTEGER))})`;
  return {
    run: db
      .select()
      .from(runs)
      .where(eq(id, placeholder("id")))
      .prepare("run"),
    owned: db
      .select({ key, epoch, hasSignals })
      .from(runs)
      .where(eq(runs.owner, placeholder("owner")))
      .prepare("owned"),
    blobs: db
      .select({ hash: blobs.hash, value: blobs.value })
      .from(blobs)
      .where(among(blobs.hash, "text"))
      .prepare("blobs"),
    events: db
      .select({ seq: journal.seq, events: journal.events })
      .from(journal)
      .where(and(eq(journal.runKey, runKey), gt(journal.seq, placeholder("from")), lte(journal.seq, lastRow)))
      .orderBy(journal.seq)
      .prepare("events"),
    journals: db
      .select({
        key,
        id,
        workflow,
        tenant,
        createdAt,
        epoch,
        crashes,
        hasSignals,
        seq: journal.seq,
        events: journal.events,
      })
      .from(runs)
      .innerJoin(journal, eq(journal.runKey, key))
      .where(and(among(key, "bigint"), among(journal.runKey, "bigint")))
      .orderBy(key, journal.seq)
      .prepare("journals"),
    inboxes: db
      .select({ key: inbox.runKey, signal: inbox.signal })
      .from(inbox)
      .where(among(inbox.runKey, "bigint"))
      .orderBy(inbox.position)
      .prepare("inboxes"),
  };
}

/** Drizzle wraps an error in one whose message holds the query's parameters. */
async function unwrap<T>(query: PromiseLike<T>): Promise<T> {
  try {
    return await query;
  } catch (thrown) {
    throw (thrown as Error).cause instanceof PtcError ? (thrown as Error).cause : thrown;
  }
}

function resultOf(output: Json | PtcError | undefined, error: string | null): Pick<StoredRun, "output" | "error"> {
  if (output instanceof PtcError) return { error: { code: output.code, message: output.message } };
  return { output, error: parsed(error) };
}

function parsed(text: string | null) {
  return text === null ? undefined : JSON.parse(text);
}
