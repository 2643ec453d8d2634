import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fakeClock, mock, scriptedModel } from "@ptc/testing";
import { describe, expect, test } from "vitest";
import { classifyTicket } from "../src/ticket-triage/classify.ts";
import { findCustomer } from "../src/ticket-triage/customers.ts";
import { ledgerPath } from "../src/ticket-triage/ledger.ts";
import { ticketTriage } from "../src/ticket-triage/workflow.ts";
import { isolate, ledger, meetingPoint, outputOf, runtimeOf } from "./support.ts";

isolate();

const runtimeWith = (options = {}) => runtimeOf({ workflows: [ticketTriage], ...options });
const triage = (input, options = {}) => outputOf(runtimeWith(options).run(ticketTriage, input));
const text = "I want a refund";

describe("a refund", () => {
  test.each([
    ["standard", "c-100", "o-1001", 39.9],
    ["VIP", " C-200", "o-2001", 240],
    ["reseller", "c-300", "o-3001", 340],
  ])("follows the %s policy", async (_, customerId, orderId, usd) => {
    const output = await triage({ text, customerId });
    expect(output).toMatchObject({ topic: "refund", routedBy: "rule", writtenBy: "template" });
    expect(ledger()).toMatchObject([{ orderId, usd }]);
    expect(output.reply).toContain(ledger()[0].refundId);
    expect(output.notice).toContain("sample data");
  });

  test("goes to the order that the ticket names, in the ticket's language", async () => {
    expect((await triage({ text: "订单1000我要退款" })).reply).toContain("订单 o-1000 已退款 24.00");
  });

  test("is paid once for an order", async () => {
    const first = await triage({ text });
    expect((await triage({ text })).outcome).toEqual({ ...first.outcome, status: "already_refunded" });
    expect(ledger()).toHaveLength(1);
  });

  test("is refused after the period, and a long wait alone calls no person", async () => {
    expect((await triage({ text, customerId: "c-102" })).outcome).toMatchObject({ status: "too_late", windowDays: 30 });
    expect(ledger()).toEqual([]);
  });

  test.each([
    ["vip_waiting", "c-201", text],
    ["unknown_customer", "c-999", text],
    ["unknown_order", "c-103", text],
    ["unknown_order", "c-100", "Please refund order o-2001"],
    ["unknown_order", "c-100", "Please refund o-1000 and o-1001"],
    ["other_amount", "c-100", "I want a refund of $10"],
    ["other_amount", "c-100", "I was charged twice, I need my money back"],
  ])("goes to a person as %s (%s: %s)", async (reason, customerId, text) => {
    const { outcome } = await triage({ text, customerId });
    const file = join(dirname(ledgerPath()), "hand-offs", `${outcome.caseId}.json`);
    expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ reason, customerId, text });
    expect(ledger()).toEqual([]);
  });

  test.each([
    [48, "refunded"],
    [48.1, "handed_off"],
  ])("of a VIP who waited %s hours is %s", async (waitingHours, status) => {
    const overrides = [mock(findCustomer).with(({ customerId: id }) => ({ id, tier: "vip", waitingHours }))];
    expect((await triage({ text, customerId: "c-200" }, { overrides })).outcome.status).toBe(status);
  });
});

describe("a refund above the threshold", () => {
  async function park(options = {}, customerId = "c-101") {
    const runtime = runtimeWith(options);
    const run = await runtime.run(ticketTriage, { text, customerId });
    expect(run.status).toBe("waiting");
    expect(ledger()).toEqual([]);
    const [approval] = await runtime.approvals();
    const answer = (given) => runtime.answer(approval.id, given);
    return { approval, answer, outcome: async () => (await outputOf(runtime.resume(run.id))).outcome };
  }

  test.each([
    ["c-101", 640],
    ["c-202", 1250],
    ["c-301", 4420],
  ])("is paid to %s once approved", async (customerId, usd) => {
    const { approval, answer, outcome } = await park({}, customerId);
    expect(approval.show.usd).toBe(usd);
    await answer({ approved: true });
    expect(await outcome()).toMatchObject({ status: "refunded", usd });
    expect(ledger()).toMatchObject([{ usd }]);
  });

  test("can be lowered by the approver, but not raised above the order", async () => {
    const { answer, outcome } = await park();
    await expect(answer({ approved: true, value: { orderId: "o-1011", usd: 641 } })).rejects.toThrow("At most");
    await answer({ approved: true, value: { orderId: "o-1011", usd: 300.1 } });
    expect(await outcome()).toMatchObject({ status: "refunded", usd: 300.1 });
  });

  test("is declined when rejected", async () => {
    const { answer, outcome } = await park();
    await answer({ approved: false });
    expect(await outcome()).toMatchObject({ status: "declined" });
    expect(ledger()).toEqual([]);
  });

  test("goes to a person after two days without an answer", async () => {
    const clock = fakeClock();
    const { outcome } = await park({ clock });
    await clock.advance(48 * 3_600_000);
    expect(await outcome()).toMatchObject({ status: "handed_off", reason: "approval_expired" });
  });
});

test.each([
  ["The app crashes on start", "The app crashes or freezes"],
  ["The app crashes every time I try to log in. Can you help?", "The app crashes or freezes"],
  ["I forgot my password", "You cannot sign in"],
  ["应用一打开就闪退", "应用闪退或卡死"],
  ["收不到验证码", "收不到验证码"],
  ["The zip on the bag is broken", "do not cover this problem"],
])("a fault is looked up: %s", async (text, reply) => {
  expect(await triage({ text })).toMatchObject({ topic: "technical", reply: expect.stringContaining(reply) });
});

test.each([
  ["Do you ship to Norway?", "fallback"],
  ["What is your refund policy?", "rule"],
])("anything else is handed off: %s", async (text, routedBy) => {
  expect(await triage({ text })).toMatchObject({ topic: "other", routedBy, outcome: { status: "handed_off" } });
});

test("the customer is looked up while the ticket is classified", async () => {
  const meet = meetingPoint();
  const overrides = [mock(findCustomer).with(() => meet(null)), mock(classifyTicket).with(() => meet("other"))];
  expect((await triage({ text }, { overrides })).topic).toBe("other");
});

test("a model is not asked what a rule has settled", async () => {
  const model = scriptedModel(["Your money is on its way."]);
  const output = await triage({ text }, { models: { default: model } });
  expect(output).toMatchObject({ routedBy: "rule", writtenBy: "model", reply: "Your money is on its way." });
  expect(model.requests).toHaveLength(1);
});

test("an empty ticket is refused by its field", async () => {
  await expect(runtimeWith().run(ticketTriage, { text: " " })).rejects.toThrow("text");
});

const corpus = new URL("../../../../shared/corpus/banking77/messages.jsonl", import.meta.url);

test("answers every Banking77 message, and pays on none that asks after a missing refund", async ({ skip }) => {
  skip(!existsSync(corpus), "The Banking77 sample is not on this machine.");
  const runtime = runtimeWith();
  const lines = readFileSync(corpus, "utf8").trim().split("\n");
  for (const { text, intent } of lines.map((line) => JSON.parse(line))) {
    const { topic, reply } = await outputOf(runtime.run(ticketTriage, { text }));
    expect(reply).not.toBe("");
    if (intent === "Refund_not_showing_up") expect(topic, text).not.toBe("refund");
  }
  expect(ledger()).toHaveLength(1);
});
