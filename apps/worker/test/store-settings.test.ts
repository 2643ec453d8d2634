import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

// An installation that has neither optional package.
const cwd = mkdtempSync(join(tmpdir(), "ptc-settings-"));
afterAll(() => rmSync(cwd, { recursive: true }));
mkdirSync(join(cwd, "node_modules/@ptc"), { recursive: true });
symlinkSync(realpathSync(join(import.meta.dirname, "../node_modules/@ptc/core")), join(cwd, "node_modules/@ptc/core"));
copyFileSync(join(import.meta.dirname, "../dist/internal/store.js"), join(cwd, "store.mjs"));

test.for([
  ["PTC_REDIS_URL", "redis://127.0.0.1:1", "PTC_REDIS_URL is set, which needs the package @ptc/store-redis."],
  ["PTC_S3_BUCKET", "values", "PTC_S3_BUCKET is set, which needs the package @ptc/store-s3."],
  ["PTC_S3_ENDPOINT", "http://127.0.0.1:1", "PTC_S3_ENDPOINT is set, so set PTC_S3_BUCKET too."],
])("%s says what else it needs", ([name, value, message]) => {
  const input = `import { openStore } from "./store.mjs"; openStore().catch((e) => console.log(e.code, e.message));`;
  const options = { cwd, input, env: { [name]: value }, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module"], options)).toContain(`invalid_input ${message}`);
});

test("the embedded store's folder is kept out of Git before anything is put in it", () => {
  const input = `import { openStore } from "./store.mjs"; openStore().catch(() => {});`;
  execFileSync(process.execPath, ["--input-type=module"], { cwd, input, env: {} });
  expect(readFileSync(join(cwd, ".ptc/.gitignore"), "utf8")).toBe("*\n");
});
