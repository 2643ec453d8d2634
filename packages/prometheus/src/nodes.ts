import type { ModelUsage, Observer } from "@ptc/core";
import { Counter, Histogram, type Registry } from "prom-client";

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

/** Labels name tasks and never paths, which hold indexes and so are without number. */
export function observeNodes(registry: Registry): Observer {
  const registers = [registry];
  const duration = new Histogram({
    name: "ptc_node_duration_seconds",
    help: "From a node's start to its end, retries included. A node that was parked in between is left out.",
    labelNames: ["workflow", "kind", "task", "status"],
    buckets: SECONDS,
    registers,
  });
  const tokens = new Counter({
    name: "ptc_tokens_total",
    help: "Tokens of model calls, failed attempts included.",
    labelNames: ["workflow", "direction"],
    registers,
  });
  const ended = new Counter({
    name: "ptc_runs_ended_total",
    help: "Runs that ended in this process.",
    labelNames: ["workflow", "status"],
    registers,
  });
  // Held weakly, since a run that is taken over ends here without an event.
  const open = new WeakMap<object, Map<string | undefined, { at: number; kind: string; task: string }>>();

  return {
    onEvent(event, run) {
      const { workflow } = run;
      const usage = event.usage as ModelUsage | undefined;
      if (usage) {
        tokens.inc({ workflow, direction: "input" }, usage.inputTokens);
        tokens.inc({ workflow, direction: "output" }, usage.outputTokens);
      }
      const [subject, status = ""] = event.type.split(".");
      if (event.type === "node.started") {
        const nodes = open.get(run) ?? new Map();
        open.set(run, nodes.set(event.path, { at: event.at, kind: event.kind ?? "", task: event.task ?? "" }));
      }
      if (status !== "succeeded" && status !== "failed" && status !== "cancelled") return;
      if (subject === "run") ended.inc({ workflow, status });
      const start = subject === "node" && open.get(run)?.get(event.path);
      if (!start) return;
      open.get(run)?.delete(event.path);
      duration.observe({ workflow, kind: start.kind, task: start.task, status }, (event.at - start.at) / 1000);
    },
  };
}
