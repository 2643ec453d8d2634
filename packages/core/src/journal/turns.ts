import { adopt } from "../values/adopt.ts";
import { type Json, type JsonObject, sameJson } from "../values/json.ts";
import type { Entry } from "./entry.ts";
import type { Continuation } from "./events.ts";
import type { RunState } from "./state.ts";

type Request = JsonObject & { messages: readonly Json[] };

/** Enough for a routine that interleaves a few conversations. */
const REMEMBERED_TURNS = 8;

/** A routine's latest model requests. A transcript is sent whole on each turn, and would be stored in quadratic space. */
export class Turns {
  private readonly recent: { path: string; request: Request }[] = [];

  remember(path: string, request: Json): void {
    this.recent.unshift({ path, request: request as Request });
    this.recent.length = Math.min(this.recent.length, REMEMBERED_TURNS);
  }

  /** The request without what it shares with the earlier one that is most like it. */
  shorten(whole: Json): { input: Json; continues?: Continuation } {
    const request = whole as Request;
    let best: Continuation | undefined;
    for (const { path, request: earlier } of this.recent) {
      if (best && earlier.messages.length <= best.messages) continue;
      const messages = sharedLength(request.messages, earlier.messages);
      const fields = Object.keys(request).filter((key) => key !== "messages" && sameJson(request[key], earlier[key]));
      if (!best || messages > best.messages) best = { path, messages, fields };
    }
    if (!best) return { input: whole };
    const { fields, messages } = best;
    const rest = Object.entries(request).filter(([key]) => !fields.includes(key));
    return {
      input: adopt({ ...Object.fromEntries(rest), messages: request.messages.slice(messages) }),
      continues: best,
    };
  }
}

/** A plain loop, since array methods are slow on frozen lists. */
function sharedLength(a: readonly Json[], b: readonly Json[]): number {
  let index = 0;
  while (index < a.length && sameJson(a[index], b[index])) index++;
  return index;
}

const rebuilt = new WeakMap<object, Request>();

/** A node's input, with what a model turn left out put back. */
export function wholeInput(state: RunState, entry: Entry): Json | undefined {
  const continues = entry.progress?.start.continues;
  if (!continues) return entry.input;
  const added = entry.input as Request;
  let request = rebuilt.get(added);
  if (!request) {
    const earlier = wholeInput(state, state.nodes.get(continues.path) as Entry) as Request;
    const shared = Object.fromEntries(continues.fields.map((key) => [key, earlier[key] as Json]));
    const messages = [...earlier.messages.slice(0, continues.messages), ...added.messages];
    request = adopt({ ...shared, ...added, messages }) as Request;
    rebuilt.set(added, request);
  }
  return request;
}

/** These entries, and those whose inputs `wholeInput` needs for them. */
export function withEarlierTurns(state: RunState, entries: Entry[]): Set<Entry> {
  const all = new Set(entries);
  for (const { progress } of all) {
    if (progress?.start.continues) all.add(state.nodes.get(progress.start.continues.path) as Entry);
  }
  return all;
}
