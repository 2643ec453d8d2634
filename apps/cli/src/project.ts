import { existsSync } from "node:fs";
import { type Config, createRuntime, memoryStore, type Observer, type Task } from "@ptc/core";
import { hasConfig, loadConfig } from "@ptc/worker/internal/config";
import { embeddedFolder, openStore } from "@ptc/worker/internal/store";
import { withTelemetry } from "@ptc/worker/internal/telemetry";
import { isRefusal } from "./exit.ts";
import { type Commands, commandsFor } from "./output/commands.ts";
import { tell } from "./output/streams.ts";
import { printable } from "./output/text.ts";
import { type Address, readAddress } from "./remote/address.ts";
import { connect } from "./remote/connect.ts";
import type { Runs } from "./remote/runtime.ts";

const DEFAULT_VALUE_BYTES = 32 * 1024 * 1024;

/** The flags that the commands share. */
export interface ProjectOptions {
  config?: string;
  url?: string;
  json?: boolean;
}

export interface Project {
  config: Config;
  /** The gateway to talk to in place of a store. */
  url?: string;
  /** The most characters to read for one value. */
  maxInputLength: number;
  /** Writes a command for the user to paste. */
  command: Commands;
}

export interface OpenProject extends Project {
  runtime: Runs;
  /** A gateway answers, and its workers drive the runs. */
  isRemote: boolean;
}

/** Stored runs can be read and answered without their code, so most commands do without a config. */
export async function loadProject(options: ProjectOptions, { needsConfig = false } = {}): Promise<Project> {
  const loads = needsConfig || (options.url === undefined && hasConfig(options.config));
  const config = loads ? await loadConfig(options.config) : { workflows: [] };
  const maxInputLength = config.limits?.valueBytes ?? DEFAULT_VALUE_BYTES;
  return { config, url: options.url, maxInputLength, command: commandsFor(options) };
}

/** For a command that runs the workflow's code, unless a gateway does. */
export async function loadProjectToDrive(options: ProjectOptions, needsCode = true): Promise<Project> {
  const project = await loadProject(options, { needsConfig: needsCode && options.url === undefined });
  return options.url === undefined ? { ...project, config: await withTelemetry(project.config) } : project;
}

/** With no store, so that a wrong name is refused before one is made or locked. */
export async function findWorkflow({ config, url }: Project, name: string): Promise<Task<unknown, unknown>> {
  if (url !== undefined) return (await connect({ url })).workflow(name);
  return createRuntime({ ...config, store: memoryStore() }).workflow(name);
}

interface Opening {
  observer?: Observer;
  creates?: boolean;
  /** False for a command that a new release runs against the database of the one that is still deployed. */
  upgrade?: boolean;
}

/**
 * Opens the store for the length of `use`. The embedded one is locked meanwhile, so read input before and print
 * results after: the other end of a pipe may be `ptc` too.
 */
export async function withRuntime<T>(
  project: Project,
  opening: Opening,
  use: (project: OpenProject) => Promise<T>,
): Promise<T> {
  const { url } = project;
  const open = url === undefined ? await openHere(project, opening) : await openGateway({ url }, opening);
  try {
    return await use({ ...project, ...open });
  } finally {
    await open.runtime.close();
  }
}

async function openHere({ config }: Project, opening: Opening) {
  const { observer, creates = false } = opening;
  const folder = embeddedFolder();
  const isMissing = folder !== undefined && !existsSync(folder);
  if (isMissing) {
    const advice = "Run ptc in the folder where the runs were started, or set DATABASE_URL.";
    tell(printable(creates ? `Creating a store in ${folder}.` : `There is no store in ${folder}. ${advice}`));
  }
  try {
    const store = isMissing && !creates ? memoryStore() : await openStore(opening);
    const observers = [...(config.observers ?? []), ...(observer ? [observer] : [])];
    return { runtime: createRuntime({ ...config, observers, store }), isRemote: false };
  } catch (error) {
    const server = folder && isRefusal(error) && error.code === "store_locked" && readAddress(folder);
    if (!server) throw error;
    if (observer) tell(printable(`This goes to ptc serve at ${server.url}, which runs the code that it started with.`));
    return openGateway(server, opening);
  }
}

async function openGateway(address: Address, { observer }: Opening) {
  const { remoteRuns } = await import("./remote/runtime.ts");
  return { runtime: remoteRuns(await connect(address), observer), isRemote: true };
}
