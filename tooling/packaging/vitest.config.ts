import { defineConfig } from "vitest/config";

// Apart from `npm test`, since these install from the registry.
export default defineConfig({
  test: { include: ["test/*.install.ts"], globalSetup: "test/pack.ts", testTimeout: 900_000, hookTimeout: 300_000 },
});
