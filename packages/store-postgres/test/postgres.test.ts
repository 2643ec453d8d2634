import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { createRuntime, tool, workflow } from "@ptc/core";
import { isAvailable, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";

const folder = join(import.meta.dirname, "..");

test("the migrations are those that the schema generates", () => {
  const copy = mkdtempSync(join(tmpdir(), "ptc-migrations-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(folder, "migrations"), join(copy, "out"), { recursive: true });
  const args = ["generate", "--dialect", "postgresql", "--schema", join(folder, "src/schema.ts"), "--out", "out"];
  const said = execFileSync(process.execPath, [join(folder, "node_modules/drizzle-kit/bin.cjs"), ...args], {
    cwd: copy,
    encoding: "utf8",
  });
  expect(said).toContain("No schema changes");
  expect(readdirSync(join(copy, "out"))).toEqual(readdirSync(join(folder, "migrations")));
});

describe.skipIf(!(await isAvailable("postgres")))("on PostgreSQL", () => {
  let server = null;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.close());

  async function setUp(workflows = []) {
    const url = await server.createDatabase();
    const sql = postgres(url, { max: 2, onnotice() {} });
    const runtime = createRuntime({ workflows, store: await postgresStore({ url }) });
    onTestFinished(() => Promise.all([runtime.close(), sql.end()]));
    return { url, sql, runtime };
  }

  test("several stores may set up one empty database at once, and touch no other schema", async () => {
    const url = await server.createDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => postgresStore({ url })));
    await Promise.all(stores.map((store) => createRuntime({ workflows: [], store }).close()));
    const sql = postgres(url);
    onTestFinished(() => sql.end());
    const schemas =
      await sql`select distinct schemaname from pg_tables where schemaname not in ('pg_catalog', 'information_schema') order by 1`;
    expect(schemas.map(({ schemaname }) => schemaname)).toEqual(["ptc", "ptc_queue"]);
  });

  test("a database from a newer PTC is refused", async () => {
    const { url, sql } = await setUp();
    await sql`insert into ptc.migrations (version) values (999)`;
    await expect(postgresStore({ url })).rejects.toMatchObject({
      code: "newer_format",
      message: expect.stringMatching(/version 999.*Upgrade/),
    });
  });

  test("a database from an older PTC is left as it is, if it must not be upgraded", async () => {
    const { url, sql } = await setUp();
    await sql`delete from ptc.migrations where version > 1`;
    await expect(postgresStore({ url, upgrade: false })).rejects.toMatchObject({ code: "older_format" });
    expect(await sql`select version from ptc.migrations`).toHaveLength(1);
  });

  test("a bad address is named, without its password", async () => {
    const changed = (parts) => Object.assign(new URL(server.url), parts).href;
    for (const [url, message] of [
      [undefined, /must look like/],
      ["mysql://me:hunter2@127.0.0.1/db", /must look like/],
      [changed({ password: "hunter2" }), /password authentication failed/],
      [changed({ pathname: "/missing" }), /database "missing" does not exist/],
    ]) {
      const error = await postgresStore({ url }).catch((thrown) => thrown);
      expect([error.code, error.message]).toEqual(["invalid_input", expect.stringMatching(message)]);
      expect(error.message).not.toContain("is running");
      expect(inspect(error, { depth: 9 })).not.toContain("hunter2");
    }
  });

  test("a locked run keeps no other waiting, in a commit or in the queue", async () => {
    const gate = Promise.withResolvers();
    const hold = tool({ name: "hold", kind: "write", input: z.any(), run: () => gate.promise });
    const flow = workflow({ name: "flow", input: z.any() }, (g) => g.call("b", hold, g.call("a", hold, null)));
    const { sql, runtime } = await setUp([flow]);
    const statuses = async () => Object.fromEntries((await runtime.list()).runs.map(({ id, status }) => [id, status]));
    const eventually = (expected) =>
      vi.waitFor(async () => expect(await statuses()).toMatchObject(expected), { timeout: 30_000 });
    for (const id of ["running-locked", "running"]) runtime.run(flow, null, { id });
    for (const id of ["queued-locked", "queued"]) await runtime.start(flow, null, { id });
    await eventually({ running: "running", "running-locked": "running" });

    await sql.begin(async (transaction) => {
      await transaction`select from ptc.runs where id like '%locked' for update`;
      gate.resolve();
      runtime.work({ concurrency: 1 });
      await eventually({
        running: "succeeded",
        queued: "succeeded",
        "running-locked": "running",
        "queued-locked": "queued",
      });
    });
    await eventually({ "running-locked": "succeeded", "queued-locked": "succeeded" });
  });

  test("a parked run has one job at most, and an ended run none", async () => {
    const flow = workflow({ name: "flow", input: z.any() }, (g) => g.receive("r", "in", z.any(), { timeoutMs: 1e12 }));
    const { sql, runtime } = await setUp([flow]);
    const jobs = async () => (await sql`select name from ptc_queue.job`).map(({ name }) => name);
    const { id } = await runtime.start(flow, null);
    await runtime.resume(id);
    await runtime.resume(id);
    expect(await jobs()).toEqual(["timers"]);
    await runtime.send(id, "in", 1);
    await runtime.resume(id);
    expect(await jobs()).toEqual([]);
  });

  test("a worker that has just started sends live text to a stream that was open before", async () => {
    const speak = tool({ name: "speak", kind: "read", input: z.any(), run: (_, { emit }) => emit("hello") });
    // Watchers now speak up only when they are asked.
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const { url, sql, runtime } = await setUp([speak]);
    const heard = [];
    await sql.listen("ptc", (payload) => heard.push(payload.split(" ")[0]));
    const announced = (times) =>
      vi.waitUntil(() => heard.filter((kind) => kind === "watching").length === times, { timeout: 4000, interval: 5 });
    const { id } = await runtime.start(speak, null);
    const events = Array.fromAsync(runtime.stream(id));
    await announced(1);

    const policies = [() => announced(2).then(() => sleep(200))];
    const worker = createRuntime({ workflows: [speak], policies, store: await postgresStore({ url }) });
    onTestFinished(() => worker.close());
    worker.work();
    expect(await events).toContainEqual(expect.objectContaining({ chunk: "hello" }));
  });

  test("a list by time alone reads no more rows than it gives", async () => {
    const { sql, runtime } = await setUp();
    await sql`
      insert into ptc.runs (id, workflow, created_at, seq, epoch, status, usage)
      select n, 'flow', n, 1, 1, 'queued', '{}' from generate_series(1, 5000) n`;
    const { cursor } = await runtime.list({ createdBefore: 2500, limit: 2 });
    const pages = [{ createdBefore: 2500, cursor }, { createdAfter: 5000 }];
    const found = await Promise.all(pages.map((filter) => runtime.list({ ...filter, limit: 2 })));
    expect(found.map(({ runs }) => runs.map(({ id }) => id))).toEqual([["2497", "2496"], ["5000"]]);
    // A session reports its counts as it ends.
    await runtime.close();
    const counts = async () =>
      (
        await sql`select idx_scan::int, (seq_tup_read + idx_tup_fetch)::int as rows from pg_stat_user_tables where relname = 'runs'`
      )[0];
    await vi.waitUntil(async () => (await counts()).idx_scan >= 3, { timeout: 20_000 });
    expect((await counts()).rows).toBeLessThan(30);
  });

  describe("a burst after a quiet time reads few rows for each run", () => {
    const BURST = 600;

    async function setUpQuiet() {
      let calls = 0;
      const task = tool({ name: "count", kind: "read", input: z.any(), run: () => ++calls });
      const { sql, runtime } = await setUp([task]);
      const start = (count) => Promise.all(Array.from({ length: count }, () => runtime.start(task, null)));
      const deleted = () => sql`select sum(n_tup_del)::int as jobs from pg_stat_user_tables where relname like 'job%'`;
      /** A session reports its counts as it ends. */
      async function rowsReadFor(jobs, schema) {
        await vi.waitFor(() => expect(calls).toBe(jobs), { timeout: 50_000 });
        await runtime.close();
        await vi.waitFor(async () => expect((await deleted())[0].jobs).toBe(jobs), { timeout: 20_000 });
        const [{ rows }] = await sql`
          select sum(seq_tup_read + idx_tup_fetch)::int as rows from pg_stat_user_tables where schemaname = ${schema}`;
        return rows / jobs;
      }
      return { sql, runtime, start, rowsReadFor };
    }

    test("though the statistics are of a nearly empty queue", async () => {
      const { sql, runtime, start, rowsReadFor } = await setUpQuiet();
      await start(1);
      await sql`analyze`;
      await start(BURST);
      runtime.work({ concurrency: 8 });
      expect(await rowsReadFor(1 + BURST, "ptc_queue")).toBeLessThan(120);
    });

    test("though its queries were prepared on small tables", async () => {
      const { sql, runtime, start, rowsReadFor } = await setUpQuiet();
      runtime.work({ concurrency: 8 });
      for (let run = 0; run < 30; run++) {
        await runtime.wait((await start(1))[0].id);
        if (run === 0) await sql`analyze ptc.runs, ptc.journal`;
      }
      await start(BURST);
      expect(await rowsReadFor(30 + BURST, "ptc")).toBeLessThan(30);
    });
  });

  test("a script that never closes its runtime still exits", async () => {
    const input = `
      import { createRuntime, workflow } from "@ptc/core";
      import { postgresStore } from "@ptc/store-postgres";
      import { z } from "zod";
      const flow = workflow({ name: "flow", input: z.any() }, () => "done");
      const store = await postgresStore({ url: ${JSON.stringify(await server.createDatabase())} });
      console.log((await createRuntime({ workflows: [], store }).run(flow, null, { id: "one" })).output);`;
    expect(
      execFileSync(process.execPath, ["--input-type=module"], {
        cwd: folder,
        input,
        encoding: "utf8",
        timeout: 40_000,
      }),
    ).toBe("done\n");
  });
});
