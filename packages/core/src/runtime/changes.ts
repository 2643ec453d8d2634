import type { Host } from "../kernel/host.ts";
import type { StoredLiveEvent } from "../ports/store.ts";
import { isName } from "../support/checks.ts";

/** Notices can be lost, so they only make this poll faster. */
const POLL_MS = 500;

interface Interests {
  /** Its abort counts as a change. */
  signal?: AbortSignal;
  onLive?(event: StoredLiveEvent): void;
}

/** Lets a loop sleep until a run may have changed. A change while the loop is busy is not missed. */
export class Changes {
  private hasChanged = false;
  private hasLive = false;
  private wake: (() => void) | undefined;
  private cancelPoll: (() => void) | undefined;
  private readonly unwatch: (() => void) | undefined;
  private readonly host: Host;
  private readonly open: Set<Changes>;
  private readonly signal: AbortSignal | undefined;

  /** `open` is how a closing runtime finds those who sleep. */
  constructor(host: Host, runId: string, open: Set<Changes>, { signal, onLive }: Interests = {}) {
    this.host = host;
    this.open = open.add(this);
    this.signal = signal;
    signal?.addEventListener("abort", this.interrupt);
    const hear = (event: StoredLiveEvent) => {
      onLive?.(event);
      this.hasLive = true;
      this.wake?.();
    };
    if (isName(runId)) this.unwatch = host.store.watch(runId, { onChange: this.interrupt, onLive: onLive && hear });
  }

  readonly interrupt = (): void => {
    this.hasChanged = true;
    this.wake?.();
  };

  /** False if all that came is a live event. */
  async next(): Promise<boolean> {
    if (!this.hasChanged && !this.hasLive) {
      this.cancelPoll ??= this.host.clock.setTimer(POLL_MS, this.interrupt);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const { hasChanged } = this;
    this.hasChanged = this.hasLive = false;
    if (hasChanged) this.stopPolling();
    return hasChanged;
  }

  close(): void {
    if (!this.open.delete(this)) return;
    this.stopPolling();
    this.signal?.removeEventListener("abort", this.interrupt);
    this.unwatch?.();
  }

  private stopPolling(): void {
    this.cancelPoll?.();
    this.cancelPoll = undefined;
  }
}
