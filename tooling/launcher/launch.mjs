// Sets a fresh clone up and runs one job. It runs before any install and on Node 20, so it imports only Node itself.
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { root, run, Stop } from "./processes.mjs";
import { build, findToolchain, install, TURBO } from "./setup.mjs";

const SAMPLE_TICKET = "The app crashes every time I try to log in. Can you help?";
const START_USAGE =
  'To triage a ticket: npm start -- "ticket text"\nFor flags and other workflows: npm run ptc -- --help';
const CLI = join(root, "apps/cli/bin/ptc.js");
const EXAMPLES_CONFIG = join(root, "apps/examples/ptc.config.ts");

const jobs = {
  async start(tools, words) {
    if (/^(-h|--\w)/.test(words[0] ?? "")) throw new Stop(START_USAGE, ["-h", "--help"].includes(words[0]) ? 0 : 2);
    await prepare(tools, "apps/cli", "apps/examples");
    const text = words.join(" ").trim() || (await askForTicket());
    const input = JSON.stringify({ text });
    const config = hasOwnConfig(tools) ? ["--config", EXAMPLES_CONFIG] : [];
    return runCli(tools, [...config, "run", "ticket-triage", "--input", input]);
  },

  async build(tools) {
    await prepare(tools);
    return 0;
  },

  async test(tools, args) {
    await prepare(tools);
    return run(tools.node, ["node_modules/vitest/vitest.mjs", "run", ...args], tools);
  },

  async check(tools) {
    await prepare(tools);
    const checks = [
      ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
      [TURBO, "run", "typecheck", "--continue", "--output-logs=errors-only"],
      ["tooling/checks/src/main.ts"],
    ];
    let failed = false;
    for (const check of checks) failed = (await run(tools.node, check, tools)) !== 0 || failed;
    return failed ? 1 : 0;
  },

  async ptc(tools, args) {
    await prepare(tools, "apps/cli", "apps/examples");
    return runCli(tools, args);
  },

  async bench(tools, args) {
    await prepare(tools);
    return run(tools.node, ["tooling/bench/src/main.ts", ...args], tools);
  },

  async chaos(tools, args) {
    await prepare(tools, "tooling/chaos");
    return run(tools.node, ["tooling/chaos/src/main.ts", ...args], tools);
  },

  // No install first: this job is how a stale lockfile gets mended.
  pnpm: (tools, args) => run("pnpm", args, tools),
};

async function prepare(tools, ...folders) {
  await install(tools);
  await build(tools, folders);
}

/** npm moves to the repository's root, but the user's paths, and the store, start where the command was typed. */
function typedIn({ env }) {
  return (["ptc", "start"].includes(env.npm_lifecycle_event) && env.INIT_CWD) || process.cwd();
}

function hasOwnConfig(tools) {
  return Boolean(tools.env.PTC_CONFIG) || existsSync(join(typedIn(tools), "ptc.config.ts"));
}

function runCli(tools, args) {
  const cwd = typedIn(tools);
  const prefix = relative(cwd, root) ? ` --prefix '${resolve(root).replaceAll("'", "'\\''")}'` : "";
  // In a clone `ptc` is not on the PATH, and the commands that it prints must work when pasted.
  const env = { ...tools.env, PTC_COMMAND: `npm${prefix} run -s ptc --` };
  if (!hasOwnConfig(tools)) env.PTC_CONFIG = EXAMPLES_CONFIG;
  return run(tools.node, [CLI, ...args], { env, cwd });
}

async function askForTicket() {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    console.error(`Sample ticket: ${SAMPLE_TICKET}\nFor your own: npm start -- "ticket text"`);
    return SAMPLE_TICKET;
  }
  console.error(`Type a support ticket, or press Enter for the sample: "${SAMPLE_TICKET}"`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise((resolve) => {
    terminal.once("close", resolve);
    terminal.question("> ").then(resolve, () => resolve());
  });
  terminal.close();
  if (answer === undefined) throw new Stop("", 130);
  return answer.trim() || SAMPLE_TICKET;
}

const [name = "", ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(jobs, name)) {
    throw new Stop(`There is no job "${name}". The jobs are ${Object.keys(jobs).join(", ")}.`, 2);
  }
  process.exitCode = await jobs[name](await findToolchain(), args);
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}
