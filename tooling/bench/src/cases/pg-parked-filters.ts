import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { parkRuns, slowestPage } from "../postgres/parked.ts";

export default {
  title: "Parked runs: a filtered page",
  store: "postgres",
  needs: "parking",
  seed: parkRuns,
  unit: "ms",
  target: { kind: "at-most", cost: 50 },
  measure: slowestPage("runsPage", [
    { status: "waiting" },
    { status: "waiting", page: 100 },
    { status: "failed" },
    { workflow: "parked-a" },
    { tenant: "tenant-1" },
    { tenant: "rare" },
    { workflow: "parked-b", status: "waiting", tenant: "rare" },
    // Each of the two matches many runs, and no run matches both.
    { workflow: "parked-a", tenant: "tenant-1" },
  ]),
} satisfies Case<DurableEngine>;
