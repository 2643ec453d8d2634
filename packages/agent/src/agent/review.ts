import { type ModelResponse, type ModelToolCall, PtcError, validate } from "@ptc/core";
import { answerAgain, readAnswer } from "../shared/answer.ts";
import { listed } from "../shared/text.ts";
import type { Setting } from "./setting.ts";
import * as say from "./wording.ts";

/** What a turn is held against. */
export interface Situation {
  /** The tools that the model was told of, and those of them that it may call now. */
  offered: string[];
  candidates: string[] | undefined;
  /** The tools whose results it has had. */
  succeeded: ReadonlySet<string>;
  /** The calls that it may read on in. */
  readable: { has(id: number): boolean };
  isOwedResults: boolean;
  /** For this request, this one included. */
  turns: number;
  repairs: number;
}

export type Ruling = { refusal: string } | { id: number; page: number } | { mayReuse: boolean };

export type Review =
  | { type: "calls"; rulings: Ruling[]; isMistake: boolean; pendingAfterMs?: number; hasAfterCall: boolean }
  | { type: "again"; note: string; isMistake: boolean }
  | { type: "answer"; value: unknown; chat?: { channel: string; timeoutMs?: number; reply?: string } };

/**
 * Decides what comes of a turn. It runs in a step and fails there, so that a deploy changes no past decision, and a
 * run that reached a limit can be retried with a higher one.
 */
export async function review(setting: Setting, response: ModelResponse, now: Situation): Promise<Review> {
  const result = await (response.toolCalls.length > 0 ? reviewCalls : reviewAnswer)(setting, response, now);
  if (result.type === "answer" || now.turns < setting.maxTurns) return result;
  const message = `"${setting.spec.name}" had no answer after ${now.turns} turns. Raise maxTurns, or ask for less.`;
  throw new PtcError("max_turns", message);
}

async function reviewCalls(setting: Setting, { toolCalls }: ModelResponse, now: Situation): Promise<Review> {
  const rulings = await Promise.all(toolCalls.map((call) => rule(setting, call, now)));
  const mistake = rulings.find((ruling) => "refusal" in ruling);
  if (mistake) demandRepair(setting, now, "invalid_call", mistake.refusal);
  const { pendingAfterMs, afterCall } = setting.spec;
  const isMistake = mistake !== undefined;
  const hasAfterCall = afterCall !== undefined;
  return { type: "calls", rulings, isMistake, hasAfterCall, ...(pendingAfterMs !== undefined && { pendingAfterMs }) };
}

async function rule(setting: Setting, call: ModelToolCall, now: Situation): Promise<Ruling> {
  const { name, problem } = call;
  if (name === say.READ_RESULT) {
    const { id, page } = (call.input ?? {}) as { id: number; page?: number };
    const fits = now.readable.has(id) && Number.isInteger(page ?? 1) && (page ?? 1) >= 1;
    return fits ? { id, page: page ?? 1 } : { refusal: say.badArguments(name, say.NO_SUCH_RESULT) };
  }
  const known = now.offered.filter((tool) => setting.offered.includes(tool));
  if (!known.includes(name)) return { refusal: say.unknownTool(name, now.candidates ?? known) };
  if (now.candidates && !now.candidates.includes(name)) return { refusal: say.notACandidate(name, now.candidates) };
  const missing = setting.order.get(name)?.filter((earlier) => !now.succeeded.has(earlier));
  if (missing?.length) return { refusal: say.outOfOrder(name, missing) };
  if (problem !== undefined) return { refusal: say.badArguments(name, problem) };
  const checked = await validate(setting.toolbox.get(name).task, call.input);
  if (!checked.ok) return { refusal: say.badArguments(name, checked.problems) };
  return { mayReuse: !setting.spec.volatile?.includes(name) };
}

async function reviewAnswer(setting: Setting, response: ModelResponse, now: Situation): Promise<Review> {
  const { required = [], output, chat } = setting.spec;
  if (now.isOwedResults) return { type: "again", note: say.RESULTS_ARRIVED, isMistake: false };
  const missing = required.filter((name) => !now.succeeded.has(name));
  if (missing.length > 0) {
    demandRepair(setting, now, "missing_step", `It answered without a result of: ${listed(missing)}.`);
    return { type: "again", note: say.requiredSteps(missing), isMistake: true };
  }
  const answer = await readAnswer(response, output);
  if ("problem" in answer) {
    demandRepair(setting, now, "invalid_output", answer.problem);
    return { type: "again", note: answerAgain(answer.problem), isMistake: true };
  }
  if (!chat) return { type: "answer", ...answer };
  const { channel = "user", timeoutMs, reply } = chat;
  return { type: "answer", ...answer, chat: { channel, timeoutMs, reply: reply?.name } };
}

function demandRepair({ spec, maxRepairs }: Setting, { repairs }: Situation, code: string, mistake: string): void {
  if (repairs < maxRepairs) return;
  throw new PtcError(
    code,
    `The model of "${spec.name}" has used up its repairs (maxRepairs is ${maxRepairs}). ${mistake}`,
  );
}
