import { createHash } from "node:crypto";
import connect from "postgres";
import { vi } from "vitest";

export const clock = {
  now: () => Date.now(),
  setTimer(ms, fire) {
    const timer = setTimeout(fire, ms);
    return () => clearTimeout(timer);
  },
  defer: (next) => void setImmediate(next),
};

export const newRun = (id) => ({ id, workflow: "orders", createdAt: 1 });
export const started = { type: "run.started", seq: 1, at: 1, format: 1, workflow: "orders", nonce: "n", input: null };
export const step = (seq, output) => ({ type: "node.succeeded", seq, at: seq, path: `step-${seq}`, output });

export function commit(fields) {
  const usage = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
  return { events: [], consumed: [], opened: [], withdrawn: [], usage, progressed: false, ...fields };
}

export const until = (condition) => vi.waitUntil(condition, { interval: 10, timeout: 30_000 });

/** Text that is the same for a seed, and that the database cannot compress. */
export function noise(length, seed) {
  return createHash("shake256", { outputLength: length }).update(String(seed)).digest("base64url").slice(0, length);
}

/** The first value of a query's first row. */
export async function ask(url, query) {
  const sql = connect(url, { max: 1, fetch_types: false });
  try {
    return (await sql.unsafe(query).values())[0]?.[0];
  } finally {
    await sql.end();
  }
}

/** Empties a store through the port, which is far quicker than making another. */
export async function empty(session) {
  await until(async () => {
    await session.prune(Number.MAX_SAFE_INTEGER);
    const { runs } = await session.list({ limit: 100 });
    const end = commit({ release: { status: "cancelled" } });
    await Promise.all(runs.map(async ({ id }) => (await session.claim(id))?.lease.append(end)));
    return runs.length === 0;
  });
}
