import { setTimeout as sleep } from "node:timers/promises";
import { PtcError } from "@ptc/core";

/** It catches a hang, and says nothing about speed. */
const GIVE_UP_MS = 90_000;

/** Asks until the answer is truthy. While the database is away, the answer is no. */
export async function until<T>(what: string, ask: () => T | Promise<T>, everyMs = 100): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(everyMs)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (thrown) {
      if (!(thrown instanceof PtcError && thrown.code === "store_unavailable")) throw thrown;
    }
  }
  throw new Error(`Waited ${GIVE_UP_MS / 1000} s in vain until ${what}.`);
}
