import { z } from "zod";
import { Customer, type Order, type RefundPolicy } from "./customers.ts";
import { HandOffReason, type Ticket } from "./ticket.ts";

const ORDER_NUMBER =
  /\bo-(\d+)|(?:\border\b|订单|訂單|#)(?:[\s#:号號是为]|number|no\.|id|is){0,6}([a-z]{0,4}-?\d{3,})/gi;
const AMOUNT =
  /[$€£¥]\s?(\d[\d,]*(?:\.\d+)?)|(?<![\d,.])(\d[\d,]*(?:\.\d+)?)\s?(?:[$€£元块]|美元|usd|dollars?|euros?|pounds?)/gi;
const PART =
  /\b(?:partial(?:ly)?|half|part of|difference|fees?|shipping (?:cost|charge)s?)\b|\d ?%|部分|一半|差价|运费|手续费/i;
const EXTRA_CHARGE = /\b(?:twice|double|duplicated?|overcharged?|more than once)\b|重复|重複|多扣|多收|两次|兩次/i;

interface Case {
  ticket: Ticket;
  customer: Customer | null;
  orders: Order[];
  policy: RefundPolicy;
}

/** What the routing table's columns can test. */
export const RefundFacts = z.object({
  tier: Customer.shape.tier.optional(),
  waitingHours: z.number().optional(),
  problem: HandOffReason.extract(["unknown_customer", "unknown_order", "other_amount"]).optional(),
  isLate: z.boolean(),
  usd: z.number(),
});
type RefundFacts = z.output<typeof RefundFacts>;

export interface Assessment {
  facts: RefundFacts;
  refund: { orderId: string; usd: number };
}

/** Which order is meant and how much it comes to is plain code. No model has a say in it. */
export function assessRefund({ ticket, customer, orders, policy }: Case): Assessment {
  const who = customer && { tier: customer.tier, waitingHours: customer.waitingHours };
  const unclear = (problem: RefundFacts["problem"]) => ({
    facts: { ...who, problem, isLate: false, usd: 0 },
    refund: { orderId: "", usd: 0 },
  });
  if (!customer) return unclear("unknown_customer");

  const text = ticket.text.normalize("NFKC");
  const order = orderMeant(captures(text, ORDER_NUMBER), orders);
  if (!order) return unclear("unknown_order");

  const amounts = captures(text, AMOUNT).map((amount) => Number(amount.replaceAll(",", "")));
  if (PART.test(text) || EXTRA_CHARGE.test(text) || amounts.some((amount) => amount !== order.totalUsd)) {
    return unclear("other_amount");
  }

  const usd = Math.round(order.totalUsd * policy.percent) / 100;
  return { facts: { ...who, isLate: order.ageDays > policy.windowDays, usd }, refund: { orderId: order.id, usd } };
}

/** The one order that is named, or the latest if none is. Another order is never refunded in its place. */
function orderMeant(names: string[], orders: Order[]): Order | undefined {
  const [id, ...others] = new Set(names.map((name) => name.toLowerCase().replace(/^(?:o-?)?/, "o-")));
  if (others.length > 0) return undefined;
  return id ? orders.find((order) => order.id === id) : orders[0];
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? match[2] ?? []);
}
