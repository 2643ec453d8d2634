import { setTimeout as sleep } from "node:timers/promises";
import type { Errand, StoreSession, TakenErrand } from "@ptc/core/store";
import type { Logger } from "pino";
import { isPtcError } from "./internal/exit.ts";
import { describeFault } from "./run-log.ts";

const POLL_MS = 500;

/** Work that the store keeps for whichever worker comes first. */
export interface Duty {
  queues: string[];
  /** To be in the store before any is taken. */
  seeds?: Errand[];
  concurrency: number;
  /** How long an errand is left to a worker, which may have died. */
  holdMs: number;
  /** Gives nothing once the errand is done. If it throws, the errand comes back after `holdMs`. */
  perform(errand: TakenErrand, session: StoreSession): Promise<Parameters<StoreSession["settleErrand"]>[1]>;
}

/** Resolves once `signal` has aborted and the errands in hand are settled. */
export async function attend(duty: Duty, session: StoreSession, log: Logger, signal: AbortSignal): Promise<void> {
  const { queues, concurrency, holdMs } = duty;
  const inHand = new Set<Promise<unknown>>();
  let seeds = duty.seeds ?? [];
  let rest = new AbortController();
  signal.addEventListener("abort", () => rest.abort(), { once: true });

  function complain(error: unknown): void {
    // An outage is logged once, elsewhere.
    if (isPtcError(error) && ["store_unavailable", "closed"].includes(error.code)) return;
    log.error({ queues, ...describeFault(error) }, "A schedule or notice has to be tried again");
  }

  async function take(): Promise<void> {
    for (const seed of seeds) await session.addErrand(seed);
    seeds = [];
    for (const errand of await session.takeErrands(queues, { limit: concurrency - inHand.size, holdMs })) {
      const performing: Promise<unknown> = duty
        .perform(errand, session)
        .then((next) => session.settleErrand(errand, next))
        .catch(complain)
        .then(() => inHand.delete(performing) && rest.abort());
      inHand.add(performing);
    }
  }

  while (!signal.aborted) {
    rest = new AbortController();
    if (inHand.size < concurrency) await take().catch(complain);
    await sleep(POLL_MS, undefined, { signal: rest.signal }).catch(() => {});
  }
  await Promise.all(inHand);
}
