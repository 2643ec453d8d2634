import { readFileSync } from "node:fs";
import { ruleTable } from "@ptc/rules";
import { z } from "zod";
import { RefundFacts } from "./assess-refund.ts";
import { HandOffReason } from "./ticket.ts";

/** Who gets paid, asked about or handed to a person is the business's to say, in a spreadsheet. */
export const routeRefund = ruleTable({
  name: "route_refund",
  input: RefundFacts,
  output: z.object({
    next: z.enum(["person", "too-late", "ask", "pay"]),
    reason: HandOffReason.default("general").describe("For the person who gets the ticket"),
  }),
  csv: readFileSync(new URL("routing.csv", import.meta.url), "utf8"),
});
