import { dirname } from "node:path";
import { expect, test } from "vitest";
import { CONFIG, ptc } from "./support.ts";

test("ptc.config.ts is found in the current folder", async () => {
  const result = await ptc(["run", "echo", "--input", '{"text":"hi"}'], { config: null, cwd: dirname(CONFIG) });
  expect(result).toMatchObject({ code: 0, stdout: "hi\n" });
});

test.each([
  ["is missing", undefined, /no config file at .*--config FILE/],
  ["exports nothing", "export const workflows = [];", /export default defineConfig/],
  ["is not TypeScript", "export default {{", /Cannot load .*ptc\.config\.ts:1/s],
  ["throws", '\nthrow new Error("No key");', /No key\n.*ptc\.config\.ts:2/],
  ["imports what is not there", 'import "./gone.ts";', /Cannot load .*gone\.ts/],
  ["lists what is no task", "export default { workflows: [{}] };", /workflows/],
])("a config that %s is explained", async (_, content, message) => {
  const files = content ? { "ptc.config.ts": content } : {};
  const result = await ptc(["run", "greet"], { config: null, files });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--help needs no config, and loads neither core nor any command", async () => {
  const files = {
    "trace.mjs": `import { registerHooks } from "node:module";
      registerHooks({ load: (url, context, next) => (process.stderr.write(url + "\\n"), next(url, context)) });`,
  };
  const { code, stdout, stderr } = await ptc(["--help"], { config: null, files, node: ["--import", "./trace.mjs"] });
  expect(code).toBe(0);
  expect(stdout).toMatch(/run .*graph .*Exit codes/s);
  expect(stderr).toContain("/dist/program.js");
  expect(stderr).not.toMatch(/\/(core|commands|jiti)\//);
});
