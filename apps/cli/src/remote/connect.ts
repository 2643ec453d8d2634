import type { Client } from "@ptc/client";
import { UsageError } from "../exit.ts";
import type { Address } from "./address.ts";

export async function connect({ url, apiKey = process.env.PTC_API_KEY }: Address): Promise<Client> {
  const { createClient } = await import("@ptc/client");
  try {
    return createClient({ url, apiKey });
  } catch (error) {
    throw new UsageError("invalid_input", (error as Error).message);
  }
}
