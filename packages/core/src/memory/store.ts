import type { Store } from "../ports/store.ts";
import { MemoryDatabase } from "./database.ts";
import { MemorySession } from "./session.ts";

/** Keeps runs in this process, until it exits or they are pruned. Several runtimes may share one. */
export function memoryStore(): Store {
  const database = new MemoryDatabase();
  return { storeVersion: 1, open: ({ clock }) => new MemorySession(database, clock) };
}
