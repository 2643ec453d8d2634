import type { Entry } from "../journal/entry.ts";
import type { Spend } from "../journal/events.ts";
import { prefixesOf, prefixOf } from "../journal/paths.ts";
import type { RunState } from "../journal/state.ts";
import { append } from "../support/lists.ts";

/** Indexes of a run's state as it was when this process took it up. A new run needs none. */
export class History {
  private readonly byPrefix = new Map<string, Entry[]>();
  private readonly items = new Map<string, string[]>();
  private readonly spent = new Map<string, Spend>();

  constructor(state: RunState) {
    for (const entry of state.nodes.values()) {
      const prefix = prefixOf(entry.path);
      if (!this.byPrefix.has(prefix)) append(this.items, prefixOf(prefix.slice(0, -1)), prefix);
      append(this.byPrefix, prefix, entry);
      if (entry.tokens === 0 && entry.usd === 0 && entry.toolCalls === 0) continue;
      for (const outer of prefixesOf(entry.path)) {
        const { tokens, usd, toolCalls } = this.spent.get(outer) ?? { tokens: 0, usd: 0, toolCalls: 0 };
        this.spent.set(outer, {
          tokens: tokens + entry.tokens,
          usd: usd + entry.usd,
          toolCalls: toolCalls + entry.toolCalls,
        });
      }
    }
  }

  /** The entries whose paths are `prefix` and one more segment. */
  entriesAt(prefix: string): readonly Entry[] {
    return this.byPrefix.get(prefix) ?? [];
  }

  /** The prefixes of the items or rounds of a map or loop: "pages/0/", "pages/1/". */
  prefixesUnder(path: string): readonly string[] {
    return this.items.get(`${path}/`) ?? [];
  }

  spentUnder(prefix: string): Spend | undefined {
    return this.spent.get(prefix);
  }
}
