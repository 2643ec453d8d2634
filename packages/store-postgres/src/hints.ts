import { randomUUID } from "node:crypto";
import type { StoredLiveEvent, Watcher } from "@ptc/core/store";
import type { Connection } from "./connection/connection.ts";
import { CHANNEL } from "./connection/database.ts";
import { ignore } from "./connection/faults.ts";

/** A watcher says so this often, and is believed for three times as long. */
const ANNOUNCE_MS = 5000;
const SEND_DELAY_MS = 20;
const MAX_LIVE_CHARACTERS = 1 << 20;
/** A notification holds less than 8,000 bytes. */
const PIECE_LENGTH = 7800;

const NOTIFY_EACH = `SELECT count(pg_notify('${CHANNEL}', p)) FROM json_array_elements_text($1::text::json) p`;

export interface Subscriber {
  /** Without a queue, any may have a job. */
  onDue?(queue?: string): void;
  onSignalled?(runId: string): void;
}

/**
 * Hints between processes, over NOTIFY. None is needed for correctness: whoever waits for one also polls.
 * NOTIFY takes a lock that all commits share, so a run's changes are sent only while someone says that they watch it,
 * and when a run that came through the queue is given up, which its sender is usually waiting for.
 */
export class Hints {
  readonly subscribers = new Set<Subscriber>();
  private readonly self = randomUUID();
  private readonly watchers = new Map<string, Set<Watcher>>();
  /** Until when each run is watched by another process. */
  private readonly watchedUntil = new Map<string, number>();
  private announcing: NodeJS.Timeout | undefined;
  private readonly outbox = new Set<string>();
  private hasAsked = false;
  private isAskDue = false;
  private live: string[] = [];
  private liveLength = 0;
  private sendTimer: NodeJS.Timeout | undefined;
  private lastSend = Promise.resolve();
  private nextSend: Promise<void> | undefined;
  private pieces = "";
  private readonly connection: () => Promise<Connection>;

  constructor(connection: () => Promise<Connection>) {
    this.connection = connection;
  }

  watch(runId: string, watcher: Watcher): () => void {
    const ofRun = this.watchers.get(runId) ?? new Set();
    if (ofRun.size === 0) this.announce(runId);
    this.watchers.set(runId, ofRun.add(watcher));
    this.announcing ??= setInterval(() => this.announceAll(), ANNOUNCE_MS).unref();
    return () => {
      if (ofRun.delete(watcher) && ofRun.size === 0) this.watchers.delete(runId);
    };
  }

  /** For a process that is about to take up runs, whose watchers last spoke before it listened. */
  async askWhoWatches(): Promise<void> {
    if (this.hasAsked) return;
    this.hasAsked = this.isAskDue = true;
    await this.send();
  }

  isWatchedElsewhere(runId: string): boolean {
    return this.watchedUntil.size > 0 && (this.watchedUntil.get(runId) ?? 0) > performance.now();
  }

  changed(runId: string): void {
    for (const watcher of this.watchers.get(runId) ?? []) watcher.onChange();
  }

  due(queue?: string): void {
    for (const subscriber of this.subscribers) subscriber.onDue?.(queue);
  }

  signalled(runId: string): void {
    for (const subscriber of this.subscribers) subscriber.onSignalled?.(runId);
  }

  publish(runId: string, event: StoredLiveEvent): void {
    this.deliver(runId, event);
    if (!this.isWatchedElsewhere(runId)) return;
    const text = JSON.stringify([runId, event]);
    if (this.liveLength + text.length > MAX_LIVE_CHARACTERS) return;
    this.live.push(text);
    this.liveLength += text.length;
    this.sendSoon();
  }

  /** Awaited before a commit, so that a watcher elsewhere hears a call's text before its result. */
  flushLive(runId: string): Promise<void> | undefined {
    return this.isWatchedElsewhere(runId) ? this.send() : undefined;
  }

  readonly hear = (payload: string): void => {
    const [kind, rest] = splitWord(payload);
    if (kind === "due") this.due(rest);
    else if (kind === "changed") this.changed(rest);
    else if (kind === "signalled") this.signalled(rest);
    else {
      const [sender, content] = splitWord(rest);
      if (sender === this.self) return;
      if (kind === "watching") this.noteWatched(content);
      else if (kind === "asking") this.announceAll();
      else if (kind === "live") this.takePiece(content);
    }
  };

  readonly onGap = (): void => {
    this.due();
    for (const runId of this.watchers.keys()) this.changed(runId);
    this.isAskDue = this.hasAsked;
    if (this.isAskDue) this.sendSoon();
  };

  reset(): void {
    clearInterval(this.announcing);
    clearTimeout(this.sendTimer);
    this.announcing = this.sendTimer = undefined;
    this.hasAsked = false;
    this.takeOutbox([]);
  }

  private deliver(runId: string, event: StoredLiveEvent): void {
    for (const watcher of this.watchers.get(runId) ?? []) watcher.onLive?.(event);
  }

  private announce(runId: string): void {
    this.outbox.add(runId);
    this.sendSoon();
  }

  private announceAll(): void {
    for (const runId of this.watchers.keys()) this.announce(runId);
  }

  /** Entries are renewed at the end of the map, so the expired ones are at its start. */
  private noteWatched(runId: string): void {
    const now = performance.now();
    this.watchedUntil.delete(runId);
    this.watchedUntil.set(runId, now + 3 * ANNOUNCE_MS);
    for (const [id, until] of this.watchedUntil) {
      if (until > now) break;
      this.watchedUntil.delete(id);
    }
  }

  /** The pieces of one transaction arrive together and in order. Each says how many follow it. */
  private takePiece(content: string): void {
    const [left, piece] = splitWord(content);
    this.pieces += piece;
    if (left !== "0") return;
    const text = Buffer.from(this.pieces, "base64").toString();
    this.pieces = "";
    let events: [string, StoredLiveEvent][] = [];
    try {
      events = JSON.parse(text);
    } catch {
      // The connection broke between two pieces.
    }
    for (const [runId, event] of events) this.deliver(runId, event);
  }

  private sendSoon(): void {
    this.sendTimer ??= setTimeout(() => this.send(), SEND_DELAY_MS).unref();
  }

  /** One send at a time keeps live events in order. Those who ask meanwhile share the next. */
  private send(): Promise<void> {
    clearTimeout(this.sendTimer);
    this.sendTimer = undefined;
    this.nextSend ??= this.lastSend.then(async () => {
      this.nextSend = undefined;
      const announced = [...this.outbox].filter((runId) => this.watchers.has(runId));
      const payloads = this.takeOutbox(announced);
      if (payloads.length === 0) return;
      await this.connection()
        .then(({ database }) => database.query(NOTIFY_EACH, [JSON.stringify(payloads)]))
        .catch(ignore);
      // What happened before the others heard of the watch was not sent.
      for (const runId of announced) this.changed(runId);
    });
    this.lastSend = this.nextSend;
    return this.nextSend;
  }

  private takeOutbox(announced: string[]): string[] {
    const payloads = announced.map((runId) => `watching ${this.self} ${runId}`);
    if (this.isAskDue) payloads.push(`asking ${this.self} all`);
    const encoded = this.live.length > 0 ? Buffer.from(`[${this.live}]`).toString("base64") : "";
    for (let start = 0, left = Math.ceil(encoded.length / PIECE_LENGTH); left-- > 0; start += PIECE_LENGTH) {
      payloads.push(`live ${this.self} ${left} ${encoded.slice(start, start + PIECE_LENGTH)}`);
    }
    this.outbox.clear();
    this.isAskDue = false;
    this.live = [];
    this.liveLength = 0;
    return payloads;
  }
}

function splitWord(text: string): [word: string, rest: string] {
  const space = text.indexOf(" ");
  return [text.slice(0, space), text.slice(space + 1)];
}
