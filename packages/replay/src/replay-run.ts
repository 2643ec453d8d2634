import { isDeepStrictEqual } from "node:util";
import { PtcError } from "@ptc/core";
import type { createRehearsal } from "@ptc/core/internal";
import { Comparison } from "./comparison.ts";
import { shorten } from "./contrast.ts";
import { consequenceOf, type Divergence, firstDivergence } from "./divergence.ts";
import { type Tokens, tokensOf, type WriteChange, writeChanges } from "./effects.ts";
import type { RunHistory } from "./export-file.ts";
import { type Live, Playback } from "./playback.ts";

/** What is kept of one replay. Its paths have `*` for an index. */
export interface RunResult {
  id: string;
  workflow: string;
  isUnfinished: boolean;
  divergence?: Divergence & { consequence: string };
  writes: WriteChange[];
  tokens?: Tokens;
  liveCalls: number;
  notices: string[];
}

export async function replayRun(
  rehearsal: ReturnType<typeof createRehearsal>,
  history: RunHistory,
  live: Live,
): Promise<RunResult> {
  const { id, workflow } = history;
  try {
    const playback = new Playback(history, live);
    await rehearsal.play(playback);
    return resultOf(playback);
  } catch (thrown) {
    return { id, workflow, isUnfinished: false, divergence: refusal(thrown), writes: [], liveCalls: 0, notices: [] };
  }
}

function resultOf(playback: Playback): RunResult {
  const { id, workflow } = playback.run;
  const comparison = new Comparison(playback);
  const found = firstDivergence(comparison);
  const named = <T extends { path: string }>(it: T) => ({ ...it, path: playback.patternOf(it.path) });
  return {
    id,
    workflow,
    isUnfinished: !playback.was.hasEnded,
    divergence: found && { ...named(found), consequence: consequenceOf(comparison, found) },
    writes: found ? writeChanges(comparison).map(named) : [],
    tokens: tokensOf(comparison),
    liveCalls: [...playback.livePaths].filter((path) => playback.now.traces.get(path)?.hasAttempted).length,
    notices: noticesOf(playback),
  };
}

function refusal(thrown: unknown): RunResult["divergence"] {
  const isKnown = thrown instanceof PtcError;
  const change = shorten(isKnown ? thrown.message : `Its history cannot be read: ${thrown}`, 300);
  return { kind: "refused", path: "", change, shape: isKnown ? thrown.code : "", consequence: "cannot be replayed" };
}

/** Where history was believed although today's code is not quite the same. */
function noticesOf(playback: Playback): string[] {
  const notices = playback.variedPaths.map(
    (path) => `\`${playback.patternOf(path)}\` depends on time or chance, so its recorded result was used`,
  );
  for (const { question, answer } of playback.asked) {
    const { prompt } = playback.now.traces.get(question.path) ?? {};
    if (answer?.trace.by !== "model" || isDeepStrictEqual(prompt, answer.trace.prompt)) continue;
    const path = playback.patternOf(question.path);
    notices.push(`\`${path}\` has another prompt, but its recorded answer was used. Run models live to try the prompt`);
  }
  return [...new Set(notices)];
}
