import { ToolError, tool } from "@ptc/core";
import { z } from "zod";
import { readSample } from "../shared/sample-data.ts";

// The model plans from the output schemas, and a reference to a field that they lack is refused before anything runs.
const Order = z.object({ id: z.string(), customerId: z.string(), totalUsd: z.number(), ageDays: z.number() });
const Customer = z.object({ id: z.string(), tier: z.string(), waitingHours: z.number() });

const shop = readSample("shop.json", z.object({ orders: z.array(Order), customers: z.array(Customer) }));

function finder<T extends { id: string }>(noun: string, output: z.ZodType<T>, records: T[]) {
  return tool({
    name: `get_${noun}`,
    description: `The sample shop's ${noun} with this id.`,
    kind: "read",
    input: z.object({ id: z.string() }),
    output,
    run({ id }) {
      const found = records.find((record) => record.id === id);
      if (!found) throw new ToolError(`There is no ${noun} ${id}.`, { code: "not_found" });
      return found as never;
    },
  });
}

export const getOrder = finder("order", Order, shop.orders);
export const getCustomer = finder("customer", Customer, shop.customers);
