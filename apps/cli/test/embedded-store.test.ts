import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { EXAMPLES, eventually, fromLines, input, serve, start, toLines } from "./support.ts";

// A store takes seconds to create, so these tests share one.
const cwd = mkdtempSync(join(tmpdir(), "ptc-cli-"));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test("a large refund waits in the embedded store, and an approval in a new process pays it once", async () => {
  const inFolder = (...args) => start(args, { config: EXAMPLES, cwd, node: [] });
  const ledger = join(cwd, ".ptc/ledger.jsonl");

  const parked = await inFolder("run", "ticket-triage", "-i", '{"text":"I want a refund","customerId":"c-101"}').ended;
  expect(parked.code).toBe(3);
  expect(existsSync(ledger)).toBe(false);
  const [, approval] = parked.stderr.match(/ptc approve (\S+)/);

  const approved = await inFolder("approve", approval, "--json").ended;
  expect(approved.code).toBe(0);
  expect(JSON.parse(approved.stdout).output.outcome).toMatchObject({ status: "refunded", usd: 640 });

  const worker = inFolder("worker");
  await eventually(() => expect(worker.output.stdout).toContain("The worker is taking runs"));
  const locked = await inFolder("runs").ended;
  expect(locked).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: .*in use by another process.*\n$/) });
  worker.child.kill("SIGTERM");
  expect((await worker.ended).code).toBe(0);
  expect(fromLines(readFileSync(ledger, "utf8"))).toMatchObject([{ customerId: "c-101", usd: 640 }]);
}, 180_000);

test("while ptc serve holds the embedded store, other commands in the folder go through it", async () => {
  writeFileSync(join(cwd, "lines.jsonl"), toLines([{ do: "echo", text: "a" }, { do: "nothing" }]));
  const server = await serve([], { cwd, node: [], env: { PTC_API_KEY: "a-secret-key" } });
  const here = (...args) => start(args, { cwd, node: [] }).ended;
  expect(statSync(join(cwd, ".ptc/serve.json")).mode & 0o077).toBe(0);

  const asked = await here("run", "act", ...input({ do: "ask", text: "Pay?" }), "--id", "r1");
  expect(asked).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/goes to ptc serve.*choose.*ptc approve apr_/s),
  });
  const approved = await here("approve", "r1", "--by", "Ada");
  expect(approved).toMatchObject({ code: 0, stdout: "1\n", stderr: expect.stringContaining("Ada") });
  expect(approved.stderr).not.toContain('took "ask"');
  const batch = await here("run", "act", "--batch", "lines.jsonl", "--json");
  expect(fromLines(batch.stdout).map(({ status }) => status)).toEqual(["succeeded", "invalid"]);

  server.child.kill("SIGKILL");
  await server.ended;
  expect(existsSync(join(cwd, ".ptc/serve.json"))).toBe(true);
  expect(JSON.parse((await here("show", "r1", "--json")).stdout).status).toBe("succeeded");
}, 120_000);
