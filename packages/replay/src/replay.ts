import { type Config, PtcError } from "@ptc/core";
import { createRehearsal } from "@ptc/core/internal";
import { pMapIterable } from "p-map";
import type { RunHistory } from "./export-file.ts";
import { replayRun } from "./replay-run.ts";
import { type Report, Tally } from "./report/report.ts";

export interface ReplayOptions {
  /** Reads call their real services. */
  liveReads?: boolean;
  /** Models are asked anew, with today's prompts. */
  liveModels?: boolean;
  /** A key of the config's `models`, to be asked live in place of each task's own. */
  model?: string;
  /** Limits what is live to calls of these tasks, or at or under nodes with these ids. */
  only?: readonly string[];
  /** How many runs are replayed at once: 8. */
  concurrency?: number;
  /** Told of each run, in the order of `history`. */
  onRun?(run: { id: string; diverged: boolean }): void;
}

/**
 * Runs recorded runs against the config's code. No write runs, no observer is told and nothing is stored.
 *
 * @example
 * const report = await replay(config, readHistory(runtime, { workflow: "triage" }));
 * console.log(reportToText(report));
 */
export async function replay(
  config: Config,
  history: Iterable<RunHistory> | AsyncIterable<RunHistory>,
  options: ReplayOptions = {},
): Promise<Report> {
  const { liveReads, liveModels, model, only, concurrency = 8, onRun } = options;
  const live = { reads: liveReads, models: liveModels || model !== undefined, only };
  if (only && !live.reads && !live.models) {
    throw new PtcError("invalid_input", '"only" limits what runs live, but neither reads nor models do.');
  }
  const rehearsal = createRehearsal(live.models ? { ...config, models: modelsFor(config, model) } : config);
  const tally = new Tally();
  for await (const result of pMapIterable(history, (run) => replayRun(rehearsal, run, live), { concurrency })) {
    tally.add(result);
    onRun?.({ id: result.id, diverged: result.divergence !== undefined });
  }
  return tally.report();
}

function modelsFor({ models = {} }: Config, key: string | undefined): Config["models"] {
  const keys = Object.keys(models);
  if (keys.length === 0) throw new PtcError("no_model", 'Models cannot run live: the config has no "models".');
  if (key === undefined) return models;
  const chosen = keys.includes(key) && models[key];
  if (!chosen) {
    throw new PtcError("no_model", `The config has no model ${JSON.stringify(key)}. It has: ${keys.join(", ")}.`);
  }
  return Object.fromEntries(["default", ...keys].map((name) => [name, chosen]));
}
