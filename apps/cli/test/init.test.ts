import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, start } from "./support.ts";

test.for(["ptc.config.ts", "workflows"])("init writes nothing beside a file named %s", async (name) => {
  const cwd = folder({ [name]: "mine" });
  const { code, stderr } = await start(["init"], { cwd, config: null }).ended;
  expect([code, stderr.split("\n").length]).toEqual([2, 2]);
  expect([readdirSync(cwd), readFileSync(join(cwd, name), "utf8")]).toEqual([[name], "mine"]);
});

test("what init writes is a config that runs", async () => {
  const config = join(import.meta.dirname, "../templates/ptc.config.ts");
  const { stdout } = await start(["run", "hello", "--input", '{"name": "Ada"}'], { config }).ended;
  expect(stdout).toBe("Hello, Ada!\n");
});
