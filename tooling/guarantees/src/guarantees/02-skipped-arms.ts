import { expect } from "vitest";
import { approve, aWhile, called, id, proceed, statuses } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { graph, inputsOf, pause, read, verdictArms, write } from "../support/tasks.ts";

export function skippedArms(scenario: Scenario) {
  for (const [chosen, other] of [
    ["a", "b"],
    ["b", "a"],
  ] as const) {
    scenario(`choose ${chosen}, then c, then d, where b's input is a constant`, async (boot) => {
      const choice = Promise.withResolvers<"a" | "b">();
      const choose = read("choose", () => choice.promise);
      const visit = read("visit", (_, { path }) => path);
      const main = graph((g, input) => {
        const arm = g.match("route", g.call("choose", choose, null), {
          a: () => g.call("a", visit, input),
          b: () => g.call("b", visit, "a constant"),
        });
        return g.call("d", visit, g.call("c", visit, arm));
      });
      const runtime = boot(main);
      const running = runtime.run(main, null, { id });

      await called(choose);
      await aWhile();
      expect(visit.calls).toEqual([]);
      choice.resolve(chosen);

      expect(await running).toMatchObject({ status: "succeeded", output: "d" });
      expect(visit.calls.map(({ path }) => path)).toEqual([chosen, "c", "d"]);
      expect(inputsOf(visit)[1]).toBe(chosen);
      expect(await statuses(runtime)).toMatchObject({ [chosen]: "succeeded", [other]: "skipped" });
    });
  }

  scenario("every node of a skipped arm reads skipped, however deep, and none of them waits", async (boot) => {
    const unwanted = write("unwanted");
    const main = graph((g) => {
      const no = g.step("no", null, () => false);
      const branch = g.if("outer", no, () => [
        g.if(
          "inner",
          no,
          () => g.call("then", unwanted, 1),
          () => g.call("else", unwanted, 2),
        ),
        g.try(
          "try",
          () => g.call("body", unwanted, 3),
          () => g.call("recover", unwanted, 4),
        ),
        g.map("map", [5], { max: 1 }, (item) => g.call("item", unwanted, item)),
        g.approval("review", { title: "Go?", show: 6 }, verdictArms),
        pause(g),
      ]);
      return g.step("next", { branch }, (value) => value);
    });
    const runtime = boot(main);

    expect(await runtime.run(main, null, { id })).toMatchObject({ status: "succeeded", output: { branch: null } });
    expect(unwanted.calls).toEqual([]);
    expect(await runtime.approvals()).toEqual([]);
    const found = await statuses(runtime);
    for (const path of ["inner", "then", "else", "try", "body", "recover", "map", "review", "pause"]) {
      expect(found[path], path).toBe("skipped");
    }
  });

  scenario("the arms of an approval and a try are skipped too, and stay so over a restart", async (boot) => {
    const visit = write("visit");
    const main = graph((g) => {
      const tried = g.try(
        "try",
        () => g.call("body", visit, "body"),
        () => g.call("recover", visit, "recover"),
      );
      const review = g.approval(
        "review",
        { title: "Go?", show: tried },
        {
          approved: () => g.call("yes", visit, "yes"),
          rejected: () => g.call("no", visit, "no"),
          expired: () => g.call("late", visit, "late"),
        },
      );
      return pause(g, review);
    });
    const first = boot(main);
    await first.run(main, null, { id });
    expect(inputsOf(visit)).toEqual(["body"]);
    await approve(first);

    const second = await first.restart();
    expect((await proceed(second)).status).toBe("succeeded");
    expect(inputsOf(visit)).toEqual(["body", "yes"]);
    expect(await statuses(second)).toMatchObject({ recover: "skipped", no: "skipped", late: "skipped" });
  });
}
