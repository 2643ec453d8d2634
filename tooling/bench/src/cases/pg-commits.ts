import type { Case } from "../case.ts";
import { commitsPerRun } from "../postgres/chains.ts";
import type { DurableEngine } from "../postgres/engine.ts";

export default {
  title: "10 writes, commits of a lone run",
  store: "postgres",
  isCount: true,
  unit: "commits",
  target: { kind: "at-most", cost: 12 },
  measure: commitsPerRun,
} satisfies Case<DurableEngine>;
