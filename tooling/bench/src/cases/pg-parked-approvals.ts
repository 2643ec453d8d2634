import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { parkRuns, slowestPage } from "../postgres/parked.ts";

export default {
  title: "Parked runs: a page of approvals",
  store: "postgres",
  needs: "parking",
  seed: parkRuns,
  unit: "ms",
  target: { kind: "at-most", cost: 50 },
  measure: slowestPage("approvalsPage", [
    {},
    { page: 100 },
    { tenant: "tenant-1" },
    { tenant: "rare" },
    { tenant: "unknown" },
  ]),
} satisfies Case<DurableEngine>;
