import type { Case } from "../case.ts";
import { costPerStep } from "../postgres/chains.ts";
import type { DurableEngine } from "../postgres/engine.ts";

export default {
  title: "10 writes, one run at a time",
  store: "postgres",
  unit: "µs a step",
  target: { kind: "faster", times: 1.5 },
  measure: costPerStep("write", 1),
} satisfies Case<DurableEngine>;
