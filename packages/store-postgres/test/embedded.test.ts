import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, tool } from "@ptc/core";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const root = mkdtempSync(join(tmpdir(), "ptc-embedded-"));
afterAll(() => rmSync(root, { recursive: true }));

test("a folder serves one process at a time, and a killed one leaves its runs and no lock", {
  timeout: 120_000,
}, async () => {
  const dir = join(root, "a folder");
  // What a process that was killed while it made the database leaves behind.
  mkdirSync(join(dir, "postgres.new"), { recursive: true });
  writeFileSync(join(dir, "postgres.new/PG_VERSION"), "");
  const source = `
    import { createRuntime, tool } from "@ptc/core";
    import { embeddedStore } from "@ptc/store-postgres/embedded";
    import { z } from "zod";
    const run = () => new Promise(() => console.log("paying"));
    const pay = tool({ name: "pay", kind: "write", input: z.any(), timeoutMs: 600_000, run });
    const store = await embeddedStore({ dir: ${JSON.stringify(dir)} });
    await createRuntime({ workflows: [], store }).run(pay, null, { id: "killed" });`;
  const holder = spawn(process.execPath, ["--input-type=module", "--eval", source], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");

  const locked = { code: "store_locked", message: expect.stringContaining(`${dir} is in use by another process`) };
  await expect(embeddedStore({ dir })).rejects.toMatchObject(locked);
  holder.kill("SIGSTOP");
  await expect(embeddedStore({ dir })).rejects.toMatchObject(locked);
  holder.kill("SIGKILL");
  await once(holder, "exit");

  const store = await embeddedStore({ dir });
  const pay = tool({ name: "pay", kind: "write", input: z.any(), run: () => "paid twice" });
  const runtime = createRuntime({ workflows: [pay], store });
  expect(await runtime.resume("killed")).toMatchObject({ status: "blocked", error: { code: "in_doubt" } });
  await runtime.close();

  const reopened = createRuntime({ workflows: [], store });
  expect((await reopened.get("killed")).status).toBe("blocked");
  await reopened.close();
});

test("a damaged store is an error that names its folder, and is left as it is", async () => {
  const dir = join(root, "damaged");
  mkdirSync(join(dir, "postgres"), { recursive: true });
  writeFileSync(join(dir, "postgres/PG_VERSION"), "9");
  await expect(embeddedStore({ dir })).rejects.toMatchObject({
    code: "store_error",
    message: expect.stringContaining(dir),
  });
  expect(readFileSync(join(dir, "postgres/PG_VERSION"), "utf8")).toBe("9");
  expect(readdirSync(dir)).not.toContain(".gitignore");
  expect(process.exitCode).toBeFalsy();
});

test("a file in place of the folder is an error", async () => {
  writeFileSync(join(root, "file"), "");
  await expect(embeddedStore({ dir: join(root, "file") })).rejects.toMatchObject({ code: "invalid_input" });
});
