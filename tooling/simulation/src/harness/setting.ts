import type * as CoreModule from "@ptc/core";
import type { Store } from "@ptc/core";
import type { JournalEvent, Release } from "@ptc/core/store";
import type { Case } from "../cases/case.ts";
import type { Ledger } from "./ledger.ts";
import type { Timeline } from "./timeline.ts";

/** The build of `@ptc/core` under test. */
export type Core = typeof CoreModule;

/** What all parties to one case share, and what outlives any process. */
export interface Setting {
  core: Core;
  plan: Case;
  timeline: Timeline;
  ledger: Ledger;
  store: Store;
  onCommitted(runId: string, events: JournalEvent[], release: Release | undefined): void;
  note(text: string): void;
}
