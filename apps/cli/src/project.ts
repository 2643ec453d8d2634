import { createRuntime, memoryStore, type Observer, type Runtime } from "@ptc/core";
import { loadConfig } from "@ptc/worker/internal/config";

const DEFAULT_VALUE_BYTES = 32 * 1024 * 1024;

/** The flags that every command takes. */
export interface ProjectOptions {
  config?: string;
}

export interface Project {
  runtime: Runtime;
  /** Whether runs outlive this process. */
  isDurable: boolean;
  /** The most characters to read for one value. */
  maxInputLength: number;
}

/** Opens the user's config and store for the length of `use`. This is the one place that chooses the store. */
export async function withProject<T>(
  options: ProjectOptions & { observer?: Observer },
  use: (project: Project) => Promise<T>,
): Promise<T> {
  const config = await loadConfig(options.config);
  const observers = [...(config.observers ?? []), ...(options.observer ? [options.observer] : [])];
  const runtime = createRuntime({ ...config, observers, store: memoryStore() });
  try {
    return await use({ runtime, isDurable: false, maxInputLength: config.limits?.valueBytes ?? DEFAULT_VALUE_BYTES });
  } finally {
    await runtime.close();
  }
}
