import type { Case } from "../case.ts";
import { fanOut } from "../workloads.ts";

export default {
  title: "Fan-out of 1,000, as a map",
  store: "memory",
  unit: "µs a node",
  target: { kind: "faster", times: 30 },
  measure: fanOut(1000),
} satisfies Case;
