import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startVendorServer } from "@ptc/vendor-servers";
import { expect, onTestFinished, test } from "vitest";
import { EXAMPLES as config, fromLines, ptc } from "./support.ts";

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
