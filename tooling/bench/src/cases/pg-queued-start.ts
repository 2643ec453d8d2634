import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { timeToStart } from "../postgres/queues.ts";

export default {
  title: "Time until a queued run starts",
  store: "postgres",
  needs: "queue",
  unit: "ms",
  target: { kind: "at-most", cost: 15 },
  measure: timeToStart,
} satisfies Case<DurableEngine>;
