import type { AnyTask, Clock, Config, Store } from "@ptc/core";
import { type FakeClock, fakeClock } from "@ptc/testing";
import { test } from "vitest";
import { type Machine, type Process, startProcess } from "./process.ts";

export interface Subject {
  /** An empty store, for one test. Clean up after it with vitest's `onTestFinished`. */
  createStore(): Store | Promise<Store>;
  /** The store does no I/O and takes all its time from the clock that it is opened with. */
  followsClock?: boolean;
}

/** Starts a process on the test's store. */
export type Boot = (workflow: AnyTask, config?: Partial<Config>) => Process;

export interface Scenario {
  /** In real time. */
  (name: string, body: (boot: Boot) => Promise<void>): void;
  /** The runtime's time moves only with `clock.advance`, while the store keeps real time. */
  withRuntimeClock(name: string, body: (boot: Boot, clock: FakeClock) => Promise<void>): void;
  /** The fake clock drives the store too, so only a store that `followsClock` gets this test. */
  withStoreClock(name: string, body: (boot: Boot, clock: FakeClock) => Promise<void>): void;
}

/** Its timers keep no process alive, as those of a crashed runtime are never cancelled. */
const realClock: Clock = {
  now: () => Date.now(),
  setTimer(ms, fire) {
    const timer = setTimeout(fire, ms).unref();
    return () => clearTimeout(timer);
  },
  defer: (next) => void setImmediate(next),
};

export function scenariosOn(subject: Subject): Scenario {
  async function play(clock: Clock, storeClock: Clock, body: (boot: Boot) => Promise<void>) {
    const machine: Machine = { store: await subject.createStore(), clock, storeClock, processes: [] };
    try {
      await body((workflow, config) => startProcess(machine, { workflows: [workflow], ...config }));
    } finally {
      // `close` would wait for the writes that a test leaves hanging.
      await Promise.all(machine.processes.map((process) => process.crash()));
    }
  }

  const scenario: Scenario = (name, body) => test(name, () => play(realClock, realClock, body));
  scenario.withRuntimeClock = (name, body) =>
    test(name, () => {
      const clock = fakeClock({ now: Date.now() });
      return play(clock, realClock, (boot) => body(boot, clock));
    });
  scenario.withStoreClock = (name, body) => {
    if (!subject.followsClock) return;
    test(name, () => {
      const clock = fakeClock();
      return play(clock, clock, (boot) => body(boot, clock));
    });
  };
  return scenario;
}
