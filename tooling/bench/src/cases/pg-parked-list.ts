import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { parkRuns, slowestPage } from "../postgres/parked.ts";

export default {
  title: "Parked runs: a page",
  store: "postgres",
  needs: "parking",
  seed: parkRuns,
  unit: "ms",
  target: { kind: "at-most", cost: 50 },
  measure: slowestPage("runsPage", [{}, { page: 100 }]),
} satisfies Case<DurableEngine>;
