import type { Case } from "../case.ts";
import type { DurableEngine } from "../postgres/engine.ts";
import { costPerQueuedStep } from "../postgres/queues.ts";

export default {
  title: "10 writes, queued for a worker",
  store: "postgres",
  needs: "queue",
  unit: "µs a step",
  target: { kind: "faster", times: 4 },
  measure: costPerQueuedStep,
} satisfies Case<DurableEngine>;
