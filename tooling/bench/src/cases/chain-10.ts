import type { Case } from "../case.ts";
import { chain } from "../workloads.ts";

export default {
  title: "Chain of 10",
  store: "memory",
  unit: "µs a node",
  target: { kind: "faster", times: 4 },
  measure: chain(10),
} satisfies Case;
