import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isAvailable, type Postgres, startPostgres } from "@ptc/services";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connect, eventually, spawnWorker } from "./support.ts";

describe.skipIf(!(await isAvailable("postgres")))("a worker process", () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.close());

  async function setUp(args, env) {
    const url = await postgres.createDatabase();
    return { url, worker: spawnWorker(url, args, env), ...(await connect(url)) };
  }

  async function stopDatabase() {
    await postgres.stop("immediate");
    let starting = null;
    const start = () => {
      starting ??= postgres.start();
      return starting;
    };
    onTestFinished(start);
    return start;
  }

  test("starts beside another with no flags, on loopback, and fires timers", async () => {
    const { url, worker, start, reaches } = await setUp();
    for (const each of [worker, spawnWorker(url)]) {
      await each.becomes("200 ready");
      expect((await each.logged(/^Serving/)).url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    }
    expect([await worker.get("/healthz?probe"), await worker.get("/")]).toEqual(["200 alive", "404 not_found"]);
    await reaches(await start("nap", ""), "succeeded");
  });

  test("serves metrics of what it has run", async () => {
    const { worker, start } = await setUp();
    await start("echo", "");
    await worker.logged(/^run.succeeded/);
    const response = await fetch(`${(await worker.logged(/^Serving/)).url}/metrics`);
    expect(response.headers.get("content-type")).toMatch(/^text\/plain/);
    expect((await response.text()).split("\n")).toEqual(
      expect.arrayContaining(['ptc_runs_ended_total{workflow="echo",status="succeeded"} 1', "ptc_backlog 0"]),
    );
  });

  test("logs each call, and no data even at its most talkative", async () => {
    const { worker, start, reaches } = await setUp([], { PTC_LOG_LEVEL: "trace" });
    const id = await start("flaky", "s3cret", { tenant: "a\u202eb" });
    await reaches(await start("ask", "s3cret"), "waiting");
    await start("careless", "s3cret\n    at s3cret");
    await worker.logged(/rejected unhandled/);
    await eventually(() => expect(worker.lines(/run.succeeded/)).toHaveLength(2));

    const call = { run: id, tenant: "a\u202eb", path: "flaky", tool: "flaky", durationMs: expect.any(Number) };
    expect(worker.lines(/attempt.failed|node.succeeded/).filter(({ run }) => run === id)).toMatchObject([
      { ...call, attempt: 1, code: "tool_error", level: 40 },
      { ...call, attempt: 2, level: 30 },
    ]);
    expect(worker.output.stdout + worker.output.stderr).not.toMatch(/s3cret|\u202e/);
    expect(await worker.get("/readyz")).toBe("200 ready");
  });

  test("drains: the write ends, nothing more starts, and another worker goes on", async () => {
    const { url, worker, runtime, start, reaches } = await setUp(["--concurrency", "1"]);
    const first = await start("hold", "go");
    await worker.holds("go");
    const second = await start("echo", "later");
    worker.child.kill("SIGTERM");
    await worker.becomes("503 draining");
    expect(await worker.get("/healthz")).toBe("200 alive");
    worker.touch("go");
    expect(await worker.exitCode).toBe(0);
    expect(worker.lines(/away/)).toEqual([]);
    expect((await runtime.list()).runs.map(({ status }) => status)).toEqual(["queued", "queued"]);

    const next = spawnWorker(url);
    for (const id of [first, second]) await reaches(id, "succeeded");
    expect(readFileSync(join(worker.cwd, "written"), "utf8")).toBe("go\n");
    expect(next.output.stderr).not.toContain("holding");
  });

  test("stops at a second signal, and the next worker names the tool that it tries again", async () => {
    const { url, worker, start } = await setUp();
    await start("hold", "go");
    await worker.holds("go");
    worker.child.kill("SIGINT");
    await worker.logged(/^Draining/);
    const pressing = setInterval(() => worker.child.kill("SIGINT"), 50);
    worker.child.once("exit", () => clearInterval(pressing));
    expect(await worker.exitCode).toBe(130);

    const next = spawnWorker(url);
    next.touch("go");
    expect(await next.logged(/node.succeeded/)).toMatchObject({ path: "write", tool: "held", attempt: 2 });
  });

  test("waits for a database that is away, at the start and later, and says so once each time", async () => {
    const url = new URL(await postgres.createDatabase());
    url.password ||= "s3cret";
    let restart = await stopDatabase();
    const [worker, leaver] = [spawnWorker(url.href), spawnWorker(url.href)];
    for (const each of [worker, leaver]) await each.logged(/is away/);
    expect([await worker.get("/healthz"), await worker.get("/readyz")]).toEqual(["200 alive", "503 starting"]);
    leaver.child.kill("SIGTERM");
    expect(await leaver.exitCode).toBe(0);
    await restart();
    await worker.becomes("200 ready");

    const { start, reaches } = await connect(url.href);
    const id = await start("hold", "go");
    await worker.holds("go");
    restart = await stopDatabase();
    await worker.becomes("503 database_away");
    worker.touch("go");
    await restart();
    await worker.becomes("200 ready");
    await reaches(id, "succeeded");
    expect(worker.lines(/^The database/).map(({ msg }) => msg.match(/away|back/)[0])).toEqual([
      "away",
      "back",
      "away",
      "back",
    ]);
    expect(worker.output.stdout + worker.output.stderr).not.toContain(`:${url.password}`);
  });

  test("gives a drain up when the database stays away", async () => {
    const { worker, start } = await setUp();
    await start("hold", "go");
    await worker.holds("go");
    await stopDatabase();
    worker.child.kill("SIGTERM");
    worker.touch("go");
    expect(await worker.exitCode).toBe(1);
    expect(worker.lines(/could not be handed over/)).toHaveLength(1);
  });

  test("refuses a port that is taken", async () => {
    const { url, worker } = await setUp();
    const second = spawnWorker(url, ["--port", `${(await worker.logged(/^Serving/)).port}`]);
    expect(await second.exitCode).toBe(2);
    expect(second.output.stderr).toContain("Choose another --port");
  });
});

test.each([
  [["--concurrency", "0"], {}, "from 1 to 10000"],
  [["--port", "http"], {}, "from 0 to 65535"],
  [["--host", ""], {}, "--host is empty"],
  [["--config", "gone.ts"], {}, "no config file"],
  [[], { PTC_LOG_LEVEL: "loud" }, "PTC_LOG_LEVEL must be one of"],
  [[], { PTC_LEASE_MS: "5s" }, "PTC_LEASE_MS must be a whole number"],
  [[], {}, "must look like postgres://"],
])("%j with %j is refused", async (args, env, message) => {
  const { exitCode, output } = spawnWorker("user:s3cret", args, env);
  expect(await exitCode).toBe(2);
  expect(output.stderr).toContain(message);
  expect(output.stdout + output.stderr).not.toContain("s3cret");
});
