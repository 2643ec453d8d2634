import type { Host } from "../kernel/host.ts";

/** Notices can be lost, so they only make this poll faster. */
const POLL_MS = 500;

/** Lets a loop sleep until a run may have changed. A change while the loop is busy is not missed. */
export class Changes {
  private hasChanged = false;
  private wake: (() => void) | undefined;
  private readonly unwatch: () => void;
  private readonly host: Host;
  private readonly open: Set<Changes>;

  /** `open` is how a closing runtime finds those who sleep. */
  constructor(host: Host, runId: string, open: Set<Changes>) {
    this.host = host;
    this.open = open.add(this);
    this.unwatch = host.store.watch(runId, { onChange: this.interrupt });
  }

  readonly interrupt = (): void => {
    this.hasChanged = true;
    this.wake?.();
  };

  async next(): Promise<void> {
    if (!this.hasChanged) {
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      const cancelTimer = this.host.clock.setTimer(POLL_MS, this.interrupt);
      await woken;
      cancelTimer();
    }
    this.hasChanged = false;
  }

  close(): void {
    if (this.open.delete(this)) this.unwatch();
  }
}
