import { z } from "zod";

export const Ticket = z.object({
  text: z
    .string()
    .trim()
    .min(1)
    .max(10_000)
    .describe("What the customer wrote, in English or Chinese")
    .meta({ examples: ["The app crashes every time I try to log in"] }),
  customerId: z.string().trim().toLowerCase().default("c-100").describe("One of the sample customers"),
});
export type Ticket = z.output<typeof Ticket>;

export const HandOffReason = z.enum([
  "general",
  "no_article",
  "unknown_customer",
  "vip_waiting",
  "unknown_order",
  "other_amount",
  "approval_expired",
]);
export type HandOffReason = z.output<typeof HandOffReason>;

export const Article = z.object({ title: z.string(), steps: z.string() });

export const Receipt = z.object({
  status: z.enum(["refunded", "already_refunded"]),
  refundId: z.string(),
  orderId: z.string(),
  usd: z.number(),
});

/** What was done about a ticket. The reply is written from this alone. */
export const Outcome = z.discriminatedUnion("status", [
  Receipt,
  z.object({ status: z.literal("too_late"), orderId: z.string(), windowDays: z.number() }),
  z.object({ status: z.literal("declined"), orderId: z.string() }),
  z.object({ status: z.literal("answered"), articles: z.array(Article) }),
  z.object({ status: z.literal("handed_off"), caseId: z.string(), reason: HandOffReason }),
]);
export type Outcome = z.output<typeof Outcome>;
