import { hash } from "node:crypto";
import { defineConfig, type Graph, type Handle, ToolError, tool, workflow } from "@ptc/core";
import { z } from "zod";
import { ledgerWrite, tellLedger } from "../rig/tools.ts";

const Order = z.object({
  review: z.enum(["none", "approve", "reject", "expire"]),
  isDeclined: z.boolean(),
  papers: z.string(),
});
export type Order = z.infer<typeof Order>;

const EXPIRY_MS = 1000;

/** A large value that shows whether it came back whole. */
export function papersFor(subject: string): string {
  return `${subject}\n${hash("sha256", subject).repeat(100)}`;
}

const reserve = ledgerWrite("reserve", { isKeyed: true, undoes: true });
const charge = ledgerWrite("charge", { reconciles: true, undoes: true });
/** The one write whose doubt PTC cannot settle by itself. */
const notify = ledgerWrite("notify", { idempotent: process.env.CHAOS_SABOTAGE === "true" });
const ship = ledgerWrite("ship", { isKeyed: true });

const clear = tool({
  name: "clear",
  kind: "read",
  input: z.object({ isApproved: z.boolean(), isDeclined: z.boolean(), papers: z.string() }),
  run({ isApproved, isDeclined, papers }, { runId }) {
    if (papers && papers !== papersFor(papers.split("\n")[0] as string)) throw new ToolError("The papers are damaged.");
    if (isDeclined || !isApproved) throw new ToolError("The order is refused.", { code: "refused" });
    return papers && papersFor(`cleared ${runId}`);
  },
});

function ask(g: Graph, id: string, show: Handle<string>, timeoutMs?: number) {
  return g.approval(id, { title: "Ship it?", show, timeoutMs }, { approved: () => true, rejected: () => false });
}

export const order = workflow({ name: "order", input: Order }, (g, { review, isDeclined, papers }) => {
  const reserved = g.call("reserve", reserve, null);
  const charged = g.call("charge", charge, reserved);
  const notified = g.call("notify", notify, charged);
  const isApproved = g.match("review", review, {
    none: () => true,
    approve: () => ask(g, "to-approve", notified),
    reject: () => ask(g, "to-reject", notified),
    expire: () => ask(g, "to-expire", notified, EXPIRY_MS),
  });
  const cleared = g.call("clear", clear, { isApproved, isDeclined, papers }, { after: [notified] });
  return [reserved, charged, notified, g.call("ship", ship, notified, { after: [cleared] })];
});

export default defineConfig({
  workflows: [order],
  // Each run is its own tenant, so the ledger learns who holds it before any write's start is committed.
  async deps({ tenant = "" }) {
    await tellLedger({ op: "note", run: tenant, call: "taken" });
    return {};
  },
});
