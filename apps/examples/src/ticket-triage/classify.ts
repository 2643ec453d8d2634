import { decision } from "@ptc/core";
import { z } from "zod";
import { whoDecided } from "../shared/credit.ts";
import { type Topic, topicByRule } from "./rules.ts";

export const classifyTicket = decision({
  name: "classify_ticket",
  input: z.object({ text: z.string() }),
  choices: {
    refund: "Asks, now and without conditions, to be paid back for an order",
    technical: "Something is broken or does not work as it should",
    other: "Anything else, including questions about the refund policy or an earlier refund",
    unsure: "There is no telling what the customer wants",
  },
  rules: ({ text }) => topicByRule(text),
  summary: ({ text }) => text,
  fallback: "unsure",
});

/** A ticket that nobody could place goes to a person. */
export function explainRouting({ text, choice }: { text: string; choice: Topic | "unsure" }) {
  return { topic: choice === "unsure" ? "other" : choice, by: whoDecided(choice, topicByRule(text)) } as const;
}
