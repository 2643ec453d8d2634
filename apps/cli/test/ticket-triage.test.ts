import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startVendorServer } from "@ptc/vendor-servers";
import { expect, onTestFinished, test } from "vitest";
import { eventually, folder, fromLines, ptc, start } from "./support.ts";

const config = join(import.meta.dirname, "../../examples/ptc.config.ts");
const CORPUS = join(import.meta.dirname, "../../../../shared/corpus/banking77/messages.jsonl");
const TICKET = ["run", "ticket-triage", "--json", "--input", '{"text":"The app crashes when I log in"}'];

test("without a key a ticket is answered, and the view says that no model did it", async () => {
  const { code, stdout, stderr } = await ptc(TICKET, { config });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ output: { topic: "technical" }, usage: { modelCalls: 0 } });
  expect(stderr).toMatch(/reply .*not a model/);
});

test("with a key the model writes the reply, and the key is never shown", async () => {
  const server = await startVendorServer(() => "Please update the app.");
  onTestFinished(() => server.close());
  const env = { OPENAI_API_KEY: "sk-test-secret", OPENAI_BASE_URL: server.openaiURL };
  const { stdout, stderr } = await ptc(TICKET, { config, env });
  expect(JSON.parse(stdout).output.reply).toBe("Please update the app.");
  expect(stderr).toMatch(/reply .*tokens, answered by gpt/);
  expect(stdout + stderr).not.toContain(env.OPENAI_API_KEY);
});

test("a large refund waits in the embedded store, and an approval in a new process pays it once", async () => {
  const cwd = folder();
  const inFolder = (...args) => start(args, { config, cwd, node: [] });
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

test("all 1,790 Banking77 messages are routed and answered in one batch", async ({ skip }) => {
  if (!existsSync(CORPUS)) {
    const notice = `Skipped the Banking77 batch: there is no ${CORPUS}.`;
    process.stderr.write(`${notice}\n`);
    skip(notice);
  }
  const messages = fromLines(readFileSync(CORPUS, "utf8"));
  expect(messages).toHaveLength(1790);

  const { code, stdout, stderr } = await ptc(["run", "ticket-triage", "--batch", CORPUS, "--json"], { config });
  const runs = fromLines(stdout);
  expect(runs.map(({ line, status }) => [line, status])).toEqual(messages.map((_, index) => [index + 1, "succeeded"]));
  expect(runs.filter(({ output }) => !output.reply.trim())).toEqual([]);
  expect(new Set(runs.map(({ output }) => output.topic))).toEqual(new Set(["refund", "technical", "other"]));
  expect(stderr).toMatch(/1,790 lines in .*: 1,790 succeeded.*not from a model/s);
  expect(code).toBe(0);
}, 180_000);
