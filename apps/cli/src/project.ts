import { existsSync } from "node:fs";
import { type Config, createRuntime, memoryStore, type Observer, type Runtime } from "@ptc/core";
import { hasConfig, loadConfig } from "@ptc/worker/internal/config";
import { embeddedFolder, openStore } from "@ptc/worker/internal/store";
import { type Commands, commandsFor } from "./output/commands.ts";
import { tell } from "./output/streams.ts";
import { printable } from "./output/text.ts";

const DEFAULT_VALUE_BYTES = 32 * 1024 * 1024;

/** The flags that the commands share. */
export interface ProjectOptions {
  config?: string;
  json?: boolean;
}

export interface Project {
  config: Config;
  /** The most characters to read for one value. */
  maxInputLength: number;
  /** Writes a command for the user to paste. */
  command: Commands;
}

export interface OpenProject extends Project {
  runtime: Runtime;
}

/** Stored runs can be read and answered without their code, so most commands do without a config. */
export async function loadProject(options: ProjectOptions, { needsConfig = false } = {}): Promise<Project> {
  const config = needsConfig || hasConfig(options.config) ? await loadConfig(options.config) : { workflows: [] };
  const maxInputLength = config.limits?.valueBytes ?? DEFAULT_VALUE_BYTES;
  return { config, maxInputLength, command: commandsFor(options.config) };
}

/** With no store, so that a wrong name is refused before one is made or locked. */
export function findWorkflow({ config }: Project, name: string) {
  return createRuntime({ ...config, store: memoryStore() }).workflow(name);
}

/**
 * Opens the store for the length of `use`. The embedded one is locked meanwhile, so read input before and print
 * results after: the other end of a pipe may be `ptc` too.
 */
export async function withRuntime<T>(
  project: Project,
  { observer, creates = false }: { observer?: Observer; creates?: boolean },
  use: (project: OpenProject) => Promise<T>,
): Promise<T> {
  const { config } = project;
  const folder = embeddedFolder();
  const isMissing = folder !== undefined && !existsSync(folder);
  if (isMissing) {
    const advice = "Run ptc in the folder where the runs were started, or set DATABASE_URL.";
    tell(printable(creates ? `Creating a store in ${folder}.` : `There is no store in ${folder}. ${advice}`));
  }
  const store = isMissing && !creates ? memoryStore() : await openStore();
  const observers = [...(config.observers ?? []), ...(observer ? [observer] : [])];
  const runtime = createRuntime({ ...config, observers, store });
  try {
    return await use({ ...project, runtime });
  } finally {
    await runtime.close();
  }
}
