import { tool } from "@ptc/core";
import { z } from "zod";
import { readSample } from "../shared/sample-data.ts";

const Tier = z.enum(["standard", "vip", "reseller"]);
export const Customer = z.object({ id: z.string(), tier: Tier, waitingHours: z.number() });
export type Customer = z.output<typeof Customer>;

const Order = z.object({ id: z.string(), customerId: z.string(), totalUsd: z.number(), ageDays: z.number() });
export type Order = z.output<typeof Order>;

const RefundPolicy = z.object({ windowDays: z.number(), percent: z.number() });
export type RefundPolicy = z.output<typeof RefundPolicy>;

const shop = readSample(
  "shop.json",
  z.object({ customers: z.array(Customer), orders: z.array(Order), policies: z.record(Tier, RefundPolicy) }),
);

export function orderById(id: string): Order | undefined {
  return shop.orders.find((order) => order.id === id);
}

export const findCustomer = tool({
  name: "find_customer",
  description: "The sample customer with this id, or null.",
  kind: "read",
  input: z.object({ customerId: z.string() }),
  run: ({ customerId }) => shop.customers.find(({ id }) => id === customerId) ?? null,
});

export const listOrders = tool({
  name: "list_orders",
  description: "A sample customer's orders, latest first.",
  kind: "read",
  input: z.object({ customerId: z.string() }),
  run: ({ customerId }) =>
    shop.orders.filter((order) => order.customerId === customerId).sort((a, b) => a.ageDays - b.ageDays),
});

export const fetchPolicy = tool({
  name: "fetch_refund_policy",
  description: "The refund policy of a tier. A customer who is not on file has the standard one.",
  kind: "read",
  input: z.object({ tier: Tier.default("standard") }),
  run: ({ tier }) => shop.policies[tier],
});
