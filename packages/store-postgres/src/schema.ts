import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  foreignKey,
  index,
  integer,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from "drizzle-orm/pg-core";

// JSON is kept as `text`, because `jsonb` refuses U+0000 and lone surrogates. Times are milliseconds since 1970.

export const ptc = pgSchema("ptc");

const int8 = (name: string) => bigint(name, { mode: "number" });
const runKey = () => int8("run_key").notNull();
const owningRunKey = () => runKey().references(() => runs.key, { onDelete: "cascade" });

/** An append changes no indexed column unless it gives the run up, so its update stays within the page. */
export const runs = ptc.table(
  "runs",
  {
    key: int8("key").primaryKey().generatedAlwaysAsIdentity(),
    createdAt: int8("created_at").notNull(),
    endedAt: int8("ended_at"),
    wakeAt: int8("wake_at"),
    /** The last committed event. */
    seq: integer("seq").notNull(),
    /** Rises whenever the run changes hands. An append from an older one is refused. */
    epoch: integer("epoch").notNull(),
    crashes: integer("crashes").notNull().default(0),
    hasSignals: boolean("has_signals").notNull().default(false),
    owner: uuid("owner"),
    /** The pg-boss job that will have it taken up. */
    job: uuid("job"),
    id: text("id").notNull().unique(),
    workflow: text("workflow").notNull(),
    tenant: text("tenant"),
    status: text("status", {
      enum: ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"],
    }).notNull(),
    usage: text("usage").notNull(),
    output: text("output"),
    error: text("error"),
  },
  (table) => [
    index("runs_by_workflow").on(table.workflow, table.key),
    index("runs_by_status").on(table.status, table.key),
    index("runs_by_tenant").on(table.tenant, table.key).where(sql`${table.tenant} is not null`),
    index("runs_by_time").on(table.createdAt, table.key),
    index("runs_by_owner").on(table.owner).where(sql`${table.owner} is not null`),
  ],
);

/** One row for each commit of a run. It has no foreign key, whose check every append would pay for. */
export const journal = ptc.table(
  "journal",
  {
    runKey: runKey(),
    /** Of the last event in the row. */
    seq: integer("seq").notNull(),
    events: text("events").notNull(),
  },
  (table) => [primaryKey({ columns: [table.runKey, table.seq] })],
);

/** What is, or may be, in object storage. */
export const objects = ptc.table(
  "objects",
  {
    name: text("name").primaryKey(),
    /** Null once it is given up, and waits to be deleted. */
    hash: text("hash").unique(),
    reservedAt: timestamp("reserved_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [unique().on(table.hash, table.name)],
);

export const blobs = ptc.table(
  "blobs",
  {
    hash: text("hash").primaryKey(),
    /** JSON, or "@" and the name of the object that holds it. */
    value: text("value").notNull(),
    object: text("object").generatedAlwaysAs(sql`case when substr(value, 1, 1) = '@' then substr(value, 2) end`),
  },
  (table) => [foreignKey({ columns: [table.hash, table.object], foreignColumns: [objects.hash, objects.name] })],
);

export const runBlobs = ptc.table(
  "run_blobs",
  {
    runKey: owningRunKey(),
    hash: text("hash")
      .notNull()
      .references(() => blobs.hash),
  },
  (table) => [primaryKey({ columns: [table.runKey, table.hash] }), index("run_blobs_by_hash").on(table.hash)],
);

export const inbox = ptc.table(
  "inbox",
  {
    runKey: owningRunKey(),
    position: int8("position").generatedAlwaysAsIdentity(),
    /** A signal's id can hold a path, which may be too long for an index. */
    idHash: text("id_hash").notNull(),
    signal: text("signal").notNull(),
  },
  (table) => [primaryKey({ columns: [table.runKey, table.idHash] })],
);

export const approvals = ptc.table(
  "approvals",
  {
    runKey: owningRunKey(),
    position: int8("position").generatedAlwaysAsIdentity(),
    id: text("id").primaryKey(),
    status: text("status", { enum: ["open", "withdrawn", "approved", "rejected", "expired"] }).notNull(),
    request: text("request").notNull(),
    show: text("show").notNull(),
    decidedBy: text("decided_by"),
  },
  (table) => [
    index("approvals_by_run").on(table.runKey),
    index("approvals_open").on(table.position).where(sql`${table.status} = 'open'`),
  ],
);

/** The processes that hold runs. Each renews its one row, on the database's clock. */
export const owners = ptc.table("owners", {
  id: uuid("id").primaryKey(),
  expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
  /** Since when it has reached the database without a gap; null if it never had one. */
  steadySince: timestamp("steady_since", { withTimezone: true }),
});

/** What all processes know of one tool's or model's limits. The rules are the kernel's, and `value` is its own. */
export const limits = ptc.table("limits", {
  key: text("key").primaryKey(),
  value: text("value").notNull(),
  /** The owners that have a share in it. */
  holders: uuid("holders").array().notNull(),
  keepUntil: int8("keep_until").notNull(),
});
