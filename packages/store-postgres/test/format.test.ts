import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createRuntime } from "@ptc/core";
import { isAvailable, programPath, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { AWKWARD, bucketOf, DOCUMENT, program } from "./format-1/program.ts";

const fixture = (name) => readFileSync(join(import.meta.dirname, "format-1", name), "utf8");

describe.skipIf(!(await isAvailable("postgres")))("a dump of format 1 on PostgreSQL", () => {
  let server = null;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.close());

  async function restore() {
    const url = await server.createDatabase();
    const sql = postgres(url, { max: 1 });
    await sql.unsafe(fixture("dump.sql"));
    await sql.end();
    return url;
  }

  test("opens, and its runs resume", async () => {
    const objects = JSON.parse(fixture("objects.json"));
    await resumeAll(await postgresStore({ url: await restore(), leaseMs: 1000, blobs: bucketOf(objects) }), objects);
  });

  test("then has the schema of a new database, so no released migration was edited", async () => {
    const pgDump = await programPath("postgres", "pg_dump");
    async function schemaOf(url) {
      await createRuntime({ workflows: [], store: await postgresStore({ url }) }).close();
      const dump = execFileSync(pgDump, ["--schema-only", "--schema", "ptc", url], { encoding: "utf8" });
      return dump.replace(/^\\(un)?restrict .*/gm, "");
    }
    expect(await schemaOf(await restore())).toBe(await schemaOf(await server.createDatabase()));
  });
});

test("the embedded store opens it too", { timeout: 120_000 }, async () => {
  const dir = mkdtempSync(join(tmpdir(), "ptc-format-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const pglite = await PGlite.create(join(dir, "postgres"));
  await pglite.exec(fixture("dump.sql"));
  await pglite.close();
  const objects = JSON.parse(fixture("objects.json"));
  await resumeAll(await embeddedStore({ dir, blobs: bucketOf(objects) }), objects);
});

async function resumeAll(store, objects) {
  const log = [];
  const runtime = createRuntime({ ...program(false, log).config, store });
  onTestFinished(() => runtime.close());
  const outcomes = async () =>
    Object.fromEntries(
      (await runtime.list()).runs.map(({ id, status, error, output }) => [
        id,
        status === "succeeded" ? output : (error?.code ?? status),
      ]),
    );

  const finished = { data: AWKWARD, rows: [2, 4], route: "a", caught: "Declined", count: 2 };
  expect(await outcomes()).toMatchObject({
    finished,
    approval: "waiting",
    chat: "waiting",
    doubt: "in_doubt",
    undo: "undo_failed",
    failed: "tool_error",
    queued: "queued",
  });
  expect(await runtime.get("finished")).toMatchObject({ tenant: "acme", usage: { modelCalls: 2, inputTokens: 6 } });
  expect(Object.fromEntries((await runtime.nodes("finished")).map((node) => [node.path, node]))).toMatchObject({
    data: { output: AWKWARD },
    topic: { by: "model", prompt: { summary: "a" } },
    other: { status: "skipped" },
    book: { status: "undone", verdicts: [{ reason: "Bookings are free" }] },
  });
  const [approval, ...others] = await runtime.approvals();
  expect([approval.title, approval.show, others]).toEqual(["Book this?", AWKWARD, []]);

  const session = store.open({});
  const take = (queue) => session.takeErrands([queue], { limit: 9, holdMs: 1000 });
  const notices = (await take("notices/default")).map(({ body }) => JSON.parse(body));
  expect(notices.map(({ type, data }) => `${type} ${data.runId}`).sort()).toEqual([
    "approval.requested answered",
    "approval.requested approval",
    "run.blocked doubt",
    "run.blocked undo",
  ]);
  expect(await take("schedules/nightly")).toMatchObject([{ id: "latest", body: "1893465000000" }]);
  await session.close();
  await runtime.start(runtime.workflow("fragile"), null, { id: "refused", tenant: "acme" });

  await runtime.answer(approval.id, { approved: true });
  await runtime.send("chat", "chat", new Date(9));
  await runtime.settle("doubt", "pay", { done: true, output: "paid" });
  await runtime.retry("failed");
  await runtime.retry("undo");
  runtime.work();
  const ends = {
    finished,
    approval: AWKWARD,
    answered: 7n,
    timer: null,
    queued: null,
    chat: [5, new Date(9)],
    doubt: "paid",
    failed: 5,
    undo: "tool_error",
    crashed: "done",
    "in-turn": null,
    filed: DOCUMENT,
    fragile: "error",
    refused: "circuit_open",
  };
  await vi.waitFor(async () => expect(await outcomes()).toEqual(ends), { timeout: 50_000, interval: 100 });

  // Nothing that had finished ran again, and the write that was cut short kept its idempotency key.
  expect(log.map((line) => line.split(" ")[0]).sort()).toEqual([...Array(5).fill("book"), "card", "keyed"]);
  expect(log).toContain(fixture("key.txt").trim());

  const [name] = Object.keys(objects);
  await runtime.prune({ endedBefore: Date.now() + 1 });
  expect(Object.keys(objects)).not.toContain(name);
}
