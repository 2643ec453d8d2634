import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "@ptc/core";
import { startPostgres } from "@ptc/services";
import { markdownTable } from "markdown-table";
import { describeMachine } from "../machine.ts";
import { databaseBytes, serverVersion } from "../postgres/database.ts";
import { formatNumber } from "../table.ts";
import { between, Fleet, type Period, type Size } from "./fleet.ts";
import { chain, errand } from "./program.ts";

const ERRAND_EVERY = 10;
const CHORES_EVERY_MS = 250;
const PRUNES_A_MINUTE = 6;
/** The first minute is warm-up, and one more is the base to compare with. */
const LEAST_MINUTES_TO_JUDGE = 3;
const MOST_HEAP_GROWTH = 1.1;
const LEAST_THROUGHPUT_KEPT = 0.9;

interface Soak extends Size {
  minutes: number;
}

type Minute = Period & { databaseMb: number };

export async function reportSoak(options: Soak): Promise<string> {
  const server = await startPostgres({ durable: true });
  try {
    const { minutes, runs } = await soak(await server.createDatabase(), options);
    return [
      `${formatSoak(minutes)}\n`,
      judgeSoak(minutes),
      `Workers: ${options.workers}, with ${options.concurrency} runs at once each. All ${runs.toLocaleString("en")} runs succeeded, and the count of writes was right.`,
      describeMachine([await serverVersion(server.url)]),
    ].join("\n");
  } finally {
    await server.close();
  }
}

/** A test makes the minutes short. */
export function soak(url: string, options: Soak, minuteMs = 60_000) {
  return Fleet.with(url, options, async (fleet) => {
    fleet.workflowOf = (run) => (run % ERRAND_EVERY === 0 ? errand : chain);
    const over = new AbortController();
    const chores = doChores(fleet.client, minuteMs, over.signal);
    const measure = async () => {
      const minutes: Minute[] = [];
      let before = await fleet.snapshot();
      while (minutes.length < options.minutes) {
        await fleet.feedFor(minuteMs);
        const after = await fleet.snapshot({ collects: true });
        const minute = { ...between(before, after), databaseMb: (await databaseBytes(url)) / 1e6 };
        const [rate, heap] = [minute.writesPerSecond, minute.heapMb].map(formatNumber);
        console.error(`Minute ${minutes.push(minute)}/${options.minutes}: ${rate} writes/s, ${heap} MB of heap`);
        before = after;
      }
      const runs = await fleet.finish(() => {
        over.abort();
        return chores;
      });
      return { minutes, runs };
    };
    const [result] = await Promise.all([measure().finally(() => over.abort()), chores]);
    return result;
  });
}

/** Approves all that is asked, and prunes what ended over a minute ago. Gives the number of runs that it pruned. */
async function doChores(client: Runtime, minuteMs: number, signal: AbortSignal): Promise<number> {
  let [pruned, prunedAt] = [0, performance.now()];
  while (!signal.aborted) {
    await Promise.all((await client.approvals()).map(({ id }) => client.answer(id, { approved: true })));
    if (performance.now() - prunedAt > minuteMs / PRUNES_A_MINUTE) {
      pruned += (await client.prune({ endedBefore: Date.now() - minuteMs })).runs;
      prunedAt = performance.now();
    }
    await sleep(CHORES_EVERY_MS);
  }
  return pruned;
}

function formatSoak(minutes: Minute[]): string {
  return markdownTable([
    ["Minute", "Writes/s", "Busy cores", "Worker CPU, µs a write", "Heap, MB", "RSS, MB", "Database, MB"],
    ...minutes.map((minute, index) => [
      String(index + 1),
      formatNumber(minute.writesPerSecond),
      minute.busyCores.toFixed(1),
      ...[minute.cpuUsPerWrite, minute.heapMb, minute.residentMb, minute.databaseMb].map(formatNumber),
    ]),
  ]);
}

export function judgeSoak(minutes: Pick<Minute, "heapMb" | "writesPerSecond">[]): string {
  const [, base, ...later] = minutes;
  if (!base || later.length === 0) return `Not judged: that takes ${LEAST_MINUTES_TO_JUDGE} minutes.`;
  const growth = Math.max(...later.map(({ heapMb }) => heapMb)) / base.heapMb;
  const kept = Math.min(...later.map(({ writesPerSecond }) => writesPerSecond)) / base.writesPerSecond;
  const heap = `${growth <= MOST_HEAP_GROWTH ? "flat" : "GROWING"} (at most ${growth.toFixed(2)}×)`;
  const throughput = `${kept >= LEAST_THROUGHPUT_KEPT ? "steady" : "FALLING"} (at least ${kept.toFixed(2)}×)`;
  return `Against the second minute, the heap is ${heap} and throughput is ${throughput}.`;
}
