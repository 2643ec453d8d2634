import type { ModelTool } from "@ptc/core";
import { listed, textOf } from "../shared/text.ts";
import type { Tool } from "../shared/toolbox.ts";

// All that an agent says to its model. It is only ever written inside a step, so it may change between releases.

export const READ_RESULT = "read_result";

export const readResultTool: ModelTool = {
  name: READ_RESULT,
  description: "Reads on in a result that was marked as long or pending.",
  inputSchema: {
    type: "object",
    properties: { id: { type: "integer" }, page: { type: "integer" } },
    required: ["id", "page"],
    additionalProperties: false,
  },
};

export function offerOf({ name, description, inputSchema }: Tool, earlier: readonly string[] = []): ModelTool {
  const rule = earlier.length > 0 && `Call it only once you have a result of: ${listed(earlier)}.`;
  const text = [description, rule].filter(Boolean).join(" ");
  return { name, ...(text && { description: text }), inputSchema };
}

export const requiredSteps = (names: readonly string[]) => `Before you answer, you need a result of: ${listed(names)}.`;

export const unknownTool = (name: string, known: string[]) =>
  `There is no tool "${name}". The tools are: ${listed(known)}.`;

export const notACandidate = (name: string, candidates: string[]) =>
  `"${name}" cannot be called now. The tools for this turn are: ${listed(candidates)}.`;

export const outOfOrder = (name: string, missing: string[]) =>
  `"${name}" was not called. You first need a result of: ${listed(missing)}.`;

export const badArguments = (name: string, problems: string) =>
  `"${name}" was not called, as its arguments are invalid. ${problems}`;

export const NO_SUCH_RESULT = "It needs the id of a long or pending result, and a page from 1.";

export const REUSED = "[You asked this before and nothing has been written since, so this is the earlier result.]";

export const RESULTS_ARRIVED = "Results that were pending have arrived. Go on with them.";

export function narrowed(candidates: string[] | undefined): string {
  if (!candidates) return "You may call all tools again.";
  return candidates.length > 0 ? `For now, call no tool but: ${listed(candidates)}.` : "For now, call no tool.";
}

export function pending(id: number, chunks: string | undefined): string {
  const note = `[Result ${id} is pending. Go on with what you have, and it will follow. ${READ_RESULT} waits for it.]`;
  return chunks === undefined ? note : `${note}\nSo far: ${chunks}`;
}

export function pageNote(id: number, page: number, pages: number): string {
  const more = page < pages ? ` For more, call ${READ_RESULT} with ${textOf({ id, page: page + 1 })}.` : "";
  return `[Page ${page} of ${pages} of result ${id}.${more}]`;
}

export const noSuchPage = (id: number, pages: number) => `Result ${id} ends at page ${pages}.`;

export function decided({ title, status, note }: { title: string; status: string; note?: string }): string {
  const outcome = status === "expired" ? "Nobody answered in time" : `They ${status} it`;
  return `A person was asked: "${title}" ${outcome}${note ? `: ${note}` : "."}`;
}
