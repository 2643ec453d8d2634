import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { parkRuns, workerMemory } from "../postgres/parked.ts";

export default {
  title: "Parked runs: worker memory",
  store: "postgres",
  needs: "parking",
  seed: parkRuns,
  isCount: true,
  unit: "MB",
  target: { kind: "scales", from: "pg-worker-memory", atMostTimes: 1.02 },
  measure: workerMemory,
} satisfies Case<DurableEngine>;
