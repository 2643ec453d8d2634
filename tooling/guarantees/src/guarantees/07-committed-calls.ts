import { llm } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, vi } from "vitest";
import { z } from "zod";
import { withEvent } from "../support/process.ts";
import { approve, called, committed, id, proceed } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, hangsOnce, pause, read, verdictArms, write } from "../support/tasks.ts";

export function committedCalls(scenario: Scenario) {
  scenario("a called workflow sends mail and waits; restart, approve: one mail", async (boot) => {
    const mail = write("mail");
    const notify = graph(
      (g) => g.approval("review", { title: "Go on?", show: g.call("mail", mail, null) }, verdictArms),
      { name: "notify" },
    );
    const main = graph((g) => g.call("notify", notify, null));
    const first = boot(main);
    expect((await first.run(main, null, { id })).status).toBe("waiting");

    expect(await approve(await first.restart())).toMatchObject({ status: "succeeded", output: "approved" });
    expect(mail.calls).toHaveLength(1);
  });

  scenario("no kind of call runs again: in a loop, in a map, in a workflow, in a routine", async (boot) => {
    const [look, save, child] = [read("look"), write("save"), write("child")];
    const compute = vi.fn(() => 1);
    const model = scriptedModel(() => "text");
    const ask = llm({ name: "ask", input: z.unknown(), prompt: () => "Hi" });
    const inner = graph(
      (g) => {
        const items = g.map("items", [1, 2], { max: 2 }, () =>
          g.loop("rounds", 0, { max: 2, until: () => false }, () =>
            g.step(
              "compute",
              [g.call("look", look, null), g.call("save", save, null), g.call("ask", ask, null)],
              compute,
            ),
          ),
        );
        return pause(g, items, g.spawn("spawn", child, null));
      },
      { name: "inner" },
    );
    const main = code(async (context) => {
      await context.step("compute", compute);
      return context.call("inner", inner, null);
    });
    const counts = () => [look.calls, save.calls, model.requests, compute.mock.calls].map(({ length }) => length);
    const first = boot(main, { workflows: [main, child], models: { default: model } });
    await first.run(main, null, { id });
    expect(counts()).toEqual([4, 4, 4, 5]);

    const second = await first.restart();
    expect((await proceed(second)).status).toBe("succeeded");
    expect(counts()).toEqual([4, 4, 4, 5]);
    expect((await second.list({ workflow: "child" })).runs).toHaveLength(1);
  });

  scenario("after a crash, only the read that was still running runs again", async (boot) => {
    const done = read("done");
    const cutOff = read("cut_off", hangsOnce("second try"));
    const main = graph((g) => [g.call("done", done, null), g.call("cut-off", cutOff, null)]);
    const first = boot(main);
    void first.run(main, null, { id });
    await committed(first, "done");
    await called(cutOff);

    expect((await (await first.restart()).resume(id)).output).toEqual(["done", "second try"]);
    expect(done.calls).toHaveLength(1);
  });

  scenario("a result that was stored just before the crash, but never acknowledged, stands", async (boot) => {
    const mail = write("mail");
    const main = graph((g) => g.step("after", g.call("mail", mail, null), (sent) => sent));
    const first = boot(main);
    const result = first.holdCommit(withEvent("node.succeeded", "mail"), "after");
    void first.run(main, null, { id });
    await result.reached;

    expect((await (await first.restart()).resume(id)).output).toBe("mail");
    expect(mail.calls).toHaveLength(1);
  });

  scenario("running a known id joins that run, at the same time or after its end", async (boot) => {
    const mail = write("mail");
    const main = graph((g) => g.call("mail", mail, null));
    const runs = await Promise.all([boot(main).run(main, null, { id }), boot(main).run(main, null, { id })]);
    runs.push(await boot(main).run(main, null, { id }));
    expect(runs.map(({ output }) => output)).toEqual(["mail", "mail", "mail"]);
    expect(mail.calls).toHaveLength(1);
  });
}
