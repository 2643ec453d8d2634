import type { Case } from "../case.ts";
import { branches } from "../workloads.ts";

// A case of its own because an engine may cost twenty times as much for a branch as for an item of a map.
export default {
  title: "Fan-out of 1,000, as branches",
  store: "memory",
  unit: "µs a node",
  target: { kind: "faster", times: 30 },
  measure: branches(1000),
} satisfies Case;
