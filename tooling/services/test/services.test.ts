import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import connect from "postgres";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isAvailable, startPgBouncer, startPostgres } from "../src/index.ts";

const ENTRY = JSON.stringify(new URL("../src/index.ts", import.meta.url).href);

async function query(url, ...statements) {
  const sql = connect(url, { max: 1, prepare: false });
  try {
    let rows = [];
    for (const statement of statements) rows = await sql.unsafe(statement).values();
    return rows.flat();
  } finally {
    await sql.end();
  }
}

async function server(options) {
  const postgres = await startPostgres(options);
  onTestFinished(() => postgres.close());
  return postgres;
}

describe.skipIf(!(await isAvailable("postgres")))("PostgreSQL", () => {
  test("keeps its port and data over a stop and over a crash", async () => {
    const postgres = await server({ durable: true });
    const url = await postgres.createDatabase();
    expect(await query(url, "create table t as select 1 as n", "show fsync")).toEqual(["on"]);

    await postgres.stop();
    await expect(query(url, "select 1")).rejects.toMatchObject({ code: "ECONNREFUSED" });
    await postgres.start();
    await query(url, "insert into t values (2)");
    await postgres.restart("immediate");

    expect(await query(url, "select n from t order by n")).toEqual([1, 2]);
  });

  test("makes, copies and drops databases, without fsync unless asked", async () => {
    const postgres = await server();
    const template = await postgres.createDatabase();
    expect(await query(template, "create table t as select 1 as n", "show fsync")).toEqual(["off"]);

    const copy = await postgres.createDatabase({ template });
    await postgres.dropDatabase(template);

    expect(await query(copy, "select n from t")).toEqual([1]);
    await expect(query(template, "select 1")).rejects.toThrow("does not exist");
    await expect(query(await postgres.createDatabase(), "select n from t")).rejects.toThrow("does not exist");
  });

  test("says why it did not start", async () => {
    await expect(startPostgres({ settings: { no_such_setting: 1 } })).rejects.toThrow("no_such_setting");
  });

  test.for(["is killed with its whole group", "ends without closing it"])("is gone once its owner %s", async (how) => {
    const folder = mkdtempSync(join(tmpdir(), "ptc-owner-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    chmodSync(folder, 0o755);
    const script = `await (await import(${ENTRY})).startPostgres(); console.log("up"); process.stdin.resume();`;
    const owner = spawn(process.execPath, ["--input-type=module", "-e", script], {
      env: { ...process.env, TMPDIR: folder },
      detached: true,
    });
    await once(owner.stdout, "data");
    const pid = Number.parseInt(readFileSync(join(folder, readdirSync(folder)[0], "data/postmaster.pid"), "utf8"), 10);

    if (how.includes("killed")) process.kill(-owner.pid, "SIGKILL");
    else owner.stdin.end();

    await vi.waitFor(() => expect(readdirSync(folder)).toEqual([]), 30_000);
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });
});

describe.skipIf(!(await isAvailable("postgres", "pgbouncer")))("PgBouncer", () => {
  test("reaches the same database, and keeps no session state", async () => {
    const postgres = await server();
    const pool = await startPgBouncer(postgres, { wipeSessions: true });
    const url = await postgres.createDatabase();
    const setAndShow = ["set work_mem = '77MB'", "show work_mem"];

    expect(await query(url, "create table t as select 1 as n", ...setAndShow)).toEqual(["77MB"]);
    expect(await query(pool.through(url), "select n from t")).toEqual([1]);
    expect(await query(pool.through(url), ...setAndShow)).toEqual(["4MB"]);

    await pool.close();
    await expect(query(pool.through(url), "select 1")).rejects.toMatchObject({ code: "ECONNREFUSED" });
  });
});

describe("a program that cannot be run", () => {
  function ask(CI) {
    const folder = mkdtempSync(join(tmpdir(), "ptc-path-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "pgbouncer"), "");
    const script = `console.log(await (await import(${ENTRY})).isAvailable("pgbouncer"))`;
    const env = { PATH: folder, CI };
    return spawnSync(process.execPath, ["--input-type=module", "-e", script], { env, encoding: "utf8" });
  }
  const stderr = expect.stringContaining("apt-get install pgbouncer");

  test("is skipped with a notice of what to install", () => {
    expect(ask("")).toMatchObject({ status: 0, stdout: "false\n", stderr });
  });

  test("fails under CI", () => {
    expect(ask("true")).toMatchObject({ status: 1, stdout: "", stderr });
  });
});
