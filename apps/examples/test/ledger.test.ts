import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { workflow } from "@ptc/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createRefund, ledgerPath } from "../src/ticket-triage/ledger.ts";
import { folderOf, isolate, ledger, outputOf, runtimeOf } from "./support.ts";

const faults = vi.hoisted(() => ({ afterWrite: 0 }));

// Letting go of the lock comes after the append, so a fault there is a write whose answer was lost.
vi.mock("proper-lockfile", async (original) => {
  const real = await original();
  return {
    async lock(...args) {
      const release = await real.lock(...args);
      return async () => {
        await release();
        if (faults.afterWrite-- > 0) throw new Error("The answer was lost.");
      };
    },
  };
});

isolate();

const pay = workflow({ name: "pay", input: z.object({ orderId: z.string() }) }, (g, { orderId }) =>
  g.call("pay", createRefund, { customerId: "c-100", refund: { orderId, usd: 10 } }),
);
const payFor = (orderId) => runtimeOf({ workflows: [pay] }).run(pay, { orderId });

function writeLedger(text) {
  mkdirSync(dirname(ledgerPath()), { recursive: true });
  writeFileSync(ledgerPath(), text);
}

test.each([1, 3])("a refund whose answer is lost %s times is recorded once, and reported as paid", async (times) => {
  faults.afterWrite = times;
  expect(await outputOf(payFor("o-1000"))).toMatchObject({ status: "refunded" });
  expect(faults.afterWrite).toBeLessThan(0);
  expect(ledger()).toHaveLength(1);
});

test("four processes at once pay each order once", async () => {
  const children = Array.from({ length: 4 }, () =>
    fork(new URL("refund-process.ts", import.meta.url), { execArgv: [] }),
  );
  onTestFinished(() => children.forEach((child) => void child.kill()));
  await Promise.all(children.map((child) => once(child, "message")));
  const answers = children.map((child) => once(child, "message"));
  for (const child of children) child.send(["c-100", "c-200", "c-300"]);

  const statuses = (await Promise.all(answers)).flat(2).filter(Boolean).sort();
  expect(statuses).toEqual([...Array(9).fill("already_refunded"), ...Array(3).fill("refunded")]);
  expect(
    ledger()
      .map(({ orderId }) => orderId)
      .sort(),
  ).toEqual(["o-1001", "o-2001", "o-3001"]);
});

test("the lock of a dead process lapses", async () => {
  mkdirSync(`${ledgerPath()}.lock`, { recursive: true });
  utimesSync(`${ledgerPath()}.lock`, 0, 0);
  expect((await outputOf(payFor("o-1000"))).status).toBe("refunded");
});

test("a ledger that an editor saved still counts", async () => {
  await payFor("o-1000");
  writeLedger(`\ufeff\r\n${readFileSync(ledgerPath(), "utf8").trim()}`);
  expect((await outputOf(payFor("o-1000"))).status).toBe("already_refunded");
  await payFor("o-1001");
  expect(ledger()).toHaveLength(2);
});

test("a torn line stops all payment, and is left as it is", async () => {
  writeLedger('\n{"key":"a","refundId"');
  expect((await payFor("o-1000")).error).toMatchObject({
    code: "ledger_damaged",
    message: expect.stringContaining("Line 2"),
  });
  expect(readFileSync(ledgerPath(), "utf8")).toBe('\n{"key":"a","refundId"');
});

test("a ledger that cannot be made says how to choose another", async () => {
  vi.stubEnv("PTC_LEDGER", join(folderOf({ file: "" }), "file/ledger.jsonl"));
  expect((await payFor("o-1000")).error.message).toContain("PTC_LEDGER");
});

test("another customer's order is not refunded", async () => {
  expect((await payFor("o-2001")).error.code).toBe("wrong_order");
  expect(ledger()).toEqual([]);
});
