import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, folder, fromLines, startProcess } from "./support.ts";

const ROOT = join(import.meta.dirname, "../../..");
const guide = readFileSync(join(ROOT, "docs/replay.md"), "utf8").split(/^## /m)[1];
const blocks = (language) => guide.match(new RegExp(`(?<=\`\`\`${language}\\n).*?(?=\`\`\`)`, "gs"));

/** The guide edits the example, so it gets a copy. */
function copyOfExamples() {
  const cwd = folder();
  for (const part of ["src", "sample-data", "ptc.config.ts", "package.json"]) {
    cpSync(join(ROOT, "apps/examples", part), join(cwd, "apps/examples", part), { recursive: true });
  }
  symlinkSync(join(ROOT, "apps/examples/node_modules"), join(cwd, "apps/examples/node_modules"));
  return cwd;
}

function expectAsShown(printed, shown) {
  const pattern = shown.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".*");
  expect(printed).toMatch(new RegExp(`^${pattern}`));
}

test("the guide's drill names the node, the row and exactly the affected runs, and pays nothing", {
  timeout: 300_000,
}, async () => {
  const cwd = copyOfExamples();
  const ptc = `ptc() { "${process.execPath}" "${BIN}" --config apps/examples/ptc.config.ts "$@"; }`;
  const shell = (script) => startProcess("sh", ["-c", `${ptc}\n${script.replace(/^ptc\(\).*/, "")}`], { cwd }).ended;
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  const effects = () => [read(".ptc/ledger.jsonl"), readdirSync(join(cwd, ".ptc/hand-offs"))];
  const [recording, checking, breaking, mending] = blocks("sh");
  const [unchanged, changed] = blocks("text");

  await shell(recording);
  const [tickets, runs] = [fromLines(read("tickets.jsonl")), fromLines(read("recorded.jsonl"))];
  const affected = runs.filter(({ line, status }) => status === "waiting" && tickets[line - 1].customerId === "c-101");
  const before = effects();
  expect([runs.length, fromLines(before[0]).length]).toEqual([500, 3]);

  const clean = await shell(checking);
  expectAsShown(clean.stdout, unchanged);
  expect(clean.code).toBe(0);

  const broken = await shell(breaking);
  expectAsShown(broken.stdout, changed);
  expect(broken.code).toBe(1);
  const idsIn = (text) => [...new Set(text.match(/run_\w+/g))].sort();
  const ids = affected.map(({ id }) => id).sort();
  expect([idsIn(broken.stdout), idsIn(read("report.html"))]).toEqual([ids, ids]);

  expect(effects()).toEqual(before);
  expect((await shell(`${mending}ptc export | cmp - runs.jsonl`)).code).toBe(0);
  expect(read("apps/examples/src/ticket-triage/routing.csv")).toContain("> 100,");
});
