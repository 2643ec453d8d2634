// biome-ignore-all lint/correctness: the page's blocks use these names
import { createRuntime, decision, llm, ToolError, tool, workflow } from "@ptc/core";
import { fakeClock, mock, scriptedModel } from "@ptc/testing";
import { z } from "zod";

const { expect } = await import("vitest");

const Ticket = z.object({ text: z.string() });
const Order = z.object({ usd: z.number() });
function real<T>(): T {
  throw new ToolError("The real tool ran");
}
const findOrder = tool({ name: "find_order", kind: "read", input: Ticket, run: real<{ usd: number }> });
const refund = tool({ name: "refund", kind: "write", input: Order, run: real<string> });
const writeReply = llm({ name: "write_reply", input: Ticket, prompt: ({ text }) => `Answer this: ${text}` });
const classify = decision({
  name: "classify",
  input: Ticket,
  choices: { refund: "Wants money back", other: "Anything else" },
  rules: ({ text }) => (/refund/i.test(text) ? "refund" : undefined),
  summary: ({ text }) => text,
  fallback: "other",
});
