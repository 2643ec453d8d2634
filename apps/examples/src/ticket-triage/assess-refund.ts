import type { Customer, Order, RefundPolicy } from "./customers.ts";
import type { HandOffReason, Ticket } from "./ticket.ts";

const VIP_PATIENCE_HOURS = 48;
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

export interface Assessment {
  next: "person" | "too-late" | "ask" | "pay";
  /** For the person who gets the ticket, should it come to that. */
  reason: HandOffReason;
  refund: { orderId: string; usd: number };
}

/** Whether to pay and how much is plain code. No model has a say in it. */
export function assessRefund({ ticket, customer, orders, policy }: Case): Assessment {
  if (!customer) return toPerson("unknown_customer");

  if (customer.tier === "vip" && customer.waitingHours > VIP_PATIENCE_HOURS) return toPerson("vip_waiting");

  const text = ticket.text.normalize("NFKC");
  const order = orderMeant(captures(text, ORDER_NUMBER), orders);
  if (!order) return toPerson("unknown_order");

  const amounts = captures(text, AMOUNT).map((amount) => Number(amount.replaceAll(",", "")));
  if (PART.test(text) || EXTRA_CHARGE.test(text) || amounts.some((amount) => amount !== order.totalUsd)) {
    return toPerson("other_amount");
  }

  const refund = { orderId: order.id, usd: Math.round(order.totalUsd * policy.percent) / 100 };
  if (order.ageDays > policy.windowDays) return { next: "too-late", reason: "general", refund };
  return { next: refund.usd > policy.approvalAboveUsd ? "ask" : "pay", reason: "general", refund };
}

function toPerson(reason: HandOffReason): Assessment {
  return { next: "person", reason, refund: { orderId: "", usd: 0 } };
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
