import { workflow } from "@ptc/core";
import { z } from "zod";
import { assessRefund } from "./assess-refund.ts";
import { Customer, fetchPolicy, listOrders } from "./customers.ts";
import { handOff } from "./hand-off.ts";
import { createRefund, RefundAmount } from "./ledger.ts";
import { routeRefund } from "./routing.ts";
import { Ticket } from "./ticket.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

export const refundRequest = workflow(
  { name: "refund-request", input: z.object({ ticket: Ticket, customer: Customer.nullable() }) },
  (g, { ticket, customer }) => {
    const { customerId, text } = ticket;
    const policy = g.call("policy", fetchPolicy, { tier: customer.tier });
    const orders = g.call("orders", listOrders, { customerId });
    const { facts, refund } = g.step("assess", { ticket, customer, orders, policy }, assessRefund);
    const { next, reason } = g.call("risk", routeRefund, facts);

    return g.match("decide", next, {
      person: () => g.call("person", handOff, { customerId, text, reason }),
      "too-late": () => ({ status: "too_late" as const, orderId: refund.orderId, windowDays: policy.windowDays }),
      pay: () => g.call("pay", createRefund, { customerId, refund }),
      ask: () =>
        g.approval(
          "review",
          { title: "Refund this order?", show: refund, edit: RefundAmount, timeoutMs: 2 * DAY_MS },
          {
            approved: ({ value }) => g.call("pay-approved", createRefund, { customerId, refund: value }),
            rejected: () => ({ status: "declined" as const, orderId: refund.orderId }),
            expired: () => g.call("escalate", handOff, { customerId, text, reason: "approval_expired" }),
          },
        ),
    });
  },
);
