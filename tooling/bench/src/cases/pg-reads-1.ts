import type { Case } from "../case.ts";
import { costPerStep } from "../postgres/chains.ts";
import type { DurableEngine } from "../postgres/engine.ts";

export default {
  title: "10 reads, one run at a time",
  store: "postgres",
  peersAsIn: "pg-writes-1",
  unit: "µs a step",
  target: { kind: "faster", times: 6 },
  measure: costPerStep("read", 1),
} satisfies Case<DurableEngine>;
