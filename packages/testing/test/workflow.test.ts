import { createRuntime, decision, llm, ToolError, tool, workflow } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { fakeClock, mock, scriptedModel } from "../src/index.ts";

const Ticket = z.object({ text: z.string() });
const real = () => {
  throw new ToolError("The real tool ran");
};
const findOrder = tool({ name: "find_order", kind: "read", input: Ticket, run: real });
const refund = tool({
  name: "refund",
  kind: "write",
  input: z.object({ usd: z.number() }),
  run: real,
  compensate: real,
});
const writeReply = llm({ name: "write_reply", input: Ticket, prompt: ({ text }) => `Answer this: ${text}` });
const classify = decision({
  name: "classify",
  input: Ticket,
  choices: { refund: "Wants money back", other: "Anything else" },
  rules: ({ text }) => (/refund/i.test(text) ? "refund" : undefined),
  summary: ({ text }) => text,
  fallback: "other",
});

const triage = workflow({ name: "triage", input: z.object({ text: z.string() }) }, (g, ticket) =>
  g.match("route", g.call("topic", classify, ticket), {
    other: () => g.call("reply", writeReply, ticket),
    refund: () =>
      g.approval(
        "review",
        { title: "Refund this order?", show: g.call("order", findOrder, ticket), timeoutMs: 86_400_000 },
        { approved: ({ value }) => g.call("refund", refund, value), rejected: () => "declined" },
      ),
  }),
);

test("one branch takes mocks and no model", async () => {
  const payment = mock(refund).with(() => "refunded");
  const overrides = [mock(classify).with(() => "refund"), mock(findOrder).with(() => ({ usd: 40 })), payment];
  const runtime = createRuntime({ workflows: [triage], overrides });

  const { id } = await runtime.run(triage, { text: "It arrived broken" });
  const [review] = await runtime.approvals();
  await runtime.answer(review.id, { approved: true });

  expect((await runtime.resume(id)).output).toBe("refunded");
  expect(payment.calls).toEqual([{ usd: 40 }]);
});

test("a scripted model decides and replies", async () => {
  const model = scriptedModel(["other", "We open at nine."]);
  const runtime = createRuntime({ workflows: [triage], models: { default: model } });

  expect((await runtime.run(triage, { text: "When do you open?" })).output).toBe("We open at nine.");
  expect(model.requests[1].messages).toEqual([{ role: "user", content: "Answer this: When do you open?" }]);
});

test("a timeout and a day's deadline take no real time", async () => {
  const clock = fakeClock();
  const order = mock(findOrder).with(async (_, { attempt, signal }) => {
    await clock.sleep(attempt === 1 ? 60_000 : 200, signal); // the first attempt times out
    return { usd: 40 };
  });
  const runtime = createRuntime({ workflows: [triage], overrides: [order], clock });

  const { id } = await clock.run(runtime.run(triage, { text: "Refund, please" }));
  expect(order.calls).toHaveLength(2);

  await clock.advance(86_400_000); // nobody answers for a day
  expect((await runtime.resume(id)).output).toBe("declined");
});

test("a mock's undo stands in for the real one", async () => {
  const undone = [];
  const payment = mock(refund).with(() => "receipt", { compensate: (...args) => undone.push(args.slice(0, 2)) });
  const failing = workflow({ name: "failing", input: Ticket }, (g, ticket) =>
    g.call("order", findOrder, ticket, { after: [g.call("refund", refund, { usd: 40 })] }),
  );
  const run = await createRuntime({ workflows: [failing], overrides: [payment] }).run(failing, { text: "" });
  expect(run.status).toBe("failed");
  expect(undone).toEqual([[{ usd: 40 }, "receipt"]]);
});

test("a script that runs out fails the run at once, and says so", async () => {
  const model = scriptedModel(["other"]);
  const run = await createRuntime({ workflows: [triage], models: { default: model } }).run(triage, { text: "Hi" });
  expect(run.error).toMatchObject({ code: "invalid_script", path: "reply" });
  expect(model.requests).toHaveLength(2);
});

test("mock refuses what is not a task, and a value in place of a function", () => {
  expect(() => mock("find_order")).toThrow("needs the task itself");
  expect(() => mock(findOrder).with({ usd: 40 })).toThrow(".with(() => value)");
});
