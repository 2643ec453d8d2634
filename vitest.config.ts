import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    // Generous on purpose: a timeout here catches a hang, and speed is the benchmarks' business.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // One more than the cores, since many tests wait for leases and servers.
    maxWorkers: availableParallelism() + 1,
  },
});
