import { randomUUID } from "node:crypto";
import type { Lease, StoredLiveEvent, StoreSession, Watcher } from "@ptc/core/store";
import type { Link } from "./link.ts";

/** Redis cuts off a subscriber that falls some megabytes behind. */
const MAX_LIVE_CHARACTERS = 1 << 20;

interface Watch {
  watcher: Watcher;
  session: StoreSession;
  /** Set while it listens to the store itself. */
  undo?: () => void;
}

/**
 * Tells watchers of changes and live events, on one channel for each run. While Redis is away the store's own hints
 * stand in. An event takes one way or the other, so that nobody gets it twice.
 */
export class FanOut {
  /** Watchers in this process are told directly, and need not wait for a subscription. */
  private readonly self = randomUUID();
  private readonly watches = new Map<string, Set<Watch>>();
  /** The last change to each run's subscription, while it is on its way. */
  private readonly subscribing = new Map<string, Promise<void>>();
  private readonly link: Link;
  private readonly prefix: string;

  constructor(link: Link, prefix: string) {
    this.link = link;
    this.prefix = prefix;
  }

  watch(session: StoreSession, id: string, watcher: Watcher): () => void {
    const watch: Watch = { watcher, session };
    const ofRun = this.watches.get(id) ?? new Set();
    this.watches.set(id, ofRun.add(watch));
    if (ofRun.size === 1) this.resubscribe(id);
    this.route(id, watch);
    return () => {
      if (!ofRun.delete(watch)) return;
      watch.undo?.();
      if (ofRun.size > 0) return;
      this.watches.delete(id);
      this.resubscribe(id);
    };
  }

  /** To Redis. It is sent behind the deletion of the run's entry, on the same connection. */
  announce(id: string): void {
    this.send(id, "");
  }

  /** To the watchers in this process. */
  changed(id: string): void {
    for (const { watcher } of this.watches.get(id) ?? []) watcher.onChange();
  }

  publish(lease: Lease, id: string, event: StoredLiveEvent): void {
    if (!this.link.isUp) {
      lease.publish(event);
      return;
    }
    this.deliver(id, event);
    const text = JSON.stringify(event);
    if (text.length <= MAX_LIVE_CHARACTERS) this.send(id, text);
  }

  /** The link has gone up or down. */
  reroute(): void {
    for (const [id, ofRun] of this.watches) {
      for (const watch of ofRun) this.route(id, watch);
      this.resubscribe(id);
    }
  }

  private route(id: string, watch: Watch): void {
    if (!this.link.isUp) watch.undo ??= watch.session.watch(id, watch.watcher);
    else {
      watch.undo?.();
      watch.undo = undefined;
    }
  }

  /** One change at a time for each run: the client loses track of a channel whose commands overlap. */
  private resubscribe(id: string): void {
    const change = async () => {
      const [name, isWanted] = [this.nameOf(id), this.watches.has(id)];
      const done = await this.link.ask((client) =>
        isWanted ? client.subscribe(name, this.hear) : client.unsubscribe(name),
      );
      // What happened before the subscription began was not heard.
      if (done && isWanted) this.changed(id);
    };
    const last: Promise<void> = (this.subscribing.get(id)?.then(change) ?? change()).then(() => {
      if (this.subscribing.get(id) === last) this.subscribing.delete(id);
    });
    this.subscribing.set(id, last);
  }

  private send(id: string, text: string): void {
    void this.link.ask((client) => client.publish(this.nameOf(id), this.self + text));
  }

  private readonly hear = (message: string, channel: string): void => {
    if (message.startsWith(this.self)) return;
    const id = channel.slice(this.nameOf("").length);
    const text = message.slice(this.self.length);
    if (text) this.deliver(id, JSON.parse(text));
    else this.changed(id);
  };

  private deliver(id: string, event: StoredLiveEvent): void {
    for (const { watcher } of this.watches.get(id) ?? []) watcher.onLive?.(event);
  }

  private nameOf(id: string): string {
    return `${this.prefix}:watch:${id}`;
  }
}
