import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { runQuietly } from "../processes.mjs";
import { isNewEnough } from "../setup.mjs";

test("Node 22.18 and 24 are used as they are", () => {
  const versions = ["", "v20.19.0", "v22.17.1", "v22.18.0", "v23.11.0", "v24.0.0\n", "v26.1.0"];
  expect(versions.filter(isNewEnough)).toEqual(["v22.18.0", "v24.0.0\n", "v26.1.0"]);
});

test("a missing program is named, with the advice", async () => {
  await expect(runQuietly("ptc-no-such-program", [], { advice: "Install it." })).rejects.toThrow(
    "Cannot run ptc-no-such-program: not found.\nInstall it.",
  );
});

/** The real launcher, in a repository whose pnpm, turbo and ptc only note that they were called. */
function repository() {
  const root = mkdtempSync(join(tmpdir(), "ptc launcher "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(file, content) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content, { mode: 0o755 });
  }
  cpSync(join(import.meta.dirname, ".."), join(root, "tooling/launcher"), { recursive: true });
  write("package.json", '{ "packageManager": "pnpm@1" }');
  write("pnpm-lock.yaml", "first");
  write("pnpm-workspace.yaml", "");
  write(".tools/pnpm/installed", "pnpm@1");
  write(".tools/pnpm/node_modules/.bin/pnpm", '#!/bin/sh\necho install >> calls\necho "pnpm says"\ntest ! -e offline');
  write("node_modules/turbo/bin/turbo", 'require("fs").appendFileSync("calls", "build\\n");');
  write("apps/cli/bin/ptc.js", "console.log(process.argv.at(-1)); process.exitCode = 3;");

  const launch = (...args) =>
    spawnSync(process.execPath, [join(root, "tooling/launcher/launch.mjs"), ...args], { encoding: "utf8" });
  const calls = () =>
    existsSync(join(root, "calls")) ? readFileSync(join(root, "calls"), "utf8").trim().split("\n") : [];
  return { root, write, launch, calls };
}

describe.skipIf(process.platform === "win32")("the launcher", () => {
  test("hands the ticket on as typed, and gives the command's exit code", () => {
    const text = `It's "broken" $(exit) \\ 退款`;
    const { status, stdout } = repository().launch("start", text, "again");
    expect([status, JSON.parse(stdout)]).toEqual([3, { text: `${text} again` }]);
  });

  test("serves when there is no ticket, with the flags given", () => {
    const { write, launch } = repository();
    write("apps/cli/bin/ptc.js", 'console.log(process.argv.slice(2).join(" "));');
    expect([launch("start").stdout, launch("start", "--port", "0").stdout]).toEqual(["serve\n", "serve --port 0\n"]);
  });

  test("runs ptc where it was typed, and tells it how to write a command that works from there", () => {
    const { root, write } = repository();
    write("apps/cli/bin/ptc.js", "console.log(JSON.stringify({ ...process.env, cwd: process.cwd() }));");
    write("own/ptc.config.ts", "");
    function typedIn(folder) {
      const env = { ...process.env, PTC_CONFIG: "", npm_lifecycle_event: "ptc", INIT_CWD: realpathSync(folder) };
      const args = [join(root, "tooling/launcher/launch.mjs"), "ptc", "runs"];
      return JSON.parse(spawnSync(process.execPath, args, { env, encoding: "utf8" }).stdout);
    }
    expect(typedIn(root)).toMatchObject({
      PTC_COMMAND: "npm run -s ptc --",
      PTC_CONFIG: expect.stringContaining("apps/examples/ptc.config.ts"),
    });
    expect(typedIn(join(root, "own"))).toMatchObject({
      cwd: realpathSync(join(root, "own")),
      PTC_COMMAND: `npm --prefix '${realpathSync(root)}' run -s ptc --`,
      PTC_CONFIG: "",
    });
  });

  test("installs again only when the lockfile has changed", () => {
    const { write, launch, calls } = repository();
    launch("build");
    launch("build");
    write("pnpm-lock.yaml", "second");
    launch("build");
    expect(calls()).toEqual(["install", "build", "build", "install", "build"]);
  });

  test("shows a failed install, and repeats it next time", () => {
    const { root, write, launch, calls } = repository();
    write("offline", "");
    expect(launch("build")).toMatchObject({ status: 1, stderr: expect.stringMatching(/pnpm says.*install failed/s) });
    rmSync(join(root, "offline"));
    expect(launch("build").status).toBe(0);
    expect(calls()).toEqual(["install", "install", "build"]);
  });

  test("refuses an unknown job before it installs anything", () => {
    const { launch, calls } = repository();
    expect(launch("strat")).toMatchObject({ status: 2, stderr: expect.stringContaining("start, build") });
    expect(calls()).toEqual([]);
  });
});
