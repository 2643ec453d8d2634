import type { Case } from "../case.ts";

export default {
  title: "Import, zod aside",
  store: "memory",
  unit: "ms",
  target: { kind: "at-most", cost: 25 },
  async measure(engine) {
    const startedAt = performance.now();
    await engine.load();
    return performance.now() - startedAt;
  },
} satisfies Case;
