import { setTimeout } from "node:timers/promises";
import { isAvailable, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import connect from "postgres";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { startLink } from "./support/link.ts";
import { ask, clock, commit, newRun, started, step, until } from "./support/sessions.ts";

const LEASE_MS = 1500;

// What the port promises, but cannot bring about by itself.
describe.skipIf(!(await isAvailable("postgres")))("PostgreSQL", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let url = "";
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  beforeEach(async () => {
    url = await postgres.createDatabase();
  });
  afterAll(() => postgres.close());

  async function open(options) {
    const session = (await postgresStore({ url, ...options })).open({ clock });
    onTestFinished(() => session.close());
    return session;
  }

  async function own(session, id) {
    const lease = session.begin(newRun(id));
    expect(await lease.append(commit({ events: [started] }))).toMatchObject({ status: "running" });
    return lease;
  }

  function work(session) {
    const claims = [];
    const controller = new AbortController();
    const drive = async (claim) => void claims.push(claim);
    const working = session.work({ workflows: ["orders"], concurrency: 5, signal: controller.signal, drive });
    onTestFinished(() => {
      controller.abort();
      return working;
    });
    return claims;
  }

  test("several processes may set up a new database at once", async () => {
    const sessions = await Promise.all([1, 2, 3, 4].map(() => open()));
    for (const [index, session] of sessions.entries()) await own(session, `run-${index}`);
    expect((await sessions[0].list({ limit: 10 })).runs).toHaveLength(4);
  });

  test("while the database is away calls reject, an append waits, and then everything goes on", async () => {
    const session = await open({ leaseMs: 60_000 });
    const lease = await own(session, "a");
    const claims = work(await open());

    await postgres.stop("immediate");
    const appended = vi.fn();
    const appending = lease.append(commit({ events: [step(2, "kept")] })).then(appended);
    const outcomes = await Promise.allSettled([
      session.create(newRun("b"), started),
      session.claim("b"),
      session.get("a"),
      session.list({ limit: 1 }),
      session.count({}),
      session.read("a", 0),
      session.approvals({}),
      session.approval("ask"),
      session.decide("ask", { status: "approved", at: 1 }),
      session.post("a", { id: "m", at: 1, type: "cancel" }),
      session.prune(1),
    ]);
    const hasWaited = appended.mock.calls.length === 0;
    await postgres.start();

    expect(outcomes.map(({ reason }) => reason?.code)).toEqual(outcomes.map(() => "store_unavailable"));
    expect(outcomes.map(({ reason }) => reason.message).join()).not.toContain(new URL(url).password);
    expect(hasWaited).toBe(true);
    await appending;
    expect(appended).toHaveBeenCalledWith({ status: "running", inbox: [] });
    expect(await session.read("a", 1)).toEqual([step(2, "kept")]);
    await until(() => session.create(newRun("c"), started).catch(() => false));
    await until(() => claims.some(({ run }) => run.id === "c"));
  });

  test.for([
    ["creates the run", { events: [started] }, "running"],
    ["creates and ends the run", { events: [started], release: { status: "cancelled" } }, "cancelled"],
    ["adds events", { events: [step(2, "once")] }, "running"],
    ["parks the run", { events: [step(2, "once")], release: { status: "waiting" } }, "waiting"],
  ])("a commit that %s, and whose answer is lost, is stored once", async ([, fields, status]) => {
    const link = await startLink(url);
    const [session, observer] = [await open({ url: link.url, leaseMs: 60_000 }), await open()];
    const lease = fields.events[0] === started ? session.begin(newRun("a")) : await own(session, "a");
    const { seq } = fields.events[0];

    const cut = link.loseAnswerOnce(async () => (await observer.get("a"))?.seq === seq);
    const appending = lease.append(commit(fields));
    await cut;

    expect(await appending).toEqual({ status, inbox: [] });
    expect(await observer.read("a", seq - 1)).toEqual(fields.events);
  });

  test("a claim whose answer is lost strands no run", async () => {
    const link = await startLink(url);
    const [session, other] = [await open({ url: link.url, leaseMs: LEASE_MS }), await open({ leaseMs: LEASE_MS })];
    await other.create(newRun("a"), started);

    void link.loseAnswerOnce(async () => (await other.get("a")).status === "running");
    await expect(session.claim("a")).rejects.toMatchObject({ code: "store_unavailable" });
    expect((await until(() => other.claim("a"))).events).toEqual([started]);
  });

  test("a run whose row is locked waits, and holds up no other", async () => {
    const session = await open();
    const [locked, ...others] = await Promise.all(["locked", "b", "c"].map((id) => own(session, id)));
    const sql = connect(url, { max: 1 });
    onTestFinished(() => sql.end());
    await sql`begin`;
    await sql`select from ptc.runs where id = 'locked' for update`;

    const waiting = locked.append(commit({ events: [step(2, 1)] }));
    await Promise.all(others.map((lease) => lease.append(commit({ events: [step(2, 1)] }))));
    expect((await session.list({ limit: 3 })).runs.filter(({ seq }) => seq === 1)).toMatchObject([{ id: "locked" }]);
    await sql`rollback`;
    expect(await waiting).toMatchObject({ status: "running" });
  });

  test("the run of a silent owner can be claimed by its id, with no worker about", async () => {
    const link = await startLink(url);
    await own(await open({ url: link.url, leaseMs: LEASE_MS }), "a");
    const heir = await open({ leaseMs: LEASE_MS });

    link.freeze();
    expect(await until(() => heir.claim("a")).finally(link.thaw)).toMatchObject({ crashes: 1 });
  });

  test("a silent owner loses its run, and commits nothing once it is back", async () => {
    const link = await startLink(url);
    const frozen = await open({ url: link.url, leaseMs: LEASE_MS });
    const [busy, idle] = [await own(frozen, "busy"), await own(frozen, "idle")];
    const onLost = vi.fn();
    idle.listen({ onSignals() {}, onLost });
    const heir = await open({ leaseMs: LEASE_MS });
    const claims = work(heir);

    link.freeze();
    const late = busy.append(commit({ events: [step(2, "stale")], release: { status: "succeeded", output: 1 } }));
    await until(() => claims.length === 2).finally(link.thaw);

    expect(await late).toBe("lost");
    await until(() => onLost.mock.calls.length > 0);
    for (const { run, lease, crashes } of claims) {
      expect(crashes).toBe(1);
      expect(await lease.append(commit({ events: [step(2, "heir")] }))).toMatchObject({ status: "running" });
      expect(await heir.read(run.id, 1)).toEqual([step(2, "heir")]);
    }
    await own(frozen, "next");
    expect(await heir.claim("next")).toBeUndefined();
  });

  test("a live owner keeps its run for longer than a lease, without appending", async () => {
    const lease = await own(await open({ leaseMs: 2 * LEASE_MS }), "a");
    const rival = await open({ leaseMs: 2 * LEASE_MS });
    const claims = work(rival);
    await setTimeout(3 * LEASE_MS);

    expect(await rival.claim("a")).toBeUndefined();
    expect(claims).toEqual([]);
    expect(await lease.append(commit({ events: [step(2, 1)] }))).toMatchObject({ status: "running" });
  });

  test("the store lets go of its connections with its last session, and takes them again", async () => {
    const others = "select count(*) - 1 from pg_stat_activity where datname = current_database()";
    const store = await postgresStore({ url });
    for (const id of ["a", "b"]) {
      const [first, last] = [store.open({ clock }), store.open({ clock })];
      await first.close();
      last.watch(id, { onChange() {} });
      await own(last, id);
      expect(Number(await ask(url, others))).toBeGreaterThan(0);

      await last.close();
      await until(async () => Number(await ask(url, others)) === 0);
    }
  });
});
