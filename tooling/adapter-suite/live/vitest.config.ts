import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["live/*.live.ts"], testTimeout: 180_000, hookTimeout: 180_000, reporters: ["verbose"] },
});
