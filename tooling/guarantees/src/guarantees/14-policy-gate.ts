import { type CallError, modelTurn, type Policy, tool } from "@ptc/core";
import { mock, scriptedModel } from "@ptc/testing";
import { expect, vi } from "vitest";
import { z } from "zod";
import { approval, approve, called, id, node, proceed } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, hangsOnce, inputsOf, read, throws, write } from "../support/tasks.ts";

function guardedTool() {
  const paid: { usd: number }[] = [];
  const refund = tool({
    name: "refund",
    kind: "write",
    input: z.object({ usd: z.coerce.number<number | string>().positive() }),
    run(input) {
      paid.push(input);
      return "refunded";
    },
  });
  return { refund, paid, main: graph((g) => g.call("refund", refund, { usd: 500 })) };
}

const allow: Policy = () => ({ action: "allow", reason: "Trusted" });
const deny: Policy = () => ({ action: "deny", reason: "Over the limit" });
const ask: Policy = () => ({ action: "ask", reason: "Needs a person" });
const rewriteTo =
  (usd: number): Policy =>
  () => ({ action: "rewrite", input: { usd }, reason: "Capped" });

export function policyGate(scenario: Scenario) {
  for (const action of ["allow", "deny"] as const) {
    scenario(
      `one guarded tool is called from a graph, a sub-agent, a plan and generated code: ${action}`,
      async (boot) => {
        const { refund, paid } = guardedTool();
        const outcome = (call: Promise<unknown>) => call.catch((error: CallError) => error.code);
        const agent = code(
          async (context) => {
            const turn = await context.call("turn", modelTurn(), {
              messages: [{ role: "user", content: "Refund it" }],
            });
            return context.call("call", refund, turn.toolCalls[0]?.input as { usd: string }, { origin: "model" });
          },
          { name: "agent" },
        );
        const supervisor = code((context) => outcome(context.call("agent", agent, null)), { name: "supervisor" });
        const planner = code(
          (context) => {
            const plan = graph((g) => g.map("each", ["3"], { max: 1 }, (usd) => g.call("call", refund, { usd })), {
              name: "plan",
            });
            return outcome(context.call("plan", plan, null, { origin: "model" }).then(([result]) => result));
          },
          { name: "planner" },
        );
        const sandbox = code(
          (context) => {
            const program = code((inner) => inner.call("call", refund, { usd: "4" }), { name: "program" });
            return outcome(context.call("program", program, null, { origin: "model" }));
          },
          { name: "sandbox" },
        );
        const main = graph((g) => [
          g.try(
            "try",
            () => g.call("call", refund, { usd: "1" }),
            (error) => error.code,
          ),
          g.call("supervisor", supervisor, null),
          g.call("planner", planner, null),
          g.call("sandbox", sandbox, null),
        ]);

        const seen: Record<string, unknown> = {};
        const guard: Policy = ({ path, tool, kind, input, origin }) => {
          seen[path] = { tool, kind, input, origin };
          return { action, reason: "The rule for refunds" };
        };
        const model = scriptedModel([{ toolCalls: [{ name: "refund", input: { usd: "2" } }] }]);
        const run = await boot(main, { policies: [guard], tools: [refund], models: { default: model } }).run(
          main,
          null,
        );

        const call = (usd: number, origin: string) => ({ tool: "refund", kind: "write", input: { usd }, origin });
        expect(seen).toEqual({
          call: call(1, "program"),
          "supervisor/agent/call": call(2, "model"),
          "planner/plan/each/0/call": call(3, "model"),
          "sandbox/program/call": call(4, "model"),
        });
        expect(run.output).toEqual(Array(4).fill(action === "allow" ? "refunded" : "policy_denied"));
        expect(paid).toHaveLength(action === "allow" ? 4 : 0);
      },
    );
  }

  scenario("the gate also covers a read, a tool run by itself, a spawned tool and a mock", async (boot) => {
    const { refund, paid } = guardedTool();
    const look = read("look");
    const mocked = mock(read("mocked")).with(() => "mocked");
    const spawner = graph((g) => g.spawn("spawn", refund, { usd: 1 }));
    const mockedFlow = graph((g) => g.call("call", read("mocked"), null), { name: "mocked_flow" });
    const runtime = boot(spawner, {
      workflows: [spawner, refund, look, mockedFlow],
      policies: [deny],
      overrides: [mocked],
    });

    const spawned = (await runtime.run(spawner, null)).output?.runId ?? "";
    const runs = [
      await runtime.resume(spawned),
      await runtime.run(refund, { usd: 1 }),
      await runtime.run(look, null),
      await runtime.run(mockedFlow, null),
    ];
    expect(runs.map(({ error }) => error?.code)).toEqual(Array(4).fill("policy_denied"));
    expect([paid, look.calls, mocked.calls]).toEqual([[], [], []]);
  });

  scenario("a rewrite feeds the next policy, the approval and the tool", async (boot) => {
    const { main, paid } = guardedTool();
    const halve: Policy = ({ input }) => ({
      action: "rewrite",
      input: { usd: String((input as { usd: number }).usd / 2) },
      reason: "Halved",
    });
    const last = vi.fn(ask);
    const runtime = boot(main, { policies: [rewriteTo(100), halve, last] });
    await runtime.run(main, null, { id });

    expect(last.mock.calls[0]?.[0].input).toEqual({ usd: 50 });
    expect((await approval(runtime)).show).toEqual({ tool: "refund", input: { usd: 50 } });
    await approve(runtime);
    expect(paid).toEqual([{ usd: 50 }]);
    expect((await node(runtime, "refund"))?.verdicts?.map(({ reason }) => reason)).toEqual([
      "Capped",
      "Halved",
      "Needs a person",
    ]);
  });

  scenario("an approval shows the final arguments when a rewrite follows the ask", async (boot) => {
    const { main, paid } = guardedTool();
    const runtime = boot(main, { policies: [ask, rewriteTo(100)] });
    await runtime.run(main, null, { id });
    expect((await approval(runtime)).show).toEqual({ tool: "refund", input: { usd: 100 } });
    await approve(runtime);
    expect(paid).toEqual([{ usd: 100 }]);
  });

  scenario(
    "a rewrite that does not fit the tool's schema reaches neither the next policy nor the tool",
    async (boot) => {
      const { main, paid } = guardedTool();
      const next = vi.fn(allow);
      const run = await boot(main, { policies: [rewriteTo(-1), next] }).run(main, null);
      expect(run).toMatchObject({ status: "failed", error: { message: expect.stringContaining("usd") } });
      expect(next).not.toHaveBeenCalled();
      expect(paid).toEqual([]);
    },
  );

  const denials: Record<string, Policy[]> = {
    "allow does not silence a later deny": [allow, deny],
    "allow does not lift an earlier deny": [deny, allow],
    "ask does not silence a later deny": [ask, deny],
    "a policy that throws denies": [throws(new Error("The rule service is down")), allow],
    "a policy that rejects denies": [() => Promise.reject(new Error("The rule service is down"))],
    "a verdict with a misspelt action denies": [() => ({ action: "Deny" as "deny", reason: "Over the limit" })],
  };
  for (const [name, policies] of Object.entries(denials)) {
    scenario(name, async (boot) => {
      const { main, paid } = guardedTool();
      const run = await boot(main, { policies }).run(main, null);
      expect(run).toMatchObject({ status: "failed", error: { code: "policy_denied", path: "refund" } });
      expect(paid).toEqual([]);
    });
  }

  scenario("a held call that is rejected fails, and the tool never runs", async (boot) => {
    const { main, paid } = guardedTool();
    const runtime = boot(main, { policies: [allow, ask] });
    await runtime.run(main, null, { id });
    await runtime.answer((await approval(runtime)).id, { approved: false });
    expect((await runtime.resume(id)).error?.code).toBe("approval_rejected");
    expect(paid).toEqual([]);
  });

  scenario("a skip answers in the tool's place", async (boot) => {
    const { main, paid } = guardedTool();
    const skip: Policy = () => ({ action: "skip", output: "dry run", reason: "Staging" });
    expect((await boot(main, { policies: [skip] }).run(main, null)).output).toBe("dry run");
    expect(paid).toEqual([]);
  });

  scenario("a recorded rewrite and ask stand after their policies are gone", async (boot) => {
    const { main, paid } = guardedTool();
    const first = boot(main, { policies: [rewriteTo(100), ask] });
    await first.run(main, null, { id });

    const second = await first.restart({ policies: [] });
    expect((await second.resume(id)).status).toBe("waiting");
    await approve(second);
    expect(paid).toEqual([{ usd: 100 }]);
  });

  scenario("a recorded deny stands after its policy is gone", async (boot) => {
    const { refund, paid } = guardedTool();
    const main = code(async (context) => {
      const outcome = await context.call("refund", refund, { usd: 500 }).catch((error: CallError) => error.code);
      await context.receive("pause", "go", z.unknown());
      return outcome;
    });
    const first = boot(main, { policies: [deny] });
    await first.run(main, null, { id });
    expect((await proceed(await first.restart({ policies: [] }))).output).toBe("policy_denied");
    expect(paid).toEqual([]);
  });

  scenario("a write that was let through is not judged again after a crash", async (boot) => {
    const pay = write("pay", hangsOnce("paid"), { idempotent: true });
    const main = graph((g) => g.call("pay", pay, { usd: 500 }));
    const first = boot(main, { policies: [rewriteTo(100)] });
    void first.run(main, null, { id });
    await called(pay);

    expect((await (await first.restart({ policies: [deny] })).resume(id)).output).toBe("paid");
    expect(inputsOf(pay)).toEqual([{ usd: 100 }, { usd: 100 }]);
  });

  scenario("a verdict covers the arguments that it saw: after a deploy, others are judged afresh", async (boot) => {
    const { main, refund, paid } = guardedTool();
    const byAmount: Policy = (call) => ((call.input as { usd: number }).usd > 500 ? deny(call) : ask(call));
    const first = boot(main, { policies: [byAmount] });
    await first.run(main, null, { id });

    const second = await first.restart({ workflows: [graph((g) => g.call("refund", refund, { usd: 9000 }))] });
    expect((await second.resume(id)).error?.code).toBe("policy_denied");
    expect(await second.approvals()).toEqual([]);
    expect(paid).toEqual([]);
  });
}
