import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isAvailable, startPostgres } from "@ptc/services";
import { expect, onTestFinished } from "vitest";
import { test } from "./support.ts";

const cwd = join(import.meta.dirname, "..");
const pages = ["README.md", "../../docs/redis.md"].map((file) => readFileSync(join(cwd, file), "utf8"));
const hasServers = await isAvailable("postgres", "redis-server");

test.skipIf(!hasServers)("the examples print what their comments say", async ({ redis }) => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const options = { cwd, env: { DATABASE_URL: postgres.url, PTC_REDIS_URL: redis.url }, encoding: "utf8" };
  for (const input of pages.join("").match(/(?<=```ts\n).*?(?=```)/gs)) {
    const printed = execFileSync(process.execPath, ["--input-type=module-typescript"], { ...options, input });
    expect(printed.split("\n").slice(0, -1)).toEqual(input.match(/(?<=console\.log\(.*; \/\/ ).*/g) ?? []);
  }
});
