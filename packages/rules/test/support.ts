import { createRuntime } from "@ptc/core";
import { z } from "zod";
import { ruleTable } from "../src/index.ts";

export const Ticket = z.object({
  tier: z.enum(["standard", "vip", "reseller"]).optional(),
  usd: z.number().optional(),
  itemCount: z.int().optional(),
  text: z.string().optional(),
  isNew: z.boolean().optional(),
  tags: z.array(z.string()).optional(),
  due: z.date().optional(),
  customer: z.object({ country: z.string() }).optional(),
});

export const tableOf = (csv, input = Ticket, output = z.object({ queue: z.string() })) =>
  ruleTable({ name: "route", input, output, csv });

export async function decide(table, input) {
  const runtime = createRuntime({ workflows: [table] });
  const run = await runtime.run(table, input);
  const [node] = await runtime.nodes(run.id);
  await runtime.close();
  return { ...run, reason: node.reason };
}

export const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
