import { PtcError } from "@ptc/core";
import { createClient } from "@redis/client";

const RECONNECT_MS = 500;
const WARN_EVERY_MS = 60_000;
/** Silence is counted in ticks, so that a stall of this process is not taken for one of Redis. */
const TICK_MS = 100;
const SILENT_TICKS = 10;
const CONNECT_TICKS = 30;
/** Waiting does not mend these. */
const REFUSALS = /^(WRONGPASS|NOAUTH|NOPERM|NOPROTO|ERR (DB index|unknown command|SELECT))/;

export type Client = ReturnType<typeof clientFor>;

/** One connection that may be down at any time. Nothing waits for it, and nothing is queued meanwhile. */
export class Link {
  /** Called whenever it goes up or down. */
  onToggle = () => {};
  private client: Client | undefined;
  private connecting: Client | undefined;
  private retry: NodeJS.Timeout | undefined;
  private watchdog: NodeJS.Timeout | undefined;
  private unanswered = 0;
  private silentTicks = 0;
  private warnedAt = -Infinity;
  private readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  get isUp(): boolean {
    return this.client !== undefined;
  }

  /** Rejects only if Redis turns the connection down. If it is away, the link comes up once it is back. */
  async open(): Promise<void> {
    const refusal = await this.connect(true);
    if (refusal === undefined) return;
    this.close();
    throw new PtcError(
      "invalid_input",
      `Redis turned the connection down: ${refusal}. Check its URL and password, and that it is Redis 6 or later.`,
    );
  }

  reopen(): void {
    if (!this.client && !this.connecting && !this.retry) void this.connect();
  }

  close(): void {
    clearTimeout(this.retry);
    for (const client of [this.client, this.connecting]) if (client?.isOpen) client.destroy();
    this.client = this.connecting = this.retry = undefined;
    this.onToggle();
  }

  /** Undefined if Redis did not answer, in which case the command may or may not have run. */
  async ask<T>(command: (client: Client) => Promise<T>): Promise<{ answer: T } | undefined> {
    const { client } = this;
    if (!client) return undefined;
    this.unanswered++;
    this.watchdog ??= setInterval(() => this.tick(), TICK_MS);
    try {
      return { answer: await command(client) };
    } catch (thrown) {
      this.lose(client, reasonOf(thrown));
      return undefined;
    } finally {
      this.unanswered--;
      this.silentTicks = 0;
    }
  }

  private tick(): void {
    if (this.unanswered === 0) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
    } else if (++this.silentTicks >= SILENT_TICKS && this.client) this.lose(this.client, "it does not answer");
  }

  /** Gives the server's words if it refuses the first connection. */
  private async connect(isFirst = false): Promise<string | undefined> {
    const client = clientFor(this.url);
    this.retry = undefined;
    this.connecting = client;
    client.on("error", (thrown) => client === this.client && this.lose(client, reasonOf(thrown)));
    client.unref();
    // The client's own timeout does not cover the handshake with a frozen server.
    let ticks = 0;
    const deadline = setInterval(() => ++ticks === CONNECT_TICKS && this.lose(client, "it does not answer"), TICK_MS);
    try {
      await client.connect();
      if (this.connecting !== client) return undefined;
      [this.client, this.connecting] = [client, undefined];
      this.onToggle();
      return undefined;
    } catch (thrown) {
      const reason = reasonOf(thrown);
      if (isFirst && REFUSALS.test(reason)) return reason;
      this.lose(client, reason);
      return undefined;
    } finally {
      clearInterval(deadline);
    }
  }

  private lose(client: Client, reason: string): void {
    if (client !== this.client && client !== this.connecting) return;
    this.close();
    this.retry = setTimeout(() => this.connect(), RECONNECT_MS).unref();
    if (performance.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = performance.now();
    const message = `Redis at ${new URL(this.url).host} cannot be used (${reason}). PTC goes on without it until it is back.`;
    process.emitWarning(message, "PtcWarning");
  }
}

/** With RESP3 one connection serves commands and subscriptions, so live text arrives before the status that follows it. */
function clientFor(url: string) {
  return createClient({
    url,
    RESP: 3,
    name: "ptc",
    disableOfflineQueue: true,
    maintNotifications: "disabled",
    socket: { reconnectStrategy: false },
  });
}

/** A server that does not know a command repeats its arguments, which may be the password or a run's output. */
function reasonOf(thrown: unknown): string {
  const { message, code } = thrown as { message?: string; code?: string };
  return message?.replace(/, with args .*|\.$/s, "") || String(code);
}
