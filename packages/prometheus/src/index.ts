import type { Runtime } from "@ptc/core";
import { Registry } from "prom-client";
import { observeNodes } from "./nodes.ts";
import { countStoredRuns } from "./stored-runs.ts";

/**
 * Node times and tokens are those of the runs that this process drives from now on. Runs and the backlog are counted
 * in the store, so every process gives the same.
 *
 * @example
 * const metrics = prometheusMetrics(runtime);
 * app.get("/metrics", async (c) => c.text(await metrics.metrics()));
 */
export function prometheusMetrics(runtime: Runtime, registry: Registry = new Registry()): Registry {
  countStoredRuns(runtime, registry);
  runtime.observe(observeNodes(registry));
  return registry;
}
