import type { LimitChange, LimitRecord } from "../ports/store.ts";

/** The records of limits, and the sessions that can hold a share in one. */
export class MemoryLimits {
  private readonly records = new Map<string, LimitChange>();
  private readonly sessions = new Set<string>();
  private sessionCount = 0;

  join(): string {
    const name = String(++this.sessionCount);
    this.sessions.add(name);
    return name;
  }

  leave(session: string): void {
    this.sessions.delete(session);
  }

  swap(key: string, change: LimitChange | undefined): Pick<LimitRecord, "isSwapped" | "value" | "gone"> {
    const isSwapped = change !== undefined && change.from === this.records.get(key)?.to;
    if (isSwapped) this.records.set(key, change);
    const { to: value, holders = [] } = this.records.get(key) ?? {};
    return { isSwapped, value, gone: holders.filter((holder) => !this.sessions.has(holder)) };
  }

  prune(now: number): void {
    for (const [key, { holders, keepUntil }] of this.records) {
      if (holders.length === 0 && keepUntil <= now) this.records.delete(key);
    }
  }
}
