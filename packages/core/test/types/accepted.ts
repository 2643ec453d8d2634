import { createRuntime, type RunError, routine, type Task, workflow } from "@ptc/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { classify, extract, findCustomer, length, refund, reply } from "./tasks.ts";

expectTypeOf(length).toEqualTypeOf<Task<string, number>>();
expectTypeOf(classify).toEqualTypeOf<Task<{ text: string }, "refund" | "other">>();
expectTypeOf(extract).toEqualTypeOf<Task<{ text: string }, { symbol: string }>>();

const everything = workflow(
  { name: "w", input: z.object({ id: z.string(), text: z.string(), flag: z.boolean() }) },
  (g, input) => {
    const customer = g.call("customer", findCustomer, { id: input.id });
    const topic = g.call("topic", classify, { text: input.text });
    return {
      since: customer.since,
      reply: g.call("reply", reply, { facts: { customer, topic } }),
      step: g.step("step", { limit: customer.limit, n: 1 }, async ({ limit, n }) => limit > n),
      match: g.match("match", topic, { refund: () => customer.limit, other: () => customer.region }),
      open: g.match("open", input.text, { a: () => customer.limit, default: () => null }),
      if: g.if("if", input.flag, () => customer.tier),
      try: g.try(
        "try",
        () => customer.limit,
        (error) => error,
      ),
      map: g.map("map", customer.tags, { max: 5 }, (tag) => ({ size: g.call("length", length, tag) })),
      chunks: g.map("chunks", g.chunks(customer, z.object({ row: z.number() })), { max: 5 }, ({ row }) => row),
      loop: g.loop("loop", { n: customer.limit }, { max: 3, until: ({ n }) => n > 5 }, ({ n }) => ({
        n: g.step("next", n, (was) => was + 1),
      })),
      approval: g.approval(
        "approval",
        { title: input.text, show: { usd: customer.limit }, edit: z.object({ usd: z.number() }) },
        { approved: ({ value }) => g.call("refund", refund, value).refundId, rejected: ({ note }) => note },
      ),
      receive: g.receive("receive", "chat", z.string()),
      sleep: g.sleep("sleep", customer.limit),
      spawn: g.spawn("spawn", refund, { usd: 1 }).runId,
    };
  },
);

const run = await createRuntime({ workflows: [everything] }).run(everything, { id: "", text: "", flag: true });
expectTypeOf<NonNullable<typeof run.output>>().toEqualTypeOf<{
  since: Date;
  reply: string;
  step: boolean;
  match: number | string;
  open: number | null;
  if: "vip" | "standard" | null;
  try: number | RunError;
  map: { size: number }[];
  chunks: number[];
  loop: { value: { n: number }; done: boolean; rounds: number };
  approval: string | undefined;
  receive: string | null;
  sleep: null;
  spawn: string;
}>();

const code = routine({
  name: "code",
  input: z.object({ id: z.string() }),
  async run({ id }, context) {
    const { tier } = await context.call("customer", findCustomer, { id });
    const { status, value } = await context.approval("ok", { title: "?", show: { usd: 1 } });
    return { tier, status, usd: value.usd, now: await context.step("now", () => new Date()) };
  },
});
expectTypeOf(code).toEqualTypeOf<
  Task<
    { id: string },
    { tier: "vip" | "standard"; status: "approved" | "rejected" | "expired"; usd: number; now: Date }
  >
>();
