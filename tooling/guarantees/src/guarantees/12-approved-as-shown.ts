import { randomUUID } from "node:crypto";
import { type Config, type Policy, PtcError, type Task, tool } from "@ptc/core";
import { expect } from "vitest";
import { z } from "zod";
import { approval, approve, id, proceed } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, inputsOf, pause, write } from "../support/tasks.ts";

const askFirst: Policy = () => ({ action: "ask", reason: "Refunds need a person" });

/** Each way to put a refund before a person, as a function of the deployed code's amount. */
const ways: Record<
  string,
  (refund: Task<unknown, unknown>, usd: number) => Config & { workflows: [Task<unknown, unknown>] }
> = {
  "a graph's approval": (refund, usd) => ({
    workflows: [
      graph((g) =>
        g.approval(
          "review",
          { title: "Refund?", show: { usd } },
          { approved: ({ value }) => g.call("refund", refund, value), rejected: () => null },
        ),
      ),
    ],
  }),
  "a routine's approval": (refund, usd) => ({
    workflows: [
      code(async (context) => {
        const { status } = await context.approval("review", { title: "Refund?", show: { usd } });
        return status === "approved" ? context.call("refund", refund, { usd }) : null;
      }),
    ],
  }),
  "a call that a policy holds": (refund, usd) => ({
    workflows: [graph((g) => g.call("refund", refund, { usd }))],
    policies: [askFirst],
  }),
};

export function approvedAsShown(scenario: Scenario) {
  for (const [way, deploy] of Object.entries(ways)) {
    for (const state of ["open", "already approved"]) {
      scenario(`${way}, ${state}: other arguments after a deploy need a new approval`, async (boot) => {
        const refund = write("refund");
        const v1 = deploy(refund, 40);
        const first = boot(v1.workflows[0], v1);
        await first.run(v1.workflows[0], null, { id });
        const old = await approval(first);
        expect(JSON.stringify(old.show)).toContain('"usd":40');
        if (state === "already approved") await first.answer(old.id, { approved: true });

        const second = await first.restart(deploy(refund, 900));
        expect((await second.resume(id)).status).toBe("waiting");
        const open = await second.approvals();
        expect(open).toHaveLength(1);
        expect(open[0]?.id).not.toBe(old.id);
        expect(JSON.stringify(open[0]?.show)).toContain('"usd":900');
        await expect(second.answer(old.id, { approved: true })).rejects.toThrow(PtcError);
        expect(refund.calls).toEqual([]);

        expect((await approve(second)).status).toBe("succeeded");
        expect(inputsOf(refund)).toEqual([{ usd: 900 }]);
      });
    }

    scenario(`${way}: a deploy that changes nothing keeps the approval`, async (boot) => {
      const refund = write("refund");
      const v1 = deploy(refund, 40);
      const first = boot(v1.workflows[0], v1);
      await first.run(v1.workflows[0], null, { id });
      const old = await approval(first);

      const second = await first.restart(deploy(refund, 40));
      await second.resume(id);
      expect(await second.approvals()).toEqual([old]);
      await approve(second);
      expect(inputsOf(refund)).toEqual([{ usd: 40 }]);
    });
  }

  scenario("approving one held call does not approve an equal one", async (boot) => {
    const refund = write("refund");
    const main = graph((g) => [g.call("first", refund, 40), g.call("second", refund, 40)]);
    const runtime = boot(main, { policies: [askFirst] });
    await runtime.run(main, null, { id });
    expect((await approve(runtime, "second")).status).toBe("waiting");
    expect(refund.calls.map(({ path }) => path)).toEqual(["second"]);
  });

  scenario("a default that the schema makes up is shown once, and used as shown", async (boot) => {
    const input = z.object({ reference: z.string().default(() => randomUUID()) });
    const refund = tool({ name: "refund", kind: "write", input, run: (given) => given });
    const main = graph((g) => g.call("refund", refund, {}));
    const first = boot(main, { policies: [askFirst] });
    await first.run(main, null, { id });
    const { show } = await approval(first);

    const run = await approve(await first.restart());
    expect({ tool: "refund", input: run.output }).toEqual(show);
  });

  scenario("once the approved arm has begun, a deploy that would show something else blocks the run", async (boot) => {
    const refund = write("refund");
    const version = (usd: number) =>
      graph((g) =>
        g.approval(
          "review",
          { title: "Refund?", show: { usd } },
          {
            approved: () => g.call("refund", refund, { usd }, { after: [pause(g)] }),
            rejected: () => null,
          },
        ),
      );
    const v1 = version(40);
    const first = boot(v1);
    await first.run(v1, null, { id });
    await approve(first);

    const run = await proceed(await first.restart({ workflows: [version(900)] }));
    expect(run).toMatchObject({ status: "blocked", error: { code: "incompatible_code", path: "review" } });
    expect(refund.calls).toEqual([]);
  });
}
