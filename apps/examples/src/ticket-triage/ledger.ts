import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ToolError, tool } from "@ptc/core";
import { lock } from "proper-lockfile";
import { z } from "zod";
import { orderById } from "./customers.ts";
import { reference } from "./reference.ts";
import { Receipt } from "./ticket.ts";

/** Also checks an approver's edit, before the answer is accepted. */
export const RefundAmount = z
  .object({ orderId: z.string(), usd: z.number().positive().multipleOf(0.01) })
  .superRefine(({ orderId, usd }, context) => {
    const order = orderById(orderId);
    if (!order) context.addIssue({ code: "custom", path: ["orderId"], message: "There is no such order" });
    else if (usd > order.totalUsd) {
      context.addIssue({ code: "custom", path: ["usd"], message: `At most the order's total, ${order.totalUsd}` });
    }
  });

const Entry = z.object({
  key: z.string(),
  refundId: z.string(),
  customerId: z.string(),
  orderId: z.string(),
  usd: z.number(),
  at: z.string(),
});
type Entry = z.output<typeof Entry>;

export const createRefund = tool({
  name: "create_refund",
  description: "Records a refund in the ledger, once for each order.",
  kind: "write",
  idempotent: true,
  input: z.object({ customerId: z.string(), refund: RefundAmount }),
  output: Receipt,
  // Runs of one process queue here, so that only processes contend for the lock.
  limits: { concurrency: 1 },

  run({ customerId, refund }, { idempotencyKey: key, signal }) {
    if (orderById(refund.orderId)?.customerId !== customerId) {
      throw new ToolError(`The order ${refund.orderId} does not belong to ${customerId}.`, { code: "wrong_order" });
    }
    return withLedger((entries, append) => {
      const earlier = entries.find(({ orderId }) => orderId === refund.orderId);
      if (earlier) return receipt(earlier, key);
      // An attempt that timed out while it waited for the lock must not land after `reconcile` has looked.
      signal.throwIfAborted();
      const entry = { key, refundId: reference("r", key), customerId, ...refund, at: new Date().toISOString() };
      append(entry);
      return receipt(entry, key);
    });
  },

  reconcile: (_, { idempotencyKey: key }) =>
    withLedger((entries) => {
      const entry = entries.find((candidate) => candidate.key === key);
      return entry ? { done: true, output: receipt(entry, key) } : { done: false };
    }),
});

export function ledgerPath(): string {
  return resolve(process.env.PTC_LEDGER || ".ptc/ledger.jsonl");
}

/** A repeat of the call that paid gets the same answer again. Any other call is told that it came second. */
function receipt({ key, refundId, orderId, usd }: Entry, callerKey: string) {
  return { status: key === callerKey ? "refunded" : "already_refunded", refundId, orderId, usd } as const;
}

/** `use` is synchronous, so the lock is held for a moment only. That of a killed process lapses after five seconds. */
async function withLedger<T>(use: (entries: Entry[], append: (entry: Entry) => void) => T): Promise<T> {
  const path = ledgerPath();
  const release = await lockLedger(path);
  try {
    const text = existsSync(path) ? readFileSync(path, "utf8") : "";
    const gap = text === "" || text.endsWith("\n") ? "" : "\n";
    return use(parseLedger(text, path), (entry) =>
      appendFileSync(path, `${gap}${JSON.stringify(entry)}\n`, { flush: true }),
    );
  } finally {
    await release();
  }
}

async function lockLedger(path: string) {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return await lock(path, {
      realpath: false,
      stale: 5000,
      retries: { retries: 80, minTimeout: 10, maxTimeout: 100 },
    });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new ToolError(`Cannot open the ledger ${path}: ${message}. PTC_LEDGER sets another file.`, {
      code: "ledger_unavailable",
      retry: code === "ELOCKED",
    });
  }
}

/** A line that cannot be read may be a refund, so nothing is paid until somebody has looked at it. */
function parseLedger(text: string, path: string): Entry[] {
  return text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() ? Entry.parse(JSON.parse(line.trim())) : [];
    } catch {
      throw new ToolError(`Line ${index + 1} of ${path} is not a refund. Repair or remove that line.`, {
        code: "ledger_damaged",
      });
    }
  });
}
