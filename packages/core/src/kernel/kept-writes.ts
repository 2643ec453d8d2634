import type { Entry } from "../journal/entry.ts";
import { prefixesOf } from "../journal/paths.ts";
import type { RunState } from "../journal/state.ts";

/** The step that a routine's `context.keep()` leaves in the journal. They count from 1. */
export const keepId = (number: number) => `$keep-${number}`;

/**
 * Which writes a cleanup of all under `scope` leaves alone: those of a workflow that asked to keep them, and those
 * that a routine had finished when it did. A task that went on to succeed is undone whole, like any other.
 */
export function keptWrites(state: RunState, scope: string): (write: Entry) => boolean {
  const keptUntil = new Map<string, number>();

  function lastKeep(prefix: string): number {
    let seq = 0;
    for (let number = 1; ; number++) {
      const step = state.nodes.get(prefix + keepId(number));
      if (step?.status !== "succeeded") return seq;
      seq = step.endSeq;
    }
  }

  return ({ path, endSeq }) =>
    prefixesOf(path).some((prefix) => {
      const around = state.nodes.get(prefix.slice(0, -1));
      if (prefix.length < scope.length || around?.status === "succeeded") return false;
      if (prefix !== scope && around?.progress?.start.keep) return true;
      if (!keptUntil.has(prefix)) keptUntil.set(prefix, lastKeep(prefix));
      return endSeq < (keptUntil.get(prefix) as number);
    });
}
