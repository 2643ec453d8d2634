import type { Case } from "../case.ts";
import { fanOut } from "../workloads.ts";

export default {
  title: "Fan-out of 10,000, as a map",
  store: "memory",
  unit: "µs a node",
  target: { kind: "scales", from: "fan-out-1000", atMostTimes: 2 },
  measure: fanOut(10_000),
} satisfies Case;
