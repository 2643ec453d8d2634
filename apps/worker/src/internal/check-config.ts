import { type AnyTask, type Config, createRuntime, memoryStore } from "@ptc/core";
import type { Logger } from "pino";
import { dutiesOf } from "../duties.ts";

/** Rejects with what a worker would find wrong, its schedules and notices included, and needs no store. Gives the workflows. */
export async function checkConfig(config: Config, log: Logger): Promise<AnyTask[]> {
  const runtime = createRuntime({ ...config, store: memoryStore() });
  await dutiesOf(config, runtime, log);
  return runtime.workflows();
}
