import { expect } from "vitest";
import { approve, aWhile, committed, id, node } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { graph, inputsOf, read, verdictArms, write } from "../support/tasks.ts";

export function eagerScheduling(scenario: Scenario) {
  scenario.withStoreClock("a (0.1 s) feeds a2, which starts at 0.1 s while b takes 1.2 s", async (boot, clock) => {
    const zero = clock.now();
    const startedAt: Record<string, number> = {};
    const take = read("take", (ms, { path }) => {
      startedAt[path] = clock.now() - zero;
      return clock.sleep(Number(ms));
    });
    const main = graph((g) => {
      g.call("b", take, 1200);
      return g.call("a2", take, 100, { after: [g.call("a", take, 100)] });
    });

    expect((await clock.run(boot(main).run(main, null))).status).toBe("succeeded");
    expect(startedAt).toEqual({ a: 0, b: 0, a2: 100 });
    expect(clock.now() - zero).toBe(1200);
  });

  scenario("a chain runs to its end beside a slow node, and the run waits for that unused node", async (boot) => {
    const held = Promise.withResolvers<string>();
    const slow = read("slow", () => held.promise);
    const [a, a2] = [read("a"), write("a2")];
    const main = graph((g) => {
      g.call("unused", slow, null);
      return g.call("a2", a2, g.call("a", a, null));
    });
    const runtime = boot(main);
    const running = runtime.run(main, null, { id });

    await committed(runtime, "a2");
    await aWhile();
    expect((await runtime.get(id))?.status).toBe("running");
    held.resolve("late");

    expect(await running).toMatchObject({ status: "succeeded", output: "a2" });
    expect(await node(runtime, "unused")).toMatchObject({ status: "succeeded", output: "late" });
  });

  scenario("one item of a map does not wait for another", async (boot) => {
    const secondItemDone = Promise.withResolvers<void>();
    const fetch = read("fetch", (item) => (item === 0 ? secondItemDone.promise.then(() => item) : item));
    const save = write("save", (item) => {
      secondItemDone.resolve();
      return item;
    });
    const main = graph((g) =>
      g.map("items", [0, 1], { max: 2 }, (item) => g.call("save", save, g.call("fetch", fetch, item))),
    );
    expect((await boot(main).run(main, null)).output).toEqual([0, 1]);
    expect(inputsOf(save)).toEqual([1, 0]);
  });

  scenario("an unused approval holds no other branch, but the run does not end without it", async (boot) => {
    const visit = write("visit");
    const main = graph((g) => {
      g.approval("review", { title: "Go?", show: null }, verdictArms);
      return g.call("second", visit, g.call("first", visit, null));
    });
    const runtime = boot(main);
    expect((await runtime.run(main, null, { id })).status).toBe("waiting");
    expect(visit.calls).toHaveLength(2);
    expect((await approve(runtime)).status).toBe("succeeded");
  });
}
