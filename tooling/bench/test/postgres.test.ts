import { isAvailable, startPostgres } from "@ptc/services";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { findCases, findOwnEngines } from "../src/catalog.ts";
import { Fleet } from "../src/fleet/fleet.ts";
import { formatScaling, measureFleet } from "../src/fleet/scaling.ts";
import { judgeSoak, soak } from "../src/fleet/soak.ts";
import { STEPS, Tally } from "../src/postgres/tally.ts";

const cases = await findCases();
const ptc = (await findOwnEngines()).find(({ id }) => id === "ptc-postgres");
const caseNamed = (name) => cases.find(({ id }) => id === name);

describe.skipIf(!(await isAvailable("postgres")))("on PostgreSQL", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.close());
  const setting = async () => ({ url: await server.createDatabase(), warmUpMs: 0, measureMs: 0, parkedRuns: 120 });

  // First, since it counts the transactions of the whole server.
  test.each(["pg-commits", "pg-stored"])("%s, which load does not change, meets its target", async (id) => {
    const { measure, target } = caseNamed(id);
    const cost = await measure(ptc, await setting());
    expect(cost).toBeGreaterThanOrEqual(STEPS);
    expect(cost).toBeLessThanOrEqual(target.cost);
  });

  test.each(["pg-reads-64", "pg-queued", "pg-queued-start"])("PTC passes the checks of %s", async (id) => {
    expect(await caseNamed(id).measure(ptc, await setting())).toBeGreaterThan(0);
  });

  test("pages of parked runs hold what was parked, and an empty database is refused", async () => {
    const parked = await setting();
    const [filters, approvals] = ["pg-parked-filters", "pg-parked-approvals"].map(caseNamed);
    await expect(filters.measure(ptc, parked)).rejects.toThrow("listed 0 entries");
    await filters.seed(ptc, parked);
    for (const { measure } of [filters, approvals]) expect(await measure(ptc, parked)).toBeGreaterThan(0);
  });

  test("a fleet's throughput stays under what its tools allow", async () => {
    const size = { workers: 2, concurrency: 2 };
    const period = await measureFleet(await server.createDatabase(), size, { warmUpMs: 0, measureMs: 500 });
    expect(period.writesPerSecond).toBeLessThan(100);
    expect(period.residentMb).toBeGreaterThan(period.heapMb);
  });

  test("a fleet whose database has lost a run is refused", async () => {
    const using = Fleet.with(await server.createDatabase(), { workers: 1, concurrency: 2 }, async (fleet) => {
      const prune = async () => expect((await fleet.client.prune({ endedBefore: Date.now() + 1 })).runs).not.toBe(0);
      await vi.waitFor(prune, { timeout: 30_000 });
      await fleet.finish();
    });
    await expect(using).rejects.toThrow(/Of \d+ runs, the database had \d+ as succeeded/);
  });

  test("a soak reports each minute, and its workers finish every run, approvals and timers included", async () => {
    const { minutes, runs } = await soak(
      await server.createDatabase(),
      { minutes: 2, workers: 1, concurrency: 8 },
      400,
    );
    expect(minutes.map(({ heapMb, databaseMb }) => heapMb > 1 && databaseMb > 1)).toEqual([true, true]);
    expect(runs).toBeGreaterThanOrEqual(16);
  });
});

describe("overlapping runs are refused", () => {
  async function check(places: number[], gives = STEPS) {
    const tally = new Tally("Peer");
    tally.begin();
    const input = tally.begin();
    for (const place of places) await tally.step({ n: input.n + place });
    tally.check(input, { n: input.n + gives });
  }
  const all = Array.from({ length: STEPS }, (_, place) => place);

  test("only when they are wrong", () => expect(check(all)).resolves.toBeUndefined());
  test("for a missing call", () => expect(check(all.slice(0, -1))).rejects.toThrow("made 9 calls"));
  test("for a repeated call", () => expect(check([0, ...all])).rejects.toThrow("repeated a call"));
  test("for a wrong output", () => expect(check(all, 1)).rejects.toThrow("wrong output"));
});

test("a fleet is held against the ceiling of its tools", () => {
  const period = { writesPerSecond: 1280, busyCores: 1, cpuUsPerWrite: 200, residentMb: 150 };
  const table = formatScaling([{ workers: 2, concurrency: 64, periods: [period] }]);
  expect(table.split("\n")[2].replaceAll(/ +/g, " ")).toBe("| 2 | 64 | 1,280 | 50% | 1.0 | 200 | 150 |");
});

test.each([
  [[10, 30, 31], [50, 100, 95], /flat.*steady/],
  [[10, 30, 34, 30], [100, 100, 100, 100], /GROWING.*steady/],
  [[30, 30, 30, 30], [100, 100, 85, 100], /flat.*FALLING/],
  [[30, 30], [100, 100], /Not judged/],
])("a soak with heaps of %j and rates of %j is judged %s", (heaps, rates, verdict) => {
  expect(judgeSoak(heaps.map((heapMb, index) => ({ heapMb, writesPerSecond: rates[index] })))).toMatch(verdict);
});
