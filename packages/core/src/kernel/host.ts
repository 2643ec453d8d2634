import type { Clock } from "../ports/clock.ts";
import type { Model } from "../ports/model.ts";
import type { Observer } from "../ports/observer.ts";
import type { Override } from "../ports/override.ts";
import type { Policy } from "../ports/policy.ts";
import type { StoreSession } from "../ports/store.ts";
import type { Config, Limits } from "../runtime/types.ts";
import type { Timeouts } from "./calls/attempt.ts";
import type { Catalog } from "./catalog.ts";
import type { Limiters } from "./limiter.ts";
import type { TimeSlice } from "./scheduler.ts";

/** What all the runs of one runtime share. */
export interface Host {
  store: StoreSession;
  clock: Clock;
  random(): number;
  newId(): string;
  limits: Required<Limits>;
  catalog: Catalog;
  models: Map<string, Model>;
  policies: Policy[];
  observers: Observer[];
  overrides: Map<string, Override>;
  deps: Config["deps"];
  limiters: Limiters;
  slice: TimeSlice;
  timeouts: Timeouts;
}
