import type { Run, Runtime } from "@ptc/core";
import { Gauge, type Registry } from "prom-client";

const STATUSES: Run["status"][] = ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"];
/** A count reads an index entry for each run, and a scrape must stay cheap. */
const MOST_COUNTED = 1_000_000;

export function countStoredRuns(runtime: Runtime, registry: Registry): void {
  // While the database is away these have no value, and the other metrics are still served.
  const count = (status: Run["status"]) => runtime.count({ status, limit: MOST_COUNTED }).catch(() => Number.NaN);
  new Gauge({
    name: "ptc_runs",
    help: `Stored runs by status, counted up to ${MOST_COUNTED}.`,
    labelNames: ["status"],
    registers: [registry],
    async collect() {
      await Promise.all(STATUSES.map(async (status) => this.set({ status }, await count(status))));
    },
  });
  new Gauge({
    name: "ptc_backlog",
    help: "Runs that are due, and that no worker has taken yet.",
    registers: [registry],
    async collect() {
      this.set(await count("queued"));
    },
  });
}
