import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { inject, onTestFinished } from "vitest";
import { root } from "../src/packages.ts";

/** It installs what is committed, not the working tree. */
export const GIT_URL = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;

const INHERITED =
  /^(npm_(package|lifecycle|command|execpath)|npm_config_(local_prefix|user_agent)|INIT_CWD|NODE_PATH|PTC_|OTEL_|DATABASE_URL|OPENAI_|ANTHROPIC_|GEMINI_)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
env.PATH = env.PATH.split(delimiter)
  .filter((folder) => !folder.startsWith(join(root, "node_modules")))
  .join(delimiter);

export function tarballs(...names) {
  const all = inject("tarballs");
  return names.length === 0
    ? all
    : names.map((name) => all.find((path) => new RegExp(`^ptc-${name}-\\d`).test(basename(path))));
}

/** An empty project, far from the workspace. */
export function project(manifest = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "ptc-project-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));
  const write = (file, text) => writeFileSync(join(cwd, file), text);
  write("package.json", JSON.stringify({ name: "shop", private: true, ...manifest }));
  const run = (command, ...args) =>
    promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(Object.assign(error, { message: `${error.message}\n${error.stdout}` })),
    );
  const bin = (name) => join(cwd, "node_modules/.bin", name);
  return {
    cwd,
    write,
    run,
    install: (...specs) => run("npm", "install", "--no-audit", "--no-fund", ...specs),
    has: (name) => existsSync(join(cwd, "node_modules", name)),
    ptc: (...args) => run(bin("ptc"), ...args),
    tsc: (...args) => run(bin("tsc"), ...args),
    async serve() {
      const server = spawn(bin("ptc"), ["serve", "--port", "0"], {
        cwd,
        env: { ...env, PTC_LOG_LEVEL: "warn" },
        stdio: ["ignore", "pipe", "inherit"],
      });
      const ended = once(server, "exit");
      onTestFinished(() => server.kill() && ended);
      const [banner] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
      return /http:\S+/.exec(banner)[0];
    },
  };
}
