import assert from "node:assert/strict";
import type { JournalEvent } from "@ptc/core/store";
import { commit, ENDS, ERROR, NO_USAGE, newRun, range, request, started, step, T0 } from "../fixtures.ts";
import { append, as, begun, claim, has, journal, queued, same } from "../moves.ts";
import type { Checks } from "../rig.ts";

export const journals: Checks = {
  async "create stores a queued run with its first event"(session, rig) {
    const run = newRun("a", { tenant: "acme" });
    assert.equal(await session.create(run, started({ order: 7 })), true);

    const other = rig.open();
    same(await other.get("a"), { ...run, status: "queued", seq: 1, usage: NO_USAGE });
    same(await journal(other, "a"), [started({ order: 7 })]);
  },

  async "an unknown run has no row, no events and no claim"(session) {
    await queued(session, "a");
    for (const id of ["b", "A", "a ", "%", "' or ''='"]) {
      assert.equal(await session.get(id), undefined);
      assert.equal(await session.claim(id), undefined);
      same(await session.read(id, 0), []);
    }
  },

  async "create refuses a taken id, and leaves that run as it is"(session) {
    await begun(session, "a", as("waiting"));
    const before = await session.get("a");

    assert.equal(await session.create(newRun("a", { workflow: "other" }), started("second")), false);
    same(await session.get("a"), before);
    same(await journal(session, "a"), [started()]);
  },

  async "of the sessions that create or begin one id at once, one wins"(_, rig) {
    const rivals = await rig.rivals(4);
    for (const id of range(10).map(String)) {
      const wins = await Promise.all(
        rivals.map(async (rival, index) => {
          if (index % 2 === Number(id) % 2) return rival.create(newRun(id), started(index));
          const outcome = await rival.begin(newRun(id)).append(commit({ events: [started(index)] }));
          assert.notEqual(outcome, "lost");
          return outcome !== "exists";
        }),
      );
      assert.equal(wins.filter(Boolean).length, 1);
      for (const rival of rivals) same(await journal(rival, id), [started(wins.indexOf(true))]);
    }
  },

  async "begin stores nothing until the first append"(session) {
    const run = newRun("a", { tenant: "acme" });
    const lease = session.begin(run);
    assert.equal(await session.get("a"), undefined);

    same(await append(lease, { events: [started(), step(2)] }), { status: "running", inbox: [] });
    same(await session.get("a"), { ...run, status: "running", seq: 2, usage: NO_USAGE });
  },

  async "a first append to a taken id gives exists, and stores none of its commit"(session) {
    await queued(session, "a");
    const second = commit({ events: [started("second"), step(2)], opened: [request("ask")], ...as("waiting") });

    assert.equal(await session.begin(newRun("a")).append(second), "exists");
    has(await session.get("a"), { status: "queued", seq: 1 });
    same(await journal(session, "a"), [started()]);
    assert.equal(await session.approval("ask"), undefined);
  },

  async "an append is visible to every session once it resolves, with the run's totals"(session, rig) {
    const other = rig.open();
    const lease = await begun(session, "a");
    for (const seq of [2, 3, 4]) {
      const usage = { inputTokens: seq * 2 ** 32, outputTokens: seq, modelCalls: 1, toolCalls: 2, usd: 0.1 * seq };
      await append(lease, { events: [step(seq)], usage });
      has(await other.get("a"), { status: "running", seq, usage });
      same(await other.read("a", seq - 1), [step(seq)]);
    }
  },

  async "read starts after any event, also in the middle of a commit"(session) {
    const events = [started(), ...range(9).map((index) => step(index + 2))];
    const lease = await begun(session, "a", { events: events.slice(0, 4) });
    await append(lease, { events: events.slice(4, 5) });
    await append(lease, { events: events.slice(5) });

    for (const after of range(12)) same(await session.read("a", after), events.slice(after));
  },

  async "read with a limit pages through a long journal"(session) {
    const events = [started(), ...range(599).map((index) => step(index + 2))];
    const lease = session.begin(newRun("a"));
    for (const index of range(30)) await append(lease, { events: events.slice(index * 20, index * 20 + 20) });

    const paged: JournalEvent[] = [];
    while (paged.length < events.length) {
      const page = await session.read("a", paged.length, 7);
      assert.ok(page.length > 0, `No events came after ${paged.length}.`);
      paged.push(...page);
    }
    same(paged, events);
    same(await session.read("a", 0), events);
  },

  async "a release sets the status, and the output, error and end that go with it"(session) {
    for (const status of ["queued", "waiting", "blocked", ...ENDS] as const) {
      const lease = await begun(session, status);
      has(await append(lease, { events: [step(2), step(3)], ...as(status) }), { status });
      has(await session.get(status), {
        status,
        seq: 3,
        output: status === "succeeded" ? "done" : undefined,
        error: status === "failed" || status === "blocked" ? ERROR : undefined,
        endedAt: ENDS.some((end) => end === status) ? T0 + 3 : undefined,
      });
    }
  },

  async "one commit may create a run and end it"(session) {
    await begun(session, "a", { events: [started(), step(2)], ...as("succeeded") });
    has(await session.get("a"), { status: "succeeded", seq: 2, output: "done", endedAt: T0 + 2 });
  },

  async "a release needs no events, and the end is then the time of the last one before"(session) {
    await append(await begun(session, "a", { events: [started(), step(2)] }), as("waiting"));
    const { lease, events } = await claim(session, "a");
    same(events, [started(), step(2)]);

    await append(lease, as("cancelled"));
    has(await session.get("a"), { status: "cancelled", seq: 2, endedAt: T0 + 2 });
  },

  async "runs outlive their sessions, and the store opens again after the last has closed"(session, rig) {
    await begun(session, "a", { events: [started(), step(2)], opened: [request("ask")], ...as("waiting") });
    await rig.close(session);

    const next = rig.open();
    same(await journal(next, "a"), [started(), step(2)]);
    has(await next.approval("ask"), { status: "open" });
    await append((await claim(next, "a")).lease, { events: [step(3)] });
  },
};
