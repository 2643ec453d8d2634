import type { Case } from "../case.ts";
import { bytesPerRun } from "../postgres/chains.ts";
import type { DurableEngine } from "../postgres/engine.ts";

export default {
  title: "10 writes, stored for a run",
  store: "postgres",
  isCount: true,
  unit: "bytes",
  target: { kind: "at-most", cost: 3800 },
  measure: bytesPerRun,
} satisfies Case<DurableEngine>;
