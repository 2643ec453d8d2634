import type { Observer } from "../ports/observer.ts";
import { ignore, isPromise } from "../support/async.ts";
import type { Host } from "./host.ts";

/** An observer's failure, thrown or rejected, must not become the run's or the process's. */
export function notify({ observers }: Host, tell: (observer: Observer) => unknown): void {
  for (const observer of observers) {
    try {
      const returned = tell(observer);
      if (isPromise(returned)) returned.then(undefined, ignore);
    } catch {}
  }
}
