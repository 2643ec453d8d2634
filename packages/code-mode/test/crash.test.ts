import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isAvailable, startPostgres } from "@ptc/services";
import { expect, onTestFinished, test } from "vitest";
import { openPayroll } from "./fixtures/payroll.ts";
import { eventually } from "./support.ts";

test.skipIf(!(await isAvailable("postgres")))(
  "a process keeps its runs beside a busy loop; killed while a loop waits for approval, it has no write repeated",
  { timeout: 180_000 },
  async () => {
    const postgres = await startPostgres();
    const folder = mkdtempSync(join(tmpdir(), "ptc-code-mode-"));
    onTestFinished(() => postgres.close().then(() => rmSync(folder, { recursive: true })));
    const [url, ledger] = [await postgres.createDatabase(), join(folder, "ledger")];
    const lines = () => readFileSync(ledger, "utf8").trim().split("\n").map(JSON.parse);
    const { runtime } = await openPayroll({ url, ledger });
    onTestFinished(() => runtime.close());

    const doomed = spawn(process.execPath, [join(import.meta.dirname, "fixtures/payroll.ts"), url, ledger], {
      stdio: "inherit",
    });
    onTestFinished(() => void doomed.kill("SIGKILL"));
    await eventually(async () => {
      expect(await runtime.approvals()).toMatchObject([{ path: "program-1/4-pay" }]);
      expect(await runtime.nodes("spin")).toContainEqual(
        expect.objectContaining({ path: "program-1/round-1", status: "running" }),
      );
    });

    // This takes the run as soon as its owner misses its heartbeats, and then soon parks it.
    const takeover = runtime.resume("pay");
    expect(await Promise.race([takeover, setTimeout(5000, "still held")])).toBe("still held");
    doomed.kill("SIGKILL");
    expect((await takeover).status).toBe("waiting");

    await runtime.answer((await runtime.approvals())[0].id, { approved: true });
    const { paid, batch, audit } = JSON.parse((await runtime.resume("pay")).output);
    expect([paid, audit]).toEqual([[1, 2, 3, 4, 5], "clean"]);
    expect(lines().filter((line) => line !== "model")).toEqual(paid.map((n) => ({ n, batch })));
    // One turn for the busy loop, and two for this run.
    expect(lines().filter((line) => line === "model")).toHaveLength(3);
  },
);
