import type { Task } from "@ptc/core";
import { expect } from "vitest";
import { z } from "zod";
import { approval, approve, id } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, inputsOf, write } from "../support/tasks.ts";

export function approvals(scenario: Scenario) {
  const Refund = z.object({ usd: z.number().max(100) });
  const refunding = (refund: Task<unknown, unknown>, edit?: typeof Refund) =>
    graph((g) =>
      g.approval(
        "review",
        { title: "Refund?", show: { usd: 80 }, edit },
        {
          approved: ({ value }) => g.call("refund", refund, value),
          rejected: ({ by, note }) => ({ by, note }),
        },
      ),
    );

  scenario("three wait at once: approve the third twice from two processes, reject the first", async (boot) => {
    const refund = write("refund");
    const main = graph((g) =>
      g.map("orders", [1, 2, 3], { max: 3 }, (order) =>
        g.approval(
          "review",
          { title: "Refund?", show: order },
          {
            approved: ({ value, by }) => g.call("refund", refund, { order: value, by }),
            rejected: ({ note }) => note,
          },
        ),
      ),
    );
    const [here, there] = [boot(main), boot(main)];
    await here.run(main, null, { id });
    expect(new Set((await here.approvals()).map((open) => open.id)).size).toBe(3);

    const third = await approval(here, "orders/2/review");
    const outcomes = await Promise.allSettled([
      here.answer(third.id, { approved: true, by: "desk-1" }),
      there.answer(third.id, { approved: true, by: "desk-2" }),
    ]);
    const winner = outcomes[0].status === "fulfilled" ? "desk-1" : "desk-2";
    expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { code: "already_decided", message: expect.stringContaining(winner) } },
    ]);
    await there.answer((await approval(there, "orders/0/review")).id, { approved: false, note: "Too old" });

    expect((await here.resume(id)).status).toBe("waiting");
    expect(inputsOf(refund)).toEqual([{ order: 3, by: winner }]);
    expect(await here.approvals()).toMatchObject([{ path: "orders/1/review", show: 2 }]);
    expect((await approve(here)).output).toEqual(["Too old", "refund", "refund"]);
  });

  scenario("the winner is chosen when the answer is stored, before any process takes the run up", async (boot) => {
    const refund = write("refund");
    const main = refunding(refund);
    const first = boot(main);
    await first.run(main, null, { id });
    const review = await approval(first);
    await first.answer(review.id, { approved: false, by: "desk-1", note: "No" });

    const second = await first.restart();
    const refusal = { code: "already_decided", message: expect.stringContaining("desk-1") };
    expect(await second.approvals()).toEqual([]);
    await expect(second.answer(review.id, { approved: true, by: "desk-2" })).rejects.toMatchObject(refusal);
    expect((await second.resume(id)).output).toEqual({ by: "desk-1", note: "No" });
    await expect(second.answer(review.id, { approved: true, by: "desk-2" })).rejects.toMatchObject(refusal);
    expect(refund.calls).toEqual([]);
  });

  scenario("the same node has another approval id in each run, even with a reused run id", async (boot) => {
    const main = refunding(write("refund"));
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    const earlier = await approval(runtime);
    await approve(runtime);
    await runtime.prune({ endedBefore: Date.now() + 60_000 });

    await runtime.run(main, null, { id });
    await runtime.run(main, null);
    expect(new Set([earlier, ...(await runtime.approvals())].map((open) => open.id)).size).toBe(3);
  });

  scenario("an edit that does not fit is refused and leaves the approval open; one that fits is used", async (boot) => {
    const refund = write("refund");
    const main = refunding(refund, Refund);
    const first = boot(main);
    await first.run(main, null, { id });

    const second = await first.restart();
    const review = await approval(second);
    await expect(second.answer(review.id, { approved: true, value: { usd: 5000 } })).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("usd"),
    });
    expect(await second.approvals()).toEqual([review]);

    await second.answer(review.id, { approved: true, value: { usd: 50 } });
    await second.resume(id);
    expect(inputsOf(refund)).toEqual([{ usd: 50 }]);
  });

  scenario("a routine's edit is validated too, by a process that has not run the routine", async (boot) => {
    const edit = Refund.refine(({ usd }) => usd % 10 === 0, "Use a round amount");
    const main = code((context) => context.approval("review", { title: "Refund?", show: { usd: 80 }, edit }));
    const first = boot(main);
    await first.run(main, null, { id });

    const second = await first.restart();
    const review = await approval(second);
    for (const value of [{ usd: "all" }, { usd: 5000 }, { usd: 55 }]) {
      await expect(second.answer(review.id, { approved: true, value })).rejects.toMatchObject({
        code: "invalid_input",
      });
    }
    await second.answer(review.id, { approved: true, value: { usd: 50 } });
    expect((await second.resume(id)).output).toMatchObject({ status: "approved", value: { usd: 50 } });
  });

  scenario("an approval without an edit schema takes no edit", async (boot) => {
    const main = refunding(write("refund"));
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    const review = await approval(runtime);
    await expect(runtime.answer(review.id, { approved: true, value: { usd: 1 } })).rejects.toMatchObject({
      code: "invalid_input",
    });
    expect(await runtime.approvals()).toEqual([review]);
  });
}
