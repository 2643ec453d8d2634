import { decision, llm, tool } from "@ptc/core";
import { z } from "zod";

declare module "@ptc/core" {
  interface Deps {
    region: string;
  }
}

export const findCustomer = tool({
  name: "find_customer",
  kind: "read",
  input: z.object({ id: z.string(), limit: z.number().default(10) }),
  run: async ({ limit }, { deps }) => ({
    tier: "vip" as "vip" | "standard",
    limit,
    region: deps.region,
    since: new Date(),
    tags: ["a"],
  }),
});

export const refund = tool({
  name: "refund",
  kind: "write",
  input: z.object({ usd: z.number() }),
  run: ({ usd }) => ({ refundId: "r", usd }),
  compensate: (input, output) => input.usd + output.refundId.length,
  reconcile: async () => ({ done: false }),
});

export const length = tool({
  name: "length",
  kind: "read",
  input: z.string(),
  output: z.string().transform((text) => text.length),
  run: (text) => text,
});

export const classify = decision({
  name: "classify",
  input: z.object({ text: z.string() }),
  choices: { refund: "Money", other: "Else" },
  rules: ({ text }) => (text ? "refund" : undefined),
  fallback: "other",
});

export const extract = llm({
  name: "extract",
  input: z.object({ text: z.string() }),
  output: z.object({ symbol: z.string() }),
  prompt: ({ text }) => text,
  fallback: () => ({ symbol: "" }),
});

export const reply = llm({ name: "reply", input: z.object({ facts: z.unknown() }), prompt: () => "" });
