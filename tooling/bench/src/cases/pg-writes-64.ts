import type { Case } from "../case.ts";
import { costPerStep } from "../postgres/chains.ts";
import type { DurableEngine } from "../postgres/engine.ts";

export default {
  title: "10 writes, 64 runs at once",
  store: "postgres",
  unit: "µs a step",
  target: { kind: "faster", times: 6 },
  measure: costPerStep("write", 64),
} satisfies Case<DurableEngine>;
