import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONTROL, ESCAPES, eventually, folder, ptc, start } from "./support.ts";

const FIXTURES = join(import.meta.dirname, "../../../packages/replay/test/fixtures");
const config = join(FIXTURES, "config.ts");
const run = JSON.parse(readFileSync(join(FIXTURES, "format-1.jsonl"), "utf8"));
const lineOf = (id, day) => JSON.stringify({ ...run, id, createdAt: Date.parse(day) });
const lines = [lineOf("c", "2026-03-01"), lineOf("b", "2026-02-01"), lineOf("a", "2026-01-01")];
const stdin = lines.join("\n");
const env = { LIMIT: "1000" };

test.each([
  [[], ["c", "b", "a"]],
  [["--since", "2026-02-01", "--before", "2026-03-01T01:00+01:00"], ["b"]],
  [
    ["--workflow", "refund", "--status", "succeeded", "--limit", "2"],
    ["c", "b"],
  ],
  [
    ["--run", "a", "--run", "c"],
    ["c", "a"],
  ],
])("%j chooses %j of an export, and their divergence exits with 1", async (flags, runIds) => {
  const { code, stdout } = await ptc(["replay", "-", "--json", ...flags], { config, stdin, env });
  expect(JSON.parse(stdout)).toMatchObject({ groups: [{ runIds }], writes: [{ change: "vanishes", task: "pay" }] });
  expect(code).toBe(1);
});

test("an export that PowerShell saved, with blank lines, replays without a divergence", async () => {
  const files = { "runs.jsonl": Buffer.from(`\uFEFF${lines.join("\r\n\r\n")}\r\n`, "utf16le") };
  const { code, stdout } = await ptc(["replay", "runs.jsonl"], { config, files });
  expect([code, stdout.split("\n")[0]]).toEqual([0, "Replayed 3 runs: none diverged."]);
});

test("recorded text cannot steer the terminal", async () => {
  const { stdout } = await ptc(["replay", "-"], { config, stdin: lineOf(ESCAPES, "2026-01-01"), env });
  expect(stdout).toContain("title");
  expect(stdout).not.toMatch(CONTROL);
});

test.each([
  [["-"], "Line 3 of standard input is not JSON", stdin.slice(0, -9)],
  [["-", "--workflow", "refnud"], "No run in standard input matches"],
  [["-", "--run", "d"], 'has the id "d"'],
  [["-", "--since", "01/02/2026"], "--since takes a day"],
  [["-", "--before", "2026-02-30"], "--before takes a day"],
  [["-", "--live-models"], 'no "models"'],
  [["-", "--live-reads", "--only", "pay"], "Nothing ran live"],
  [["-", "--html", "nowhere/report.html"], "Cannot write nowhere/report.html"],
  [["missing.jsonl"], "Cannot read missing.jsonl"],
  [["n".repeat(300)], "name too long"],
  [[], "There are no runs in the store"],
])("replay %j exits with 2: %s", async (args, message, input = stdin) => {
  const { code, stderr } = await ptc(["replay", ...args], { config, stdin: input });
  expect(stderr).toContain(message);
  expect(code).toBe(2);
});

test("a line too long for the heap is refused before its end", async () => {
  const { child, ended } = start(["replay", "-"], { config, node: ["--max-old-space-size=128"] });
  child.stdin.write("x".repeat(2 ** 26));
  const { code, stderr } = await ended;
  expect([code, stderr]).toEqual([2, expect.stringMatching(/Line 1 .* is longer than .*--max-old-space-size/)]);
});

test("an export that fails leaves the earlier file as it was", async () => {
  const cwd = folder({ "runs.jsonl": stdin });
  const { code } = await start(["export", "--run", "nobody", "-o", "runs.jsonl"], { config, cwd }).ended;
  expect([code, readdirSync(cwd), readFileSync(join(cwd, "runs.jsonl"), "utf8")]).toEqual([2, ["runs.jsonl"], stdin]);
});

test("through a gateway, runs are read exactly and meet the local code", async () => {
  const server = start(["serve", "--port", "0"], { config });
  const url = await eventually(() => /http:\/\/[\d.:]+/.exec(server.output.stdout)[0]);
  const remote = (args, options) => ptc(["--url", url, ...args], { config, ...options });
  await remote(["run", "refund", "--id", "large", "--input", '{"usd":640}']);
  await remote(["approve", "large"]);

  expect((await remote(["export"], { config: null })).stdout).toContain('{"$ptc":"bigint","value":"64000"}');
  const { code, stdout } = await remote(["replay"], { env });
  expect([code, stdout]).toEqual([1, expect.stringContaining("1 of 1 now skip `review`")]);
});
