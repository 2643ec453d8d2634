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

interface Channel {
  watches: Set<Watch>;
  hear(message: string): void;
}

/**
 * Tells watchers of changes and live events, on one channel for each run. While Redis is away the store's own notices
 * stand in. An event takes one way or the other, so that nobody gets it twice.
 */
export class FanOut {
  /** Watchers in this process are told directly, and need not wait for a subscription. */
  private readonly self = randomUUID();
  private readonly channels = new Map<string, Channel>();
  private readonly link: Link;
  private readonly prefix: string;

  constructor(link: Link, prefix: string) {
    this.link = link;
    this.prefix = prefix;
  }

  watch(session: StoreSession, id: string, watcher: Watcher): () => void {
    const channel = this.channels.get(id) ?? this.join(id);
    const watch: Watch = { watcher, session };
    channel.watches.add(watch);
    this.route(id, watch);
    return () => {
      if (!channel.watches.delete(watch)) return;
      watch.undo?.();
      if (channel.watches.size > 0) return;
      this.channels.delete(id);
      void this.link.ask((client) => client.unsubscribe(this.nameOf(id), channel.hear));
    };
  }

  /** To Redis. It is sent behind the deletion of the run's entry, on the same connection. */
  announce(id: string): void {
    this.send(id, "");
  }

  /** To the watchers in this process. */
  changed(id: string): void {
    for (const { watcher } of this.channels.get(id)?.watches ?? []) watcher.onChange();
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
    for (const [id, channel] of this.channels) {
      for (const watch of channel.watches) this.route(id, watch);
      this.subscribe(id, channel);
    }
  }

  private route(id: string, watch: Watch): void {
    if (!this.link.isUp) watch.undo ??= watch.session.watch(id, watch.watcher);
    else {
      watch.undo?.();
      watch.undo = undefined;
    }
  }

  private join(id: string): Channel {
    const channel = { watches: new Set<Watch>(), hear: (message: string) => this.hear(id, message) };
    this.channels.set(id, channel);
    this.subscribe(id, channel);
    return channel;
  }

  /** What happened before the subscription began was not heard. */
  private subscribe(id: string, { hear }: Channel): void {
    this.link.ask((client) => client.subscribe(this.nameOf(id), hear)).then((done) => done && this.changed(id));
  }

  private send(id: string, text: string): void {
    void this.link.ask((client) => client.publish(this.nameOf(id), this.self + text));
  }

  private hear(id: string, message: string): void {
    if (message.startsWith(this.self)) return;
    const text = message.slice(this.self.length);
    if (text) this.deliver(id, JSON.parse(text));
    else this.changed(id);
  }

  private deliver(id: string, event: StoredLiveEvent): void {
    for (const { watcher } of this.channels.get(id)?.watches ?? []) watcher.onLive?.(event);
  }

  private nameOf(id: string): string {
    return `${this.prefix}:watch:${id}`;
  }
}
