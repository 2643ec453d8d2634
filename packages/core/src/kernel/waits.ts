import type { RunError } from "../errors.ts";
import type { Node } from "./node.ts";

export interface Wait {
  /** What wakes it: a node's path, or one of the keys below. */
  key: string;
  until?: number;
  /** Set if only an operator or a deploy can end it. */
  blockedBy?: RunError;
}

// No path starts with `$`.
export const channelKey = (channel: string) => `$channel/${channel}`;
export const CLAIMS_KEY = "$claims";

/** The nodes of a run that are idle until something is recorded. Woken, each reads the state again. */
export class Waits {
  private readonly byKey = new Map<string, Map<Node, Wait>>();

  add(node: Node, wait: Wait): void {
    this.byKey.set(wait.key, (this.byKey.get(wait.key) ?? new Map()).set(node, wait));
  }

  remove(node: Node, { key }: Wait): void {
    const nodes = this.byKey.get(key);
    if (nodes?.delete(node) && nodes.size === 0) this.byKey.delete(key);
  }

  wake(key: string): void {
    for (const node of this.byKey.get(key)?.keys() ?? []) node.wake();
  }

  wakeAll(): void {
    for (const key of this.byKey.keys()) this.wake(key);
  }

  /** How a run with nothing but these is parked. */
  summary(): { wakeAt?: number; error?: RunError } {
    let wakeAt: number | undefined;
    let error: RunError | undefined;
    for (const nodes of this.byKey.values()) {
      for (const { until, blockedBy } of nodes.values()) {
        if (until !== undefined && (wakeAt === undefined || until < wakeAt)) wakeAt = until;
        error ??= blockedBy;
      }
    }
    return { wakeAt, error };
  }
}
