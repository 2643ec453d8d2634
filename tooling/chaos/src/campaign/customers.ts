import { setTimeout as sleep } from "node:timers/promises";
import { PtcError, type Run, type Runtime } from "@ptc/core";
import pMap from "p-map";
import type { Ledger } from "../rig/ledger.ts";
import { until } from "../rig/until.ts";
import { type Order, order } from "./orders.config.ts";

const AT_ONCE = { concurrency: 8 };
/** With no request to the ledger for this long, the runs that are left are stranded. */
const SILENCE_MS = 45_000;

/** Everyone who uses PTC from outside: they place orders, answer approvals and settle doubts. */
export class Customers {
  readonly accepted = new Map<string, Order>();
  private readonly client: Runtime;
  private readonly ledger: Ledger;

  constructor(client: Runtime, ledger: Ledger) {
    this.client = client;
    this.ledger = ledger;
  }

  async place(orders: [string, Order][]): Promise<void> {
    const placeOne = async ([id, input]: [string, Order]) => {
      await until(`${id} is accepted`, () => this.client.start(order, input, { id, tenant: id }), 200);
      this.accepted.set(id, input);
    };
    await pMap(orders, placeOne, AT_ONCE);
  }

  /** Leaves alone those that are to expire. */
  async answerApprovals(): Promise<void> {
    try {
      const open = (await this.client.approvals({ limit: 1000 })).filter(({ path }) => path !== "to-expire");
      await pMap(open, ({ id, path }) => this.client.answer(id, { approved: path === "to-approve" }), AT_ONCE);
    } catch (thrown) {
      // An answer whose reply was lost to an outage may still land just before its repeat.
      if (!(thrown instanceof PtcError && ["store_unavailable", "already_decided"].includes(thrown.code))) throw thrown;
    }
  }

  async settle(blocked: Run[]): Promise<void> {
    for (const { id } of blocked) {
      const output = this.ledger.reconcile({ run: id, call: "notify", attempt: 1 });
      await this.client.settle(id, "notify", output ? { done: true, output } : { done: false });
    }
  }

  /** All runs, once none is left that could go on by itself. */
  async runsAtRest(): Promise<Map<string, Run>> {
    for (const since = Date.now(); ; await sleep(500)) {
      const runs = await until("the runs can be listed", () => this.listAll());
      const isAtRest = runs.every(({ status, endedAt }) => endedAt !== undefined || status === "blocked");
      const silentMs = Date.now() - Math.max(since, this.ledger.entries.at(-1)?.at ?? 0);
      if (isAtRest || silentMs > SILENCE_MS) return new Map(runs.map((run) => [run.id, run]));
    }
  }

  private async listAll(cursor?: string): Promise<Run[]> {
    const page = await this.client.list({ limit: 1000, cursor });
    return page.cursor ? [...page.runs, ...(await this.listAll(page.cursor))] : page.runs;
  }
}
