import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { fakeClock } from "../src/fake-clock.ts";

test("timers fire in order of time and then of age, each at its own moment", async () => {
  const clock = fakeClock({ now: 0 });
  const fired = [];
  const set = (name, ms) => clock.setTimer(ms, () => fired.push(`${name}@${clock.now()}`));
  set("late", 30);
  set("first", 10);
  set("second", 10);
  set("overdue", -5);
  set("beyond", 51);
  set("cancelled", 20)();
  await clock.advance(50);
  expect(fired).toEqual(["overdue@0", "first@10", "second@10", "late@30"]);
  expect(clock.now()).toBe(50);
});

test("time stands still until chains of deferred work and promises have ended", async () => {
  const clock = fakeClock({ now: 0 });
  const hop = () => new Promise((resolve) => clock.defer(resolve));
  const work = (async () => {
    for (let round = 0; round < 3; round++) {
      for (let i = 0; i < 50; i++) await hop();
      await clock.sleep(10);
    }
    return clock.now();
  })();
  await clock.advance(1000);
  expect(await work).toBe(30);
});

test("run stops at the moment its promise settles, and passes a rejection on", async () => {
  const clock = fakeClock({ now: 0 });
  clock.setTimer(9e9, () => {});
  expect(await clock.run(clock.sleep(86_400_000).then(() => "done"))).toBe("done");
  expect(clock.now()).toBe(86_400_000);
  await expect(clock.run(clock.sleep(1).then(() => Promise.reject(new Error("no"))))).rejects.toThrow("no");
});

test("with no timer set, run waits for real I/O", async () => {
  const clock = fakeClock({ now: 0 });
  const read = () => readFile(import.meta.filename);
  await clock.run(
    read()
      .then(() => clock.sleep(5))
      .then(read),
  );
  expect(clock.now()).toBe(5);
});

test("a sleep ends with its signal", async () => {
  const clock = fakeClock({ now: 0 });
  const controller = new AbortController();
  clock.setTimer(10, () => controller.abort(new Error("stop")));
  await expect(clock.run(clock.sleep(100, controller.signal))).rejects.toThrow("stop");
  await expect(clock.sleep(100, controller.signal)).rejects.toThrow("stop");
  expect(clock.now()).toBe(10);
});

test.each([-1, Number.NaN, undefined, "5"])("advance refuses %s", async (ms) => {
  await expect(fakeClock().advance(ms)).rejects.toThrow("milliseconds");
});
