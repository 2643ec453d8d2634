import type { LiveEvent, RunError, RunEvent } from "@ptc/core";
import { useSyncExternalStore } from "react";
import { forks, type Kind, nests } from "../graph/kinds.tsx";

/** The fields of journal events that are shown. Each is there in the types of event that it is read from. */
export interface ShownEvent extends RunEvent {
  kind?: Kind;
  error?: RunError;
  attempt?: number;
  retryAt?: number;
  channel?: string;
  parent?: string;
  model?: string;
  title?: string;
  status?: string;
  by?: string;
  note?: string;
  done?: boolean;
  undoable?: boolean;
}

/** What a node was doing for a stretch of time. "around" is while the nodes inside it run. */
export interface Span {
  /** That of the event which began it. */
  seq: number;
  phase: "work" | "failed" | "pause" | "queued" | "wait" | "doubt" | "undo" | "around";
  from: number;
  to?: number;
}

export interface Story {
  events: ShownEvent[];
  spans: Span[];
}

const FRAME_MS = 60;

/** What a run's events add to its node records: when each attempt and wait was, and the text that a model is writing. */
export class Journal {
  /** That of the last event. */
  seq = 0;
  parent: string | undefined;
  readonly stories = new Map<string, Story>();
  readonly answers: ShownEvent[] = [];
  private readonly texts = new Map<string, { attempt: number; text: string }>();
  private readonly listeners = new Set<() => void>();
  private frame: ReturnType<typeof setTimeout> | undefined;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  textOf(path: string): string | undefined {
    return this.texts.get(path)?.text;
  }

  latest(path: string, type: string): ShownEvent | undefined {
    return this.stories.get(path)?.events.findLast((event) => event.type === type);
  }

  add(event: RunEvent | LiveEvent): void {
    if ("seq" in event) this.record(event as ShownEvent);
    else if (event.type === "text") {
      const earlier = this.texts.get(event.path);
      const text = earlier?.attempt === event.attempt ? earlier.text + event.text : event.text;
      this.texts.set(event.path, { attempt: event.attempt, text });
    }
    this.frame ??= setTimeout(() => {
      this.frame = undefined;
      for (const listener of this.listeners) listener();
    }, FRAME_MS);
  }

  private record(event: ShownEvent): void {
    const { seq, path, type, attempt } = event;
    this.seq = seq;
    if (type === "run.started") this.parent = event.parent;
    if (type === "approval.answered") this.answers.push(event);
    if (path === undefined) return;
    if (type === "attempt.failed" && this.texts.get(path)?.attempt === attempt) this.texts.delete(path);
    const story = this.stories.get(path) ?? { events: [], spans: [] };
    this.stories.set(path, story);
    if (type !== "node.emitted" && type !== "node.looped") story.events.push(event);
    advance(story, event);
  }
}

function advance({ spans, events }: Story, event: ShownEvent): void {
  const turn = turnAt(event, events[0]?.kind);
  if (!turn) return;
  const current = spans.at(-1);
  if (current && current.to === undefined) {
    current.to = event.at;
    if (current.phase === "work" && turn.was) current.phase = turn.was;
  }
  if (turn.next) spans.push({ seq: event.seq, phase: turn.next, from: event.at });
}

/** The phase that an event begins, and what the work before it turns out to have been. */
function turnAt({ type, retryAt }: ShownEvent, kind: Kind): { next?: Span["phase"]; was?: Span["phase"] } | undefined {
  switch (type) {
    case "node.started":
      return { next: kind === "sleep" || kind === "receive" ? "wait" : nests(kind) || forks(kind) ? "around" : "work" };
    case "attempt.started":
      return { next: "work", was: "queued" };
    case "attempt.failed":
      return { next: retryAt === undefined ? undefined : "pause", was: "failed" };
    case "approval.requested":
      return { next: "wait", was: "queued" };
    case "approval.answered":
      return { next: kind === "approval" ? "around" : "queued" };
    case "node.in_doubt":
      return { next: "doubt", was: "failed" };
    case "undo.started":
      return { next: "undo" };
    case "node.failed":
      return { was: "failed" };
    case "node.settled":
    case "node.succeeded":
    case "node.cancelled":
    case "node.undone":
    case "undo.failed":
      return {};
    default:
      return undefined;
  }
}

const noSubscription = () => () => {};

export function useLiveText(journal: Journal | undefined, path: string): string | undefined {
  return useSyncExternalStore(journal?.subscribe ?? noSubscription, () => journal?.textOf(path));
}
