import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { tool } from "@ptc/core";
import { z } from "zod";
import { ledgerPath } from "./ledger.ts";
import { reference } from "./reference.ts";
import { HandOffReason } from "./ticket.ts";

export const handOff = tool({
  name: "hand_off",
  description: "Opens a case for a person, as a file in the folder hand-offs, beside the ledger.",
  kind: "write",
  idempotent: true,
  input: z.object({ customerId: z.string(), text: z.string(), reason: HandOffReason }),
  async run(ticket, { idempotencyKey, runId }) {
    const caseId = reference("case", idempotencyKey);
    const folder = join(dirname(ledgerPath()), "hand-offs");
    await mkdir(folder, { recursive: true });
    // A repeat writes the same file with the same content.
    await writeFile(join(folder, `${caseId}.json`), `${JSON.stringify({ caseId, runId, ...ticket })}\n`);
    return { status: "handed_off" as const, caseId, reason: ticket.reason };
  },
});
