import type { Case } from "../case.ts";
import { costPerStep } from "../postgres/chains.ts";
import type { DurableEngine } from "../postgres/engine.ts";

export default {
  title: "10 reads, 64 runs at once",
  store: "postgres",
  peersAsIn: "pg-writes-64",
  unit: "µs a step",
  target: { kind: "faster", times: 12 },
  measure: costPerStep("read", 64),
} satisfies Case<DurableEngine>;
