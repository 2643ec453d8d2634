import { join } from "node:path";
import { createRuntime } from "@ptc/core";
import { isAvailable, startPostgres } from "@ptc/services";
import connect from "postgres";
import { test as base } from "vitest";
import { Child } from "../../src/rig/child.ts";
import { Ledger } from "../../src/rig/ledger.ts";
import { openStore } from "../../src/rig/store.ts";
import { until } from "../../src/rig/until.ts";
import { startWorker } from "../../src/rig/worker.ts";
import { startProxy } from "./proxy.ts";
import config from "./scenarios.config.ts";

/** Where only one worker is alive at a time, so that a stall of the machine cannot cost it its runs. */
const SHORT_LEASE_MS = 1000;
export const SAFE_LEASE_MS = 4000;

export const hasPostgres = await isAvailable("postgres");
export const SLOW = { timeout: 240_000 };

/** A database, a ledger and the processes on them. `client` only reads and posts: it never holds a run. */
async function openWorld(postgres, layers) {
  const url = await postgres.createDatabase();
  const ledger = new Ledger();
  const env = { ...layers, DATABASE_URL: url, CHAOS_LEDGER: await ledger.listen() };
  const client = createRuntime({ ...config, store: await openStore(env) });
  const sql = connect(url, { max: 1, onnotice() {} });
  const children: Child[] = [];
  const proxies = [];
  const keep = (child: Child) => {
    children.push(child);
    return child;
  };

  return {
    url,
    env,
    ledger,
    client,
    sql,
    children,
    worker: ({ leaseMs = SHORT_LEASE_MS, concurrency = 64, version = 1, through = url } = {}) =>
      keep(
        startWorker(`worker-${children.length + 1}`, {
          config: join(import.meta.dirname, "scenarios.config.ts"),
          leaseMs,
          concurrency,
          env: { ...env, DATABASE_URL: through, CHAOS_VERSION: String(version) },
        }),
      ),
    async operator(call: unknown[], through = url) {
      const args = [join(import.meta.dirname, "operator.ts"), JSON.stringify(call)];
      const child = keep(new Child(`operator-${children.length + 1}`, args, { ...env, DATABASE_URL: through }));
      if ((await child.exited) !== 0) throw new Error(child.output);
      return JSON.parse(child.output.trim().split("\n").at(-1));
    },
    async proxy() {
      proxies.push(await startProxy(url));
      return proxies.at(-1);
    },
    start: (workflow: string, id = "run") => client.start(client.workflow(workflow), null, { id }),
    async reaches(status: string, id = "run") {
      return until(`${id} is ${status}`, async () => {
        const run = await client.get(id);
        if (run?.status === status) return run;
        if (run?.endedAt) throw new Error(`${id} should be ${status}: ${JSON.stringify(run)}`);
      });
    },
    approval: (runId = "run") => until(`${runId} asks`, async () => (await client.approvals({ runId }))[0]),
    journal: (id = "run") => Array.fromAsync(client.events(id, { follow: false })),
    node: async (path: string, id = "run") => (await client.nodes(id)).find((node) => node.path === path),
    /** A failure that depends on timing may not come back, so it has to say all the first time. */
    async explain() {
      for (const { name, isAlive, exited, output } of children)
        console.error({ name, exit: isAlive ? "none" : await exited, output });
      console.error(ledger.entries.slice(-20).map(({ input, ...entry }) => entry));
      console.error([...(await sql`select id, status, owner, epoch, seq, crashes, job, error from ptc.runs limit 20`)]);
      console.error([...(await sql`select name, state, start_after, now() from ptc_queue.job limit 20`)]);
      console.error([
        ...(await sql`select state, wait_event, left(query, 80) from pg_stat_activity where datname = current_database()`),
      ]);
    },
    async close() {
      await Promise.all(children.map((child) => child.kill()));
      for (const proxy of proxies) proxy.close();
      ledger.close();
      await Promise.all([client.close(), sql.end({ timeout: 0 })]);
    },
  };
}

/** The tests of a file share one server, and each has a world of its own. */
export const test = base.extend({
  postgres: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const postgres = await startPostgres();
      await use(postgres);
      await postgres.close();
    },
    { scope: "file" },
  ],
  /** The settings that turn Redis or S3 on. */
  layers: {},
  async world({ postgres, layers, task }, use) {
    const world = await openWorld(postgres, layers);
    await use(world);
    if (task.result?.state === "fail") await world.explain().catch(console.error);
    await world.close();
  },
});

export function caught(hold, count = 1) {
  return until(`the ledger holds ${count} requests`, () => hold.caught.length >= count);
}
