import { fileURLToPath } from "node:url";
import { Child } from "./child.ts";
import type { StoreEnv } from "./store.ts";

const PROGRAM = fileURLToPath(new URL("../bin/ptc-worker.js", import.meta.resolve("@ptc/worker")));

export interface WorkerOptions {
  config: string;
  env: StoreEnv & { CHAOS_LEDGER: string } & Record<string, string>;
  concurrency?: number;
  /** The store's default if left out. */
  leaseMs?: number;
}

/** The worker that users run. */
export function startWorker(name: string, { config, env, concurrency = 64, leaseMs }: WorkerOptions): Child {
  const args = [PROGRAM, "--config", config, "--concurrency", String(concurrency)];
  return new Child(name, args, { ...env, PTC_LEASE_MS: leaseMs?.toString(), PTC_LOG_LEVEL: "warn" });
}
