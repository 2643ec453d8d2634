// A process that asks for the same refunds as its siblings, and reports what it was told.
import { createRuntime } from "@ptc/core";
import { ticketTriage } from "../src/ticket-triage/workflow.ts";

const runtime = createRuntime({ workflows: [ticketTriage] });
process.send("ready");
process.once("message", async (customerIds) => {
  const runs = await Promise.all(
    customerIds.map((customerId) => runtime.run(ticketTriage, { text: "Refund please", customerId })),
  );
  await runtime.close();
  process.send(
    runs.map((run) => run.output?.outcome.status ?? run.error),
    () => process.disconnect(),
  );
});
