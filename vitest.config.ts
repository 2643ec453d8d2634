import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    // Generous on purpose: a timeout here catches a hang, and speed is the benchmarks' business.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
  },
});
