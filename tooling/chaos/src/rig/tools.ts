import { Agent, request as send } from "node:http";
import { text } from "node:stream/consumers";
import { serialize } from "node:v8";
import { type Task, type ToolContext, ToolError, tool } from "@ptc/core";
import { z } from "zod";
import type { Request } from "./ledger.ts";

/** So long that no write is ever in doubt for a timeout, however long it is held. */
export const PATIENCE_MS = 600_000;

const agent = new Agent({ keepAlive: true });

/** Gives the receipt, or "" if there is none. It heeds no signal. */
export function tellLedger(request: Omit<Request, "worker">): Promise<string> {
  return new Promise((resolve, reject) => {
    send(process.env.CHAOS_LEDGER as string, { method: "POST", agent }, (response) => resolve(text(response)))
      .on("error", reject)
      .end(serialize({ ...request, worker: process.env.CHAOS_NAME }));
  });
}

export function about({ runId, path, attempt }: ToolContext) {
  return { run: runId, call: path, attempt };
}

export interface WriteTraits {
  /** It sends its idempotency key, and the ledger drops a repeat. */
  isKeyed?: boolean;
  /** What PTC is told: the same as `isKeyed`, unless the tool lies. */
  idempotent?: boolean;
  reconciles?: boolean;
  undoes?: boolean;
}

/** A write to the ledger, which gives its receipt. */
export function ledgerWrite(name: string, traits: WriteTraits = {}): Task<unknown, string> {
  const { isKeyed = false, idempotent = isKeyed, reconciles, undoes } = traits;
  return tool<unknown, string>({
    name,
    kind: "write",
    input: z.unknown(),
    timeoutMs: PATIENCE_MS,
    idempotent,
    async run(input, context) {
      const key = isKeyed ? context.idempotencyKey : undefined;
      const receipt = await tellLedger({ op: "write", ...about(context), key, input });
      if (!receipt) throw new ToolError("The ledger had voided this attempt.");
      return receipt;
    },
    ...(reconciles && {
      async reconcile(_input, context) {
        const output = await tellLedger({ op: "reconcile", ...about(context) });
        return output ? { done: true, output } : { done: false };
      },
    }),
    ...(undoes && {
      compensate: (_input, receipt, context) =>
        tellLedger({ op: "undo", ...about(context), key: context.idempotencyKey, input: receipt }),
    }),
  });
}
