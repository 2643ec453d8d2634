import type { Case } from "../case.ts";
import { chain } from "../workloads.ts";

export default {
  title: "Chain of 1,000",
  store: "memory",
  unit: "µs a node",
  target: { kind: "faster", times: 15 },
  measure: chain(1000),
} satisfies Case;
