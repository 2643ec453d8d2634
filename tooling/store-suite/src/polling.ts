// What Redis saves under polling, and what it adds to a commit. Run with `node tooling/store-suite/src/polling.ts`.
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime, type Runtime, type Store, tool, workflow } from "@ptc/core";
import { startPostgres, startRedis } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { redisCache } from "@ptc/store-redis";
import { z } from "zod";

const RUNS = 50;
const GATEWAYS = 3;
const POLL_MS = 500;
const STEP_MS = 1000;
const STEPS = 8;
const WRITES = 500;

const input = z.unknown();
const pause = tool({ name: "pause", kind: "read", input, run: () => sleep(STEP_MS, null) });
const write = tool({ name: "write", kind: "write", input, run: () => null });
const chain = (name: string, task: typeof pause, length: number) =>
  workflow({ name, input }, (g) => {
    let last = g.call("0", task, null);
    for (let index = 1; index < length; index++) last = g.call(String(index), task, last);
    return last;
  });
const waiting = workflow({ name: "waiting", input }, (g) => g.receive("pause", "go", input));
const stepping = chain("stepping", pause, STEPS);
const writing = chain("writing", write, WRITES);

const [postgres, redis] = await Promise.all([startPostgres({ durable: true }), startRedis()]);
const url = await postgres.createDatabase();
let queries = 0;

async function openRuntime(isCached: boolean): Promise<Runtime> {
  const database = await postgresStore({ url });
  const counted: Store = {
    ...database,
    open(options) {
      const session = database.open(options);
      return { ...session, get: (id) => session.get(id).finally(() => queries++) };
    },
  };
  const store = isCached ? await redisCache(counted, { url: redis.url }) : counted;
  return createRuntime({ workflows: [waiting, stepping, writing], store });
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

async function poll(worker: Runtime, gateways: Runtime[], task: typeof waiting, clientsPerRun: number) {
  const ids = Array.from({ length: RUNS }, () => crypto.randomUUID());
  const running = Promise.all(ids.map((id, index) => sleep(index * 10).then(() => worker.run(task, null, { id }))));
  await sleep(RUNS * 10 + 200);
  const times: number[] = [];
  const end = performance.now() + (STEPS - 1) * STEP_MS;
  queries = 0;
  async function client(id: string, index: number): Promise<void> {
    await sleep(Math.random() * POLL_MS);
    for (let turn = index; performance.now() < end; await sleep(POLL_MS)) {
      const start = performance.now();
      await gateways[turn++ % GATEWAYS]?.get(id);
      times.push(performance.now() - start);
    }
  }
  await Promise.all(ids.flatMap((id) => Array.from({ length: clientsPerRun }, (_, index) => client(id, index))));
  const share = `${Math.round((100 * queries) / times.length)}%`;
  await running;
  return { polls: times.length, "reach PostgreSQL": share, "median ms": median(times).toFixed(2) };
}

const [polls, commits] = [[], []] as [object[], object[]];
for (const isCached of [false, true]) {
  const worker = await openRuntime(isCached);
  const gateways = await Promise.all(Array.from({ length: GATEWAYS }, () => openRuntime(isCached)));
  for (const task of [waiting, stepping]) {
    for (const clients of [1, 10])
      polls.push({ redis: isCached, runs: task.name, clients, ...(await poll(worker, gateways, task, clients)) });
  }
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await worker.run(writing, null);
    times.push((performance.now() - start) / WRITES);
  }
  commits.push({ redis: isCached, "ms for each write in a chain": median(times).toFixed(2) });
  await Promise.all([worker, ...gateways].map((runtime) => runtime.close()));
}
console.table(polls);
console.table(commits);
await Promise.all([postgres.close(), redis.close()]);
