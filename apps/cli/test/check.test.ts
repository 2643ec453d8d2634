import { join } from "node:path";
import { expect, test } from "vitest";
import { CONTROL, ESCAPES, eventually, folder, ptc, start } from "./support.ts";

const config = join(import.meta.dirname, "fixtures/check.config.ts");
const EXAMPLES = join(import.meta.dirname, "../../examples/ptc.config.ts");
const brief = (stdout) => JSON.parse(stdout).findings.map(({ level, code, task }) => `${level} ${code} ${task}`);

test("warnings and notes pass, unless --strict", async () => {
  const { code, stdout } = await ptc(["check", "--no-runs"], { config });
  expect(stdout).toMatch(/^warning pay \(unkeyed_write\)\n.*reconcile/);
  expect(stdout).toContain("For anthropic claude-sonnet-5-5: #/stars: minimum moved into the description.");
  expect(stdout).toMatch(
    /bill +1 \(4 with retries\) +1\n\n0 errors, 1 warning, 1 note\. Stored runs were not checked\.\n$/,
  );
  expect([code, (await ptc(["check", "--no-runs", "--strict"], { config })).code]).toEqual([0, 1]);
});

test("a row that cannot match fails, in a table or a policy, and a gap is shown with an input", async () => {
  const env = { ROWS: "> 100,high\n> 500,low", POLICY_ROW: "read,deny" };
  const { code, stdout } = await ptc(["check", "--json"], { config, env });
  expect([code, ...brief(stdout).sort()]).toEqual([
    1,
    "error unreachable_row limits",
    "error unreachable_row risk",
    "note schema_loss rate",
    "warning uncovered_input risk",
    "warning unkeyed_write pay",
  ]);
  const { findings, storedRuns } = JSON.parse(stdout);
  expect(findings.find(({ task, row }) => task === "risk" && row).row).toBe(3);
  expect(findings.find(({ example }) => example).example.usd).toBeLessThanOrEqual(100);
  expect(storedRuns).toBe(0);
});

test("schedules and notices that a worker would refuse are found", async () => {
  const check = (cron, secret) => {
    const schedules = [{ name: "nightly", cron, workflow: "bill", input: { usd: 1 } }];
    const MORE = JSON.stringify({ schedules, notices: [{ url: "http://127.0.0.1:1", secret }] });
    return ptc(["check", "--json", "--no-runs"], { config, env: { MORE } });
  };
  const [good, bad] = await Promise.all([check("0 3 * * *", btoa("s".repeat(32))), check("0 25 * * *")]);
  expect([good.code, brief(good.stdout).length, bad.code]).toEqual([0, 2, 1]);
  expect(brief(bad.stdout)).toEqual(
    expect.arrayContaining(["error invalid_schedule schedules", "warning invalid_notices notices"]),
  );
});

test("stored runs that a change would block are named, from the store and through ptc serve", async () => {
  const options = { config, cwd: folder({ "bills.jsonl": '{"usd":1}\n{"usd":2}\n' }), node: [] };
  const here = (args, env) => start(args, { ...options, env }).ended;
  expect((await here(["run", "bill", "--batch", "bills.jsonl"])).code).toBe(3);
  const blocked = await here(["check"], { PAY_ID: "charge" });
  expect(blocked).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^error bill \(blocked_run\)\n {2}"pay" started.*\n {2}2 runs: run_\w+, run_\w+\n/),
  });

  const server = start(["serve", "--port", "0"], options);
  await eventually(() => expect(server.output.stdout).toContain("curl"));
  const [same, changed] = await Promise.all([here(["check"]), here(["check", "--json"], { PAY_ID: "charge" })]);
  expect(same).toMatchObject({ code: 0, stdout: expect.stringContaining("Checked 2 unfinished runs.") });
  expect(JSON.parse(changed.stdout).findings[0]).toMatchObject({
    code: "blocked_run",
    path: "pay",
    runs: { length: 2 },
  });
}, 180_000);

test("ptc tools gives each tool's kind, schemas, timeouts and callers", async () => {
  const [text, json] = await Promise.all([ptc(["tools"], { config }), ptc(["tools", "--json"], { config })]);
  expect(text.stdout.split("\n")).toEqual([
    "pay (write)",
    "  Pays a bill.",
    "  input      { usd: number }",
    "  output     string",
    "  attempts   10s each, 0 retries",
    "  called by  bill at pay, within 30s",
    "",
  ]);
  expect(JSON.parse(json.stdout).tools).toMatchObject([
    { name: "pay", inputSchema: { required: ["usd"] }, callers: [{ task: "bill" }] },
  ]);
});

test.each(["check", "tools"])("ptc %s prints a name as text, and needs a config", async (command) => {
  const { stdout } = await ptc([command], { config, env: { NAME: ESCAPES.at(-2), PAY_ID: ESCAPES } });
  expect([stdout.includes("\\u202e"), CONTROL.test(stdout)]).toEqual([true, false]);
  expect(await ptc([command], { config: "" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no config file"),
  });
});

test("the examples have no error", async () => {
  const { code, stdout } = await ptc(["check", "--json", "--no-runs"], { config: EXAMPLES });
  expect([code, JSON.parse(stdout).bounds.map(({ workflow }) => workflow)]).toEqual([
    0,
    expect.arrayContaining(["ticket-triage"]),
  ]);
});
