import { isDeepStrictEqual } from "node:util";
import type { Run } from "@ptc/core";
import { type Entry, effectsOf } from "../rig/ledger.ts";
import type { Order } from "./orders.config.ts";

/** An answer that a worker has had for a whole lease, with the database up, should have been committed. */
const COMMIT_GRACE_MS = 5000;

const UNTIL_DOUBT = ["reserve", "charge", "notify"];
const SHIPPED = [...UNTIL_DOUBT, "ship"];
const UNDONE = [...UNTIL_DOUBT, "undo charge", "undo reserve"];

export interface Evidence {
  /** Those that PTC accepted. */
  orders: Map<string, Order>;
  /** What PTC says of them: all that the judge takes from it. */
  runs: Map<string, Run>;
  entries: Entry[];
  hits: { worker: string; at: number }[];
  outages: { from: number; to: number }[];
}

export interface Finding {
  rule:
    | "lost"
    | "doubled"
    | "stranded"
    | "false doubt"
    | "wrong outcome"
    | "wrong input"
    | "worker died"
    | "went back"
    | "left behind";
  subject: string;
  detail: string;
}

type Breach = [rule: Finding["rule"], detail: string] | undefined;

export function judge(evidence: Evidence): Finding[] {
  const entriesByRun = Map.groupBy(evidence.entries, ({ run }) => run);
  return [...evidence.orders].flatMap(([id, order]) => {
    const entries = entriesByRun.get(id) ?? [];
    const run = evidence.runs.get(id);
    const breach = doubling(entries) ?? misfeeding(entries) ?? ending(order, run, entries, evidence);
    return breach ? [{ rule: breach[0], subject: id, detail: breach[1] }] : [];
  });
}

function doubling(entries: Entry[]): Breach {
  const doubled = effectsOf(entries).find((effect, index, all) => all.indexOf(effect) < index);
  return doubled ? ["doubled", `"${doubled}" took effect more than once`] : undefined;
}

/** Each write is given the receipt of the one before it, and each undo that of its write. */
function misfeeding(entries: Entry[]): Breach {
  const due = ({ op, call }: Entry) => receiptOf(op === "undo" ? call : SHIPPED[SHIPPED.indexOf(call) - 1], entries);
  const wrong = entries.find((entry) => /write|undo/.test(entry.op) && entry.input !== (due(entry) ?? null));
  return wrong && ["wrong input", `the ${wrong.op} "${wrong.call}" got ${wrong.input}, not ${due(wrong)}`];
}

function ending(order: Order, run: Run | undefined, entries: Entry[], evidence: Evidence): Breach {
  if (!run) return ["lost", "it was accepted, and is not in the store"];
  const { status, output, error } = run;
  if (["queued", "running", "waiting"].includes(status)) return ["stranded", `it is still ${status}`];
  if (status === "blocked") {
    if (error?.code !== "in_doubt" || error.path !== "notify") return ["false doubt", `${error?.message}`];
    if (!wasHitInFlight(entries, evidence)) return ["false doubt", "no process was hit with its write in flight"];
  }

  const effects = effectsOf(entries);
  const isDue = !order.isDeclined && ["none", "approve"].includes(order.review);
  const receipts = SHIPPED.map((call) => receiptOf(call, entries));
  const isRight =
    status === "blocked"
      ? isDeepStrictEqual(effects, UNTIL_DOUBT.slice(0, Math.max(2, effects.length)))
      : isDue
        ? isDeepStrictEqual([status, effects, output], ["succeeded", SHIPPED, receipts])
        : isDeepStrictEqual([status, effects, error?.code], ["failed", UNDONE, "refused"]);
  if (isRight) return undefined;
  return [
    "wrong outcome",
    `${JSON.stringify({ ...order, papers: undefined })} is ${status} (${error?.message ?? output}) after: ${effects}`,
  ];
}

/** A write is in flight from the commit of its start, which the ledger does not see, to that of its result. */
function wasHitInFlight(entries: Entry[], { hits, outages }: Evidence): boolean {
  const attempt = entries.find(({ call }) => call === "notify");
  return hits.some(({ worker, at }) => {
    const before = entries.filter((entry) => entry.at <= at);
    const last = before.findLast((entry) => entry.worker === worker);
    if (!last || !receiptOf("charge", before) || (attempt && attempt.worker !== worker)) return false;
    const answeredAt = last.answeredAt ?? at;
    const awayMs = outages.map(({ from, to }) => Math.max(0, Math.min(to, at) - Math.max(from, answeredAt)));
    return at - answeredAt - awayMs.reduce((sum, ms) => sum + ms, 0) <= COMMIT_GRACE_MS;
  });
}

function receiptOf(call: string | undefined, entries: Entry[]): string | undefined {
  return entries.find((entry) => entry.op === "write" && entry.call === call && entry.tookEffect)?.receipt;
}
