import { expect } from "vitest";
import { committed, id, proceed } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { graph, inputsOf, pause, read, write } from "../support/tasks.ts";

export function joins(scenario: Scenario) {
  for (const slow of ["short", "long"]) {
    scenario(`branches of two and three nodes feed one node, and the ${slow} one ends last`, async (boot) => {
      const held = Promise.withResolvers<void>();
      const append = read("append", async (input, { path }) => {
        if (path === `${slow}-2`) await held.promise;
        return `${input} ${path}`;
      });
      const join = read("join");
      const main = graph((g) => {
        const short = g.call("short-2", append, g.call("short-1", append, "in"));
        const long = g.call("long-3", append, g.call("long-2", append, g.call("long-1", append, "in")));
        return g.call("join", join, { short, long });
      });
      const runtime = boot(main);
      const running = runtime.run(main, null, { id });

      await committed(runtime, slow === "short" ? "long-3" : "short-2");
      expect(join.calls).toEqual([]);
      held.resolve();

      expect((await running).status).toBe("succeeded");
      expect(inputsOf(join)).toEqual([{ short: "in short-1 short-2", long: "in long-1 long-2 long-3" }]);
    });
  }

  scenario("several edges from one node, all ready at once, start it once", async (boot) => {
    const source = read("source", () => ({ a: 1, b: 2 }));
    const join = write("join");
    const main = graph((g) => {
      const pair = g.call("source", source, null);
      const copy = g.step("copy", pair, (value) => value);
      return g.call("join", join, [pair.a, pair.b, pair.a, copy.b], { after: [pair, copy] });
    });
    await boot(main).run(main, null);
    expect(inputsOf(join)).toEqual([[1, 2, 1, 2]]);
  });

  scenario("one input arrives before a restart and the other after it", async (boot) => {
    const early = read("early");
    const join = write("join");
    const main = graph((g) => g.call("join", join, [g.call("early", early, null), pause(g)]));
    const first = boot(main);
    expect((await first.run(main, null, { id })).status).toBe("waiting");
    expect(join.calls).toEqual([]);

    expect((await proceed(await first.restart())).status).toBe("succeeded");
    expect(inputsOf(join)).toEqual([["early", "go"]]);
  });
}
