import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isAvailable, type Postgres, startPostgres } from "@ptc/services";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  BIN,
  CONFIG,
  CONTROL,
  ESCAPES,
  eventually,
  folder,
  fromLines,
  start,
  startProcess,
  toLines,
} from "./support.ts";

describe.skipIf(!(await isAvailable("postgres")))("with DATABASE_URL, a new process", () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.close());

  /** A folder and a database of the test's own. */
  async function project(files) {
    const cwd = folder(files);
    const env = { DATABASE_URL: await postgres.createDatabase(), PTC_LEASE_MS: "2000", PTC_CONFIG: CONFIG };
    const begin = (args, options) => start(args, { cwd, env, config: null, node: [], ...options });
    const ptc = (...args) => begin(args).ended;
    /** Hands the printed command that fits to a real shell, with more words after it. */
    function paste(printed, pattern, more = "") {
      const command = printed.split("\n").find((line) => /^\s+ptc /.test(line) && pattern.test(line));
      const script = `ptc() { "$NODE" "$BIN" "$@"; }\n${command} ${more}`;
      return startProcess("sh", ["-c", script], { cwd, env: { ...env, NODE: process.execPath, BIN } }).ended;
    }
    return {
      cwd,
      env,
      begin,
      ptc,
      paste,
      json: async (...args) => JSON.parse((await ptc(...args, "--json")).stdout),
      run: (name, input, ...flags) => ptc("run", name, "--input", JSON.stringify(input), ...flags),
    };
  }

  test("lists an approval, rejects it once, and shows who did and why", async () => {
    const { cwd, ptc, json, run, paste } = await project();
    expect((await run("act", { do: "ask", text: ESCAPES }, "--id", "r1")).code).toBe(3);
    const listed = await ptc("approvals");
    const rejected = await paste(listed.stdout, /reject/, "--by Ada --note 'Too much' --json");
    expect([rejected.code, JSON.parse(rejected.stdout).output]).toEqual([0, 0]);
    expect(await paste(listed.stdout, /approve/)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("already rejected by Ada"),
    });
    expect(await json("approvals")).toEqual({ approvals: [] });

    const shown = await ptc("show", "r1");
    expect(shown.stdout).toMatch(/act succeeded.*→ choose .*took "ask".*→ ask .*took "rejected".*Ada.*Too much/s);
    expect(listed.stdout + rejected.stderr + shown.stdout).not.toMatch(CONTROL);
    expect(existsSync(join(cwd, ".ptc"))).toBe(false);
  });

  test("frees a blocked run with the command that show prints, whatever the run's id", async () => {
    const { ptc, run, paste } = await project();
    const id = "-it's $(odd) 退款";
    expect((await run("act", { do: "lose" }, `--id=${id}`)).code).toBe(3);
    const { stdout } = await ptc("show", "--", id);
    expect(stdout).toMatch(/act is blocked.*\? send +lost, in doubt.*The connection dropped/s);
    expect(await paste(stdout, /--not-done/)).toMatchObject({ code: 3, stderr: expect.stringContaining("is blocked") });
    expect(await paste(stdout, /--done/)).toMatchObject({ code: 0, stderr: expect.stringContaining("act succeeded") });
  });

  test("retries a failed run, and prunes it but not one that waits", async () => {
    const { cwd, ptc, json, run, paste } = await project();
    await run("mailbox", {}, "--id", "waits");
    const failed = await run("needy", { text: "key" }, "--id", "fails");
    expect(failed.code).toBe(1);
    writeFileSync(join(cwd, "key"), "");
    expect(await paste(failed.stderr, /retry/)).toMatchObject({ code: 0, stdout: "found\n" });

    expect(await json("prune", "--older-than", "1h")).toMatchObject({ runs: 0 });
    expect(await json("prune", "--older-than", "0")).toMatchObject({ runs: 1 });
    expect((await ptc("runs")).stdout).toMatch(/^ID .*\nwaits +mailbox +waiting .*\n$/);
  });

  test("pages through a batch's runs, sends one a message and cancels another", async () => {
    const { ptc, json } = await project({ "in.jsonl": toLines([{}, {}]) });
    expect((await ptc("run", "mailbox", "--batch", "in.jsonl")).code).toBe(3);
    const first = await json("runs", "--status", "waiting", "--limit", "1");
    const second = await json("runs", "--status", "waiting", "--cursor", first.cursor);
    const [one, other] = [...first.runs, ...second.runs].map(({ id }) => id);

    expect(await json("send", one, "inbox", '{"text":"hi"}')).toMatchObject({ output: { text: "hi" } });
    expect(await json("show", one, "mail")).toMatchObject({ path: "mail", status: "succeeded" });
    expect(await ptc("cancel", other)).toMatchObject({ code: 0, stderr: expect.stringContaining("cancelled") });
    expect(await ptc("cancel", one)).toMatchObject({ code: 2, stderr: expect.stringContaining("already succeeded") });
  });

  test("leaves a detached run to a worker, and stays for a short timer itself", async () => {
    const { begin, run } = await project();
    expect(await run("nap", {}, "--id", "later", "--detach")).toMatchObject({ code: 0, stdout: "later\n" });
    expect(await run("nap", {})).toMatchObject({ code: 0, stderr: expect.stringContaining("nap succeeded") });
    const { child, output, ended } = begin(["worker"]);
    await eventually(() => expect(output.stdout).toMatch(/"run":"later".*run\.succeeded/));
    child.kill("SIGTERM");
    expect((await ended).code).toBe(0);
  });

  test("resumes a run that SIGTERM handed back, without writing again", async () => {
    const { begin, paste } = await project();
    const { child, output, touch, ended } = begin(["run", "act", "--input", '{"do":"hold","text":"go"}']);
    await eventually(() => expect(output.stderr).toContain("holding go"));
    child.kill("SIGTERM");
    await eventually(() => expect(output.stderr).toContain("Leaving the run"));
    touch("go");
    expect((await ended).code).toBe(130);
    const resumed = await paste(output.stderr, /resume/);
    expect(resumed).toMatchObject({ code: 0, stdout: "go\n" });
    expect(resumed.stderr).not.toContain("holding");
  });

  test("cancels a blocked run only once its doubt is settled", async () => {
    const { ptc, run, paste } = await project();
    await run("act", { do: "lose" }, "--id", "r1");
    const { code, stderr } = await ptc("cancel", "r1");
    expect([code, stderr]).toEqual([3, expect.stringContaining("The cancel is on record")]);
    const settled = await paste(stderr, /--not-done/, "--json");
    expect(JSON.parse(settled.stdout)).toMatchObject({ status: "cancelled", usage: { toolCalls: 1 } });
  });

  test("traces the runs that send, retry and cancel carry on", async () => {
    const { env, begin, ptc } = await project({ "in.jsonl": toLines([{}, {}]) });
    const batch = await ptc("run", "mailbox", "--batch", "in.jsonl", "--json");
    const [one, other] = fromLines(batch.stdout).map(({ id }) => id);
    await ptc("run", "needy", "--input", '{"text":"key"}', "--id", "fails");
    const commands = [
      ["send", one, "inbox", '{"text":"hi"}'],
      ["cancel", other],
      ["retry", "fails"],
    ];
    const traced = { env: { ...env, OTEL_TRACES_EXPORTER: "console" } };
    for (const { stderr } of await Promise.all(commands.map((args) => begin(args, traced).ended))) {
      expect(stderr).toContain("invoke_workflow");
    }
  });

  test("migrates, and says in one line when the database is away", async () => {
    const { ptc, json } = await project();
    expect(await json("migrate")).toEqual({ store: "postgres" });
    await postgres.stop("fast");
    const result = await ptc("runs").finally(() => postgres.start());
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^error: .*DATABASE_URL.*\n$/) });
  });
});

test("looking at runs creates no store", async () => {
  const { cwd, ended } = start(["runs", "--json"], { node: [] });
  const { code, stdout, stderr } = await ended;
  expect([code, JSON.parse(stdout)]).toEqual([0, { runs: [] }]);
  expect(stderr).toContain("There is no store in");
  expect(existsSync(join(cwd, ".ptc"))).toBe(false);
});

test.each([
  [["show", "nope"], 'No run has the id "nope"'],
  [["approve", "nope"], 'No approval has the id "nope"'],
  [["settle", "nope", "send"], "--done if the write took effect"],
  [["runs", "--status", "stuck"], "blocked"],
  [["prune", "--older-than", "6m"], "minutes or months"],
  [["prune", "--older-than", "30"], "a number and a unit"],
])("%j is refused with %j", async (args, message) => {
  expect(await start(args).ended).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
