import { createHash } from "node:crypto";

/** An id short enough to quote to a customer. It follows from the key, so a repeated write gets the same one. */
export function reference(prefix: string, idempotencyKey: string): string {
  return `${prefix}-${createHash("sha256").update(idempotencyKey).digest("hex").slice(0, 12)}`;
}
