// By path: as dependencies, these would all have to be built before the console on `npm start`.
import { llm, routine, ToolError, tool, workflow } from "@ptc/core";
import { z } from "zod";
import { agent, planner } from "../../../packages/agent/dist/index.js";
import { codeMode } from "../../../packages/code-mode/dist/index.js";
import { ruleTable } from "../../../packages/rules/dist/index.js";
import { scriptedModel } from "../../../packages/testing/dist/index.js";
import { ticketTriage } from "../../examples/src/ticket-triage/workflow.ts";

export const LARGE_REFUND = { text: "Please refund my order, it arrived broken.", customerId: "c-101" };

/** A workflow for each thing that the console shows, with tools that a test can hold, break and count. */
export function world() {
  const state = { charges: [], isBankDown: true, isStockDown: true, isUndoDown: true };
  const gates = new Map();
  const gate = (name) => gates.get(name) ?? gates.set(name, Promise.withResolvers()).get(name);
  const nothing = z.object({});
  const order = z.object({ orderId: z.string() });
  const amount = order.extend({ usd: z.number() });

  const charge = tool({
    name: "charge_card",
    kind: "write",
    input: amount,
    output: z.object({ chargeId: z.string() }),
    run({ usd }) {
      state.charges.push(usd);
      if (state.isBankDown) throw new Error("The connection was reset");
      return { chargeId: `ch-${state.charges.length}` };
    },
  });
  const stock = tool({
    name: "check_stock",
    kind: "read",
    input: order,
    retries: 1,
    run() {
      if (state.isStockDown) throw new Error("The warehouse does not answer");
      return { inStock: true };
    },
  });
  const reserve = tool({
    name: "reserve_item",
    kind: "write",
    input: order,
    run: () => null,
    compensate() {
      if (state.isUndoDown) throw new ToolError("The reservation is locked");
    },
  });
  const findOrder = tool({ name: "find_order", kind: "read", input: order, run: (it) => ({ ...it, usd: 640 }) });
  const credit = tool({ name: "issue_credit", kind: "write", input: amount, run: ({ usd }) => ({ credited: usd }) });
  const fetchPage = tool({
    name: "fetch_page",
    kind: "read",
    input: z.number(),
    run: (page) => (page === 776 ? Promise.reject(new ToolError("Page 777 is gone")) : { page }),
  });
  const shipping = ruleTable({
    name: "shipping",
    input: z.object({ kg: z.number() }),
    output: z.object({ carrier: z.string() }),
    csv: "kg,carrier\n<= 2,post\n> 2,freight",
  });
  const write = llm({
    name: "write_letter",
    model: "writer",
    input: nothing,
    system: "Be brief.",
    prompt: () => "Write to the customer.",
  });

  const usage = { inputTokens: 420, outputTokens: 60 };
  const priced = { name: "scripted-small", prices: { input: 1, output: 5 } };
  const playing = (...turns) =>
    scriptedModel(
      ({ messages }) => ({ usage, ...turns[messages.filter(({ role }) => role === "assistant").length] }),
      priced,
    );
  const calling = (name, input) => ({ toolCalls: [{ name, input }] });
  const o7 = { orderId: "o-7" };
  const steps = [
    { id: "credit", tool: "issue_credit", input: { orderId: "{{order.orderId}}", usd: 5 }, after: ["other"] },
    { id: "order", tool: "find_order", input: o7 },
    { id: "other", tool: "find_order", input: { orderId: "o-8" } },
  ];
  const code =
    'const ids = ["o-1", "o-2", "o-3"];\nconst all = await Promise.all(ids.map((orderId) => tools.find_order({ orderId })));\nreturn all.length;';
  const models = {
    writer: scriptedModel(async (_request, { onText }) => {
      gate("writing").resolve(onText);
      return { text: await gate("letter").promise, usage };
    }, priced),
    agent: playing(calling("find_order", o7), calling("issue_credit", { ...o7, usd: 640 }), { text: "Credited." }),
    planner: scriptedModel(
      ({ messages, tools }) => ({
        usage,
        ...(messages.length > 1 ? { text: "Done." } : calling(tools[0].name, { steps })),
      }),
      priced,
    ),
    coder: playing(calling("run_program", { code }), { text: "Three orders." }),
  };
  const asked = (name, model) => ({
    name,
    model,
    input: nothing,
    prompt: () => "Help with order o-7.",
    tools: [findOrder, credit],
  });
  const helper = agent(asked("support-agent", "agent"));

  const everything = z.object({
    title: z.string().describe("A few words"),
    usd: z.number().max(100),
    urgent: z.boolean(),
    size: z.enum(["small", "large"]).default("small"),
    note: z.string().optional(),
    owner: z.string().nullable(),
    due: z.date(),
    tags: z.array(z.string()),
    address: z.object({ city: z.string() }).optional(),
    payment: z.discriminatedUnion("method", [
      z.object({ method: z.literal("card"), last4: z.string() }),
      z.object({ method: z.literal("invoice"), days: z.int() }),
    ]),
    labels: z.record(z.string(), z.number()),
  });

  const workflows = [
    ticketTriage,
    workflow({ name: "checkout", description: "Charges a card and ships.", input: nothing }, (g) => {
      const carrier = g.call("carrier", shipping, { kg: 5 });
      const charged = g.call("charge", charge, { ...o7, usd: 90 });
      return g.step("receipt", { carrier, charged }, (both) => both);
    }),
    workflow({ name: "restock", input: nothing }, (g) => g.call("stock", stock, o7)),
    workflow({ name: "reservation", input: nothing }, (g) =>
      g.call("stock", stock, o7, { after: [g.call("reserve", reserve, o7)] }),
    ),
    workflow({ name: "letter", input: nothing }, (g) => g.call("write", write, {})),
    workflow({ name: "survey", input: nothing }, (g) =>
      g.receive("rating", "ratings", z.object({ stars: z.int().max(5) })),
    ),
    workflow(
      { name: "crawl", description: "Reads many pages.", input: z.object({ pages: z.int() }) },
      (g, { pages }) => {
        const numbers = g.step("list", pages, (length) => Array.from({ length }, (_, page) => page));
        return g.map("pages", numbers, { max: 1000 }, (page) => g.call("read", fetchPage, page));
      },
    ),
    workflow({ name: "payouts", input: nothing }, (g) =>
      g.map("each", [10, 20], { max: 2 }, (usd) =>
        g.approval("review", { title: "Pay?", show: usd }, { approved: () => usd, rejected: () => 0 }),
      ),
    ),
    workflow({ name: "assist", input: nothing }, (g) => g.call("agent", helper, {})),
    helper,
    planner({ ...asked("support-planner", "planner"), approval: true }),
    codeMode(asked("order-counter", "coder")),
    workflow({ name: "everything", input: everything }, (_g, input) => input),
    routine({
      name: "ask",
      input: z.object({ title: z.string(), show: z.unknown() }),
      run: ({ title, show }, context) => context.approval("ask/100%", { title, show }),
    }),
    routine({
      name: "discount",
      input: z.object({ show: z.unknown().optional() }),
      run: ({ show }, context) =>
        context.approval("ask", { title: "Discount?", show, edit: z.strictObject({ reason: z.string() }) }),
    }),
    workflow({ name: "archive", input: nothing }, (g) => {
      const rows = g.step("rows", null, () =>
        Array.from({ length: 50_000 }, (_, id) => ({ id, text: "x".repeat(40) })),
      );
      return g.step("count", rows, ({ length }) => length);
    }),
  ];
  function largeCredits({ tool, input }) {
    return tool === "issue_credit" && input.usd > 500 ? { action: "ask", reason: "A credit above $500" } : undefined;
  }
  return { config: { workflows, models, policies: [largeCredits] }, state, gate };
}
