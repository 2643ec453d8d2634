import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryStore, tool } from "@ptc/core";
import { startWorker } from "@ptc/worker";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { SCHEDULE_ERRANDS } from "../../../packages/store-postgres/test/format-1/schedule.ts";
import { eventually } from "./support.ts";

const report = tool({ name: "report", kind: "read", input: z.object({ days: z.number() }), run: () => 1 });
const nightly = { name: "nightly", cron: "30 2 * * *", workflow: report, input: { days: 1 } };
const secret = `whsec_${Buffer.alloc(32, 1).toString("base64")}`;

function boot(config, options = {}) {
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const controller = new AbortController();
  const { signal } = controller;
  const worker = startWorker({
    config: { workflows: [report], ...config },
    store: memoryStore(),
    log,
    signal,
    ...options,
  });
  const stop = () => Promise.allSettled([controller.abort(), worker.stopped]);
  onTestFinished(stop);
  return { ...worker, lines, stop };
}

describe.for([
  ["a missed day", {}, ["2030-01-01T00:00Z", "2030-01-01T12:00Z"], ["20300101T023000Z"]],
  [
    "a missed week is one run, and then it goes on",
    {},
    ["2030-01-01T00:00Z", "2030-01-08T00:00Z", "2030-01-08T02:30Z"],
    ["20300101T023000Z", "20300108T023000Z"],
  ],
  [
    "missed ticks may be skipped, but not one that is under a minute late",
    { missed: "skip" },
    ["2030-01-01T00:00Z", "2030-01-08T02:30:59Z"],
    ["20300108T023000Z"],
  ],
  ["a new schedule owes nothing for the past", {}, ["2030-01-01T02:30:01Z", "2030-01-01T03:00Z"], []],
  [
    "an hour that the clocks repeat has one tick",
    { timeZone: "Europe/Berlin" },
    ["2030-10-26T12:00Z", "2030-10-27T00:30Z", "2030-10-27T01:30Z", "2030-10-28T01:30Z"],
    ["20301027T003000Z", "20301028T013000Z"],
  ],
  [
    "an hour that the clocks skip has its tick an hour later",
    { timeZone: "Europe/Berlin" },
    ["2030-03-30T12:00Z", "2030-03-31T01:30Z", "2030-04-01T00:30Z"],
    ["20300331T013000Z", "20300401T003000Z"],
  ],
])("%s", ([, options, times, ticks]) => {
  test("with a worker up at those times alone", async () => {
    expect(await ticksAfter(times.map((time) => [time, options]))).toEqual(ticks);
  });
});

test.for(["30 1 * * *", "30 3 * * *"])("a schedule that is changed to %s and back runs once a day", async (cron) => {
  const hour = `0${cron.split(" ")[1]}`;
  const ticks = await ticksAfter([
    ["2030-01-01T12:00Z", {}],
    ["2030-01-01T13:00Z", { cron }],
    [`2030-01-02T${hour}:30Z`, { cron }],
    ["2030-01-02T12:00Z", {}],
    ["2030-01-03T02:30Z", {}],
  ]);
  expect(ticks).toEqual([`20300102T${hour}3000Z`, "20300103T023000Z"]);
});

test("a changed schedule makes up for its own first tick", async () => {
  const changed = { cron: "0 4 * * *" };
  const ticks = await ticksAfter([
    ["2030-01-01T00:00Z", {}],
    ["2030-01-01T02:30Z", {}],
    ["2030-01-01T12:00Z", changed],
    ["2030-01-02T12:00Z", changed],
  ]);
  expect(ticks).toEqual(["20300101T023000Z", "20300102T040000Z"]);
});

test("a tick is found as stored format 1 keeps it", async () => {
  const store = memoryStore();
  for (const errand of SCHEDULE_ERRANDS) await store.open({ clock: { now: () => 0 } }).addErrand(errand);
  expect(await ticksAfter([["2030-01-02T12:00Z", {}]], store)).toEqual(["20300102T023000Z"]);
});

/** Each visit has a worker up at that time, with those changes to the schedule, until it has nothing left to do. */
async function ticksAfter(visits, store = memoryStore()) {
  onTestFinished(() => vi.useRealTimers());
  for (const [time, changes] of visits) {
    vi.setSystemTime(time);
    let isIdle = false;
    const open = (given) => {
      const opened = store.open(given);
      const take = opened.takeErrands.bind(opened);
      const settle = opened.settleErrand.bind(opened);
      let inHand = 0;
      opened.settleErrand = (errand, next) => settle(errand, next).then(() => errand.id === "next" && inHand--);
      opened.takeErrands = async (...args) => {
        const taken = await take(...args);
        inHand += taken.filter(({ id }) => id === "next").length;
        isIdle = inHand === 0;
        return taken;
      };
      return opened;
    };
    const { stop } = boot({ schedules: [{ ...nightly, ...changes }] }, { store: { storeVersion: 1, open } });
    while (!isIdle) await sleep(5);
    await stop();
  }
  const { runs } = await store.open({ clock: { now: () => Date.now() } }).list({ limit: 10 });
  return runs.map(({ id }) => id.replace("nightly-", "")).reverse();
}

test.each([
  [{ name: "" }, 'needs a "name"'],
  [{ cron: "0 9" }, "five fields"],
  [{ cron: undefined }, "five fields"],
  [{ cron: "0 25 * * *" }, 'cannot use the cron "0 25 * * *"'],
  [{ cron: "0 0 30 2 *" }, "cannot use the cron"],
  [{ timeZone: "Europe/Berlni" }, "Berlni"],
  [{ timezone: "UTC" }, 'no option "timezone"'],
  [{ workflow: "reprot" }, 'Did you mean "report"?'],
  [{ workflow: undefined }, 'needs one of "workflows"'],
  [{ input: { days: "1" } }, "days"],
  [{ tenant: 7 }, '"tenant"'],
  [{ missed: "all" }, '"once" or "skip"'],
])("a schedule with %j stops the worker at its start", async (change, message) => {
  await expect(boot({ schedules: [{ ...nightly, ...change }] }).stopped).rejects.toThrow(message);
});

test("so do two schedules of one name", async () => {
  await expect(boot({ schedules: [nightly, nightly] }).stopped).rejects.toThrow("Two schedules");
});

test.each([" 30\t2  * * MON-FRI\r\n", "@daily", "0 30 2 * * *"])("the cron %j is taken", async (cron) => {
  const { lines } = boot({ schedules: [{ ...nightly, cron }] });
  await eventually(() => expect(lines).toMatchObject([{ msg: "The worker is taking runs" }]));
});

test.each([
  [{ url: undefined }, '"url"'],
  [{ url: "ftp://127.0.0.1/t0ken" }, '"url"'],
  [{ url: "http://me:t0ken@127.0.0.1/" }, '"url"'],
  [{ secret: undefined }, "openssl rand"],
  [{ secret: "t0ken" }, "openssl rand"],
  [{ secret: "t0ken is long enough, but it is not base64 at all" }, "openssl rand"],
])("notices with %j stop the worker, without repeating the value", async (change, message) => {
  const error = await boot({ notices: [{ url: "http://127.0.0.1/", secret, ...change }] }).stopped.catch((e) => e);
  expect([error.message.includes(message), error.message.includes("t0ken")]).toEqual([true, false]);
});

test("a worker that takes no runs sends notices, heeds Retry-After, and logs no address or secret", async () => {
  const server = createServer((_request, response) => response.writeHead(429, { "retry-after": 120 }).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const notices = [{ url: `http://127.0.0.1:${server.address().port}/t0ken`, secret: `${secret}\n` }];
  const schedules = [{ ...nightly, cron: "* * * * * *" }];
  const { runtime, lines } = boot({ notices, schedules }, { takesRuns: false });
  await runtime.run(report, { days: 1 }, { id: "a" });
  await eventually(() => expect(lines.at(-1)).toMatchObject({ run: "a", status: 429, attempt: 1, retryInMs: 120_000 }));
  expect(JSON.stringify(lines)).not.toMatch(/t0ken|whsec/);
  expect(await runtime.count()).toBe(1);
});

test("the config in the manual starts a worker", async () => {
  const page = readFileSync(join(import.meta.dirname, "../../../docs/fleet.md"), "utf8");
  const source = page.match(/(?<=```ts\n).*?(?=```)/s)[0];
  const { createJiti } = await import("jiti");
  vi.stubEnv("NOTICE_URL", "http://127.0.0.1/").stubEnv("NOTICE_SECRET", secret);
  onTestFinished(() => vi.unstubAllEnvs());
  const filename = join(import.meta.dirname, "manual.ts");
  const loaded = await createJiti(filename).evalModule(source, { filename, async: true });
  const { lines, stopped } = boot(loaded.default);
  await Promise.race([stopped, eventually(() => expect(lines).toMatchObject([{ workflows: ["sync_accounts"] }]))]);
});
