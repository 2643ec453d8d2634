import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { workerMemory } from "../postgres/parked.ts";

export default {
  title: "Worker memory, no parked runs",
  store: "postgres",
  needs: "parking",
  isCount: true,
  unit: "MB",
  target: { kind: "none" },
  measure: workerMemory,
} satisfies Case<DurableEngine>;
