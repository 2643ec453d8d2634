import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime } from "@ptc/core";
import { isAvailable, startPgBouncer, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import { startWorker } from "@ptc/worker";
import { pino } from "pino";
import { afterAll, beforeAll, describe, test } from "vitest";
import { Child } from "../../../chaos/src/rig/child.ts";
import { until } from "../../../chaos/src/rig/until.ts";
import { ask } from "../../../store-suite/test/support/sessions.ts";
import { configFor } from "./ptc.config.ts";
import { startService } from "./service.ts";

export { until };

const LEASE_MS = 4000;
const CONFIG = join(import.meta.dirname, "ptc.config.ts");
const WORKER = join(import.meta.dirname, "../../../../apps/worker/bin/ptc-worker.js");

async function onServer(isPooled) {
  const postgres = await startPostgres();
  const pool = isPooled ? await startPgBouncer(postgres, { wipeSessions: true }) : undefined;
  const direct = await postgres.createDatabase();
  const url = pool?.through(direct) ?? direct;
  const spawn = (name, args, service, extras) =>
    new Child(name, args, {
      DATABASE_URL: url,
      PTC_LEASE_MS: String(LEASE_MS),
      FLEET_SERVICE: service.url,
      FLEET_EXTRAS: JSON.stringify(extras),
    });
  return {
    store: await postgresStore({ url }),
    spawn,
    ageNotices: (seconds) =>
      ask(
        direct,
        `UPDATE ptc_queue.job SET start_after = start_after - '${seconds} s'::interval WHERE name ^@ 'notices/'`,
      ),
    async outage() {
      await postgres.stop("fast");
      await sleep(LEASE_MS + 500);
      await postgres.start();
    },
    async worker(name, service, extras, concurrency) {
      const child = spawn(name, [WORKER, "--config", CONFIG, "--concurrency", String(concurrency)], service, extras);
      await until(`${name} is up`, () => !child.isAlive || child.output.includes('"workflows"'));
      if (!child.isAlive) throw new Error(child.output);
      return child;
    },
    async close() {
      await pool?.close();
      await postgres.close();
    },
  };
}

async function inFolder() {
  const dir = mkdtempSync(join(tmpdir(), "ptc-fleet-"));
  const store = await embeddedStore({ dir });
  return {
    store,
    async worker(name, service, extras, concurrency) {
      const stop = new AbortController();
      const config = configFor(service.url, name, extras);
      const { stopped } = startWorker({
        config,
        store,
        concurrency,
        log: pino({ enabled: false }),
        signal: stop.signal,
      });
      return { name, kill: () => Promise.all([stop.abort(), stopped]) };
    },
    close: () => rmSync(dir, { recursive: true }),
  };
}

const PLACES = [
  { title: "on PostgreSQL", open: () => onServer(false), programs: ["postgres"] },
  { title: "behind PgBouncer", open: () => onServer(true), programs: ["postgres", "pgbouncer"] },
  { title: "on the embedded store", open: inFolder, programs: [] },
];
for (const place of PLACES) place.isAvailable = await isAvailable(...place.programs);

/** Declares the tests once for each place. In each, they go in order on one fleet. */
export function describeFleet({ concurrency, extras = (_serviceUrl) => ({}) }, declare) {
  for (const { title, open, programs, isAvailable } of PLACES) {
    // The embedded store goes alone, since its queries block this process, which also serves the others' calls.
    describe(title, { skip: !isAvailable, concurrent: programs.length > 0 }, () => {
      let place: Awaited<ReturnType<typeof open>>;
      let started = 0;
      const fleet = {
        hasProcesses: programs.length > 0,
        workers: [],
        async fillUp() {
          const start = () => place.worker(`worker-${++started}`, fleet.service, fleet.extras, concurrency);
          fleet.workers.push(...(await Promise.all(Array.from({ length: 3 - fleet.workers.length }, start))));
        },
        /** Without a name, all of them. On the embedded store they drain instead. */
        async kill(name) {
          const victims = fleet.workers.filter((worker) => name === undefined || worker.name === name);
          fleet.workers = fleet.workers.filter((worker) => !victims.includes(worker));
          await Promise.all(victims.map((worker) => worker.kill()));
        },
        /** For longer than a lease. */
        outage: () => place.outage(),
        /** As if that time had passed for the unsent notices. */
        ageNotices: (seconds) => place.ageNotices(seconds),
        /** A worker tells the store how a call went a moment after it ends. */
        async recorded(tool, fits) {
          const session = place.store.open({ clock: undefined });
          const read = async () =>
            JSON.parse((await session.swapLimit(JSON.stringify([`The tool "${tool}"`]))).value ?? "{}");
          await until(`the store has heard of ${tool}`, async () => fits(await read()), 20);
          return read().finally(() => session.close());
        },
        spawn: (...args) => place.spawn("script", args, fleet.service, fleet.extras),
        start: async (name, options, input = null) =>
          (await fleet.client.start(fleet.client.workflow(name), input, options)).id,
        startMany: (count, ...args) => Promise.all(Array.from({ length: count }, () => fleet.start(...args))),
        ended: (ids) => Promise.all(ids.map((id) => fleet.client.wait(id, { until: "ended" }))),
      };
      beforeAll(async () => {
        place = await open();
        fleet.service = await startService();
        fleet.extras = extras(fleet.service.url);
        fleet.client = createRuntime({ ...configFor(fleet.service.url, "client", fleet.extras), store: place.store });
        await fleet.fillUp();
      });
      afterAll(async () => {
        fleet.service?.close();
        await fleet.kill();
        await fleet.client?.close();
        await place?.close();
      });
      describe("three workers", { concurrent: false, timeout: 240_000 }, () => declare(fleet, test));
    });
  }
}
