import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { root, runQuietly } from "./processes.mjs";

export const TURBO = "node_modules/turbo/bin/turbo";
const TOOLS = join(root, ".tools");

/** 22.18 is the first to run TypeScript unflagged; the test runner does not support 23. */
export function isNewEnough(version) {
  const [major, minor] = version.replace(/^v/, "").split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 18);
}

/** The Node to run jobs with, and an environment in which `node` and `pnpm` are the right ones. */
export async function findToolchain() {
  const node = isNewEnough(process.version) ? process.execPath : await provideNode();
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const path = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  env[path] = [await providePnpm(), dirname(node), env[path]].join(delimiter);
  return { node, env };
}

async function provideNode() {
  const prefix = join(TOOLS, "node");
  const node = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  if (isNewEnough(spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? "")) return node;

  console.error(`Node ${process.versions.node} is too old to build PTC. Fetching Node 24 into .tools/node …`);
  await runQuietly("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", "nodejs=24"], {
    advice: "Install Node 24 (or 22.18 or later) from https://nodejs.org, then run this again.",
  });
  return node;
}

/** Installed once rather than run through npx, which would add its own start-up to every job. */
async function providePnpm() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const prefix = join(TOOLS, "pnpm");
  await unlessDone(join(prefix, "installed"), packageManager, async () => {
    console.error(`Fetching ${packageManager} …`);
    mkdirSync(prefix, { recursive: true });
    // Its install script puts the native program in place.
    writeFileSync(join(prefix, "package.json"), JSON.stringify({ private: true, allowScripts: { pnpm: true } }));
    await runQuietly("npm", ["install", "--prefix", prefix, "--no-audit", "--no-fund", packageManager], {
      cwd: prefix,
      advice: `npm could not install ${packageManager}. Check that it can reach its registry.`,
    });
  });
  return join(prefix, "node_modules/.bin");
}

export async function install({ env }) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml"]) hash.update(readFileSync(join(root, file)));
  await unlessDone(join(root, "node_modules/.installed"), hash.digest("hex"), async () => {
    console.error("Installing dependencies …");
    await runQuietly("pnpm", ["install", "--frozen-lockfile"], {
      // Without it, pnpm stops to ask before it replaces a node_modules that npm made.
      env: { ...env, CI: "true" },
      advice: "The install failed. If you changed a package.json, run: npm run pnpm -- install",
    });
  });
}

/** Builds these folders and what they depend on, or everything if none is given. */
export async function build({ node, env }, folders) {
  if (!existsSync(join(root, ".turbo"))) console.error("Building …");
  const filters = folders.map((folder) => `--filter={./${folder}}...`);
  await runQuietly(node, [TURBO, "run", "build", "--output-logs=errors-only", ...filters], {
    env,
    advice: "The build failed.",
  });
}

/** The stamp is written last, so a step that was interrupted runs again. */
async function unlessDone(stampFile, stamp, step) {
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  await step();
  writeFileSync(stampFile, stamp);
}
