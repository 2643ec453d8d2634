import { tool } from "@ptc/core";
import { z } from "zod";
import { readSample } from "../shared/sample-data.ts";

const PAGE_SIZE = 4;

const Order = z.object({ id: z.string(), customerId: z.string(), totalUsd: z.number(), ageDays: z.number() });
const { orders } = readSample("shop.json", z.object({ orders: z.array(Order) }));

export const pageOrders = tool({
  name: "page_orders",
  description: "One page of all the sample shop's orders.",
  kind: "read",
  input: z.object({ page: z.int().min(1).default(1) }),
  // The model writes its program from this schema, and never sees the orders.
  output: z.object({ orders: z.array(Order), pages: z.number() }),
  run: ({ page }) => ({
    orders: orders.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    pages: Math.ceil(orders.length / PAGE_SIZE),
  }),
});
