import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createRuntime } from "@ptc/core";
import { isAvailable, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import postgres from "postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { AWKWARD, program } from "./format-1/program.ts";

const fixture = (name) => readFileSync(join(import.meta.dirname, "format-1", name), "utf8");

test.skipIf(!(await isAvailable("postgres")))("PostgreSQL opens a dump of format 1 and resumes its runs", async () => {
  const server = await startPostgres();
  onTestFinished(() => server.close());
  const url = await server.createDatabase();
  const sql = postgres(url, { max: 1 });
  await sql.unsafe(fixture("dump.sql"));
  await sql.end();
  await resumeAll(await postgresStore({ url, leaseMs: 1000 }));
});

test("so does the embedded store", { timeout: 120_000 }, async () => {
  const dir = mkdtempSync(join(tmpdir(), "ptc-format-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const pglite = await PGlite.create(join(dir, "postgres"));
  await pglite.exec(fixture("dump.sql"));
  await pglite.close();
  await resumeAll(await embeddedStore({ dir }));
});

async function resumeAll(store) {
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
  };
  await vi.waitFor(async () => expect(await outcomes()).toEqual(ends), { timeout: 50_000, interval: 100 });

  // Nothing that had finished ran again, and the write that was cut short kept its idempotency key.
  expect(log.map((line) => line.split(" ")[0]).sort()).toEqual(["book", "book", "book", "book", "card", "keyed"]);
  expect(log).toContain(fixture("key.txt").trim());
}
