import type { Store } from "@ptc/core/store";
import { approvals } from "./checks/approvals.ts";
import { awkwardData } from "./checks/awkward-data.ts";
import { errands } from "./checks/errands.ts";
import { fairness } from "./checks/fairness.ts";
import { groupCommit } from "./checks/group-commit.ts";
import { inbox } from "./checks/inbox.ts";
import { journals } from "./checks/journals.ts";
import { largeValues } from "./checks/large-values.ts";
import { leases } from "./checks/leases.ts";
import { limits } from "./checks/limits.ts";
import { listing } from "./checks/listing.ts";
import { pruning } from "./checks/pruning.ts";
import { watching } from "./checks/watching.ts";
import { work } from "./checks/work.ts";
import { Rig, type StoreCheckOptions } from "./rig.ts";

export type { StoreCheckOptions };

export interface StoreCheck {
  readonly name: string;
  /** Takes an empty store, rejects if it breaks the port, and closes every session that it opened. */
  run(store: Store, options?: StoreCheckOptions): Promise<void>;
}

const TOPICS = {
  journals,
  leases,
  "group commit": groupCommit,
  inbox,
  approvals,
  listing,
  "awkward data": awkwardData,
  "large values": largeValues,
  work,
  fairness,
  limits,
  errands,
  watching,
  pruning,
};

/**
 * The conformance suite of the `Store` port, for any test framework. Like the port, it may change in any release.
 *
 * @example
 * for (const { name, run } of storeChecks) test(name, async () => run(await openEmptyStore()));
 */
export const storeChecks: readonly StoreCheck[] = Object.entries(TOPICS).flatMap(([topic, checks]) =>
  Object.entries(checks).map(([name, check]) => ({
    name: `${topic}: ${name}`,
    run: (store, options) => new Rig(store, options).run(check),
  })),
);
