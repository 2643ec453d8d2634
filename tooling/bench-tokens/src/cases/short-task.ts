import { llm, workflow } from "@ptc/core";
import { fetchPolicy, findCustomer } from "@ptc/examples/src/ticket-triage/customers.ts";
import { merge } from "@ptc/results";
import { z } from "zod";
import type { Case, Reasoning, TaskWay } from "../case.ts";
import { inCodeMode } from "./code-mode.ts";

const QUESTION = "How long does customer c-200 have to ask for a refund?";
const ANSWER = "Customer c-200 has 90 days to ask for a refund.";
const answerFrom = (told: string) => (told.includes('"windowDays":90') ? ANSWER : "I could not find out.");
const tools = [findCustomer, fetchPolicy];

const reasoning: Reasoning = function* () {
  const [customer = ""]: string[] = yield [{ name: findCustomer.name, input: { customerId: "c-200" } }];
  const [policy = ""]: string[] = yield [{ name: fetchPolicy.name, input: { tier: JSON.parse(customer).tier } }];
  return answerFrom(policy);
};

// The model finds the id in the question, so that the workflow is given no more than the loop is.
const extract = llm({
  name: "extract",
  input: z.string(),
  output: z.object({ customerId: z.string() }),
  system: "Give the id of the customer that the question is about.",
  prompt: (question) => question,
});
const write = llm({
  name: "write",
  input: z.object({ question: z.string(), policy: z.unknown() }),
  system: "Answer the question from the refund policy of that customer.",
  prompt: (facts) => merge(facts).text(),
});
const refundPeriod = workflow({ name: "refund-period", input: z.string() }, (g, question) => {
  const customer = g.call("customer", findCustomer, g.call("id", extract, question));
  return g.call("answer", write, { question, policy: g.call("policy", fetchPolicy, { tier: customer.tier }) });
});

const PROGRAM = `const customer = await tools.find_customer({ customerId: "c-200" });
return await tools.fetch_refund_policy({ tier: customer.tier });`;

export const shortTaskCase: Case = () => {
  const ways: Record<string, TaskWay> = {
    "as a workflow": {
      task: refundPeriod,
      input: QUESTION,
      script: () => (request) => (request.output ? { json: { customerId: "c-200" } } : answerFrom(request.prompt)),
    },
    "in code mode": inCodeMode(tools, QUESTION, PROGRAM, answerFrom),
  };
  return Object.entries(ways).map(([how, way]) => ({
    title: `Two calls in sequence, ${how}`,
    jobs: [{ prompt: QUESTION, tools, expected: [ANSWER], reasoning, way }],
  }));
};
