import { createRuntime, decision, llm, routine, tool, workflow } from "@ptc/core";
import { z } from "zod";
import { classify, findCustomer, refund } from "./tasks.ts";

workflow({ name: "w", input: z.object({ id: z.string(), maybe: z.number().optional() }) }, (g, input) => {
  const customer = g.call("customer", findCustomer, { id: input.id });
  const topic = g.call("topic", classify, { text: input.id });
  // @ts-expect-error a missing field
  g.call("a", refund, {});
  // @ts-expect-error a reference of another type
  g.call("b", refund, { usd: input.id });
  // @ts-expect-error a reference that may be undefined
  g.call("c", refund, { usd: input.maybe });
  // @ts-expect-error a field that the output lacks
  g.call("d", refund, { usd: customer.balance });
  // @ts-expect-error a missing arm
  g.match("e", topic, { refund: () => 1 });
  // @ts-expect-error an open string without a default arm
  g.match("f", input.id, { a: () => 1 });
  // @ts-expect-error a condition that is no boolean
  g.if("g", customer.tier, () => 1);
  // @ts-expect-error a map without a bound
  g.map("h", customer.tags, {}, (tag) => tag);
  // @ts-expect-error a map over what is no list
  g.map("i", customer.tier, { max: 1 }, (tag) => tag);
  // @ts-expect-error a round that changes the state's type
  g.loop("j", customer.limit, { max: 1, until: () => true }, () => input.id);
  // @ts-expect-error an approval without a rejected arm
  g.approval("k", { title: "?", show: 1 }, { approved: () => 1 });
  // @ts-expect-error an edit of another type than what is shown
  g.approval("l", { title: "?", show: customer.limit, edit: z.string() }, { approved: () => 1, rejected: () => 0 });
  // @ts-expect-error arithmetic on a reference
  return customer.limit * 2;
});

// @ts-expect-error a fallback that is no candidate
decision({ name: "d", input: z.any(), choices: { a: "" }, fallback: "b" });
// @ts-expect-error a rule that gives no candidate
decision({ name: "d", input: z.any(), choices: { a: "" }, rules: () => "b", fallback: "a" });
// @ts-expect-error a result that does not fit the output schema
tool({ name: "t", kind: "read", input: z.any(), output: z.number(), run: () => "text" });
// @ts-expect-error a fallback that does not fit the output schema
llm({ name: "l", input: z.any(), output: z.number(), prompt: () => "", fallback: () => "text" });
// @ts-expect-error a routine's call with the wrong input
routine({ name: "r", input: z.any(), run: (_, context) => context.call("a", refund, { usd: "1" }) });
// @ts-expect-error a run with the wrong input
createRuntime({ workflows: [] }).run(refund, { usd: "1" });
