// Sets a fresh clone up and runs one job. It runs before any install and on Node 20, so it imports only Node itself.
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { gather, pack } from "./packing.mjs";
import { root, run, Stop } from "./processes.mjs";
import { build, findToolchain, install, TURBO } from "./setup.mjs";

const VITEST = "node_modules/vitest/vitest.mjs";
const SURFACE = "tooling/packaging/src/main.ts";
const CLI = join(root, "apps/cli/bin/ptc.js");
const EXAMPLES_CONFIG = join(root, "apps/examples/ptc.config.ts");

const jobs = {
  async start(tools, args) {
    await prepare(tools, "apps/cli", "apps/examples");
    const config = hasOwnConfig(tools) ? ["--config", EXAMPLES_CONFIG] : [];
    const isTicket = args.length > 0 && !/^(-h$|-c$|--\w)/.test(args[0]);
    const ticket = ["run", "ticket-triage", "--input", JSON.stringify({ text: args.join(" ") })];
    return runCli(tools, [...config, ...(isTicket ? ticket : ["serve", ...args])]);
  },

  async build(tools) {
    await prepare(tools);
    return 0;
  },

  async test(tools, args) {
    await prepare(tools);
    return run(tools.node, [VITEST, "run", ...args], tools);
  },

  async "test:install"(tools, args) {
    await prepare(tools);
    return run(tools.node, [VITEST, "run", "--root", "tooling/packaging", ...args], tools);
  },

  async pack(tools, [folder = join(root, "tarballs")]) {
    await prepare(tools);
    console.log((await pack(tools, resolve(typedIn(tools), folder))).join("\n"));
    return 0;
  },

  async api(tools) {
    await prepare(tools);
    return run(tools.node, [SURFACE, "--update"], tools);
  },

  // npm runs it twice for one install.
  async prepare(tools) {
    if (existsSync(join(root, "dist/ptc.js"))) return 0;
    await prepare(tools);
    await gather(tools);
    return 0;
  },

  async check(tools) {
    await prepare(tools);
    const checks = [
      ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
      [TURBO, "run", "typecheck", "--continue", "--output-logs=errors-only"],
      ["tooling/checks/src/main.ts"],
      [SURFACE],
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
    const own = `tooling/bench-${args[0]}/src/main.ts`;
    return run(
      tools.node,
      existsSync(join(root, own)) ? [own, ...args.slice(1)] : ["tooling/bench/src/main.ts", ...args],
      tools,
    );
  },

  async chaos(tools, args) {
    await prepare(tools, "tooling/chaos");
    return run(tools.node, ["tooling/chaos/src/main.ts", ...args], tools);
  },

  async trace(tools, args) {
    await prepare(tools, "apps/cli", "apps/examples");
    return run(tools.node, ["tooling/tracing/src/main.ts", ...args], tools);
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
  return (["ptc", "start", "pack"].includes(env.npm_lifecycle_event) && env.INIT_CWD) || process.cwd();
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

const [name = "", ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(jobs, name)) {
    throw new Stop(`There is no job "${name}". The jobs are ${Object.keys(jobs).join(", ")}.`, 2);
  }
  // pnpm runs "prepare" too, on every install in the workspace.
  if (name === "prepare" && !process.env.npm_execpath?.endsWith("npm-cli.js")) process.exit(0);
  process.exitCode = await jobs[name](await findToolchain(), args);
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}
