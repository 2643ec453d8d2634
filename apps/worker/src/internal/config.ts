import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Config, PtcError } from "@ptc/core";
import { createJiti } from "jiti";

const DEFAULT_CONFIG = "ptc.config.ts";

/** Whether the user named a config, or there is one in the current folder. */
export function hasConfig(file: string | undefined): boolean {
  return file !== undefined || Boolean(process.env.PTC_CONFIG) || existsSync(DEFAULT_CONFIG);
}

export async function loadConfig(file = process.env.PTC_CONFIG || DEFAULT_CONFIG): Promise<Config> {
  const path = resolve(file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw invalid(
      `There is no config file at ${path}. Run ptc in a folder with a ptc.config.ts, or name one with --config FILE.`,
    );
  }

  const loaded = await createJiti(path, { interopDefault: false })
    .import<{ default?: Partial<Config> }>(path)
    .catch((error: unknown) => {
      throw invalid(`Cannot load ${path}: ${explain(error)}`);
    });
  if (!Array.isArray(loaded.default?.workflows)) {
    throw invalid(`${path} must end in: export default defineConfig({ workflows: [...] })`);
  }
  return loaded.default as Config;
}

function invalid(message: string): PtcError {
  return new PtcError("invalid_definition", message);
}

/** The message, and the first place in the user's own code that led to it. */
function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "PtcError") return error.message;
  const frame = error.stack?.split("\n").find((line) => /^\s+at /.test(line) && !/node_modules|node:/.test(line));
  return frame ? `${error.message}\n${frame}` : error.message;
}
