import { resolve } from "node:path";
import { PtcError, type Store } from "@ptc/core";

/** Where runs are kept, or undefined if `DATABASE_URL` names a server. Ask after loading the config, which may set it. */
export function embeddedFolder(): string | undefined {
  return process.env.DATABASE_URL ? undefined : resolve(".ptc/store");
}

/** The one place that chooses the store. Only the chosen one's code is loaded. */
export async function openStore(): Promise<Store> {
  const dir = embeddedFolder();
  if (dir) return (await import("@ptc/store-postgres/embedded")).embeddedStore({ dir });
  return (await import("@ptc/store-postgres")).postgresStore({
    url: process.env.DATABASE_URL as string,
    listenUrl: process.env.PTC_LISTEN_URL || undefined,
    leaseMs: numberIn("PTC_LEASE_MS"),
    maxConnections: numberIn("PTC_MAX_CONNECTIONS"),
  });
}

function numberIn(variable: string): number | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new PtcError("invalid_input", `${variable} must be a whole number, but is ${JSON.stringify(text)}.`);
}
