import assert from "node:assert/strict";
import type { ApprovalFilter, Decision } from "@ptc/core/store";
import { ENDS, range, request, step, T0, WORKFLOW, yes } from "../fixtures.ts";
import { append, as, begun, claim, has, idsOf, listenTo, same, statusOf } from "../moves.ts";
import type { Checks } from "../rig.ts";

export const approvals: Checks = {
  async "an opened approval is stored with its run, workflow and tenant"(session, rig) {
    const opened = [request("plain"), request("full", { editSchema: { type: "number" }, expiresAt: T0 + 1000 })];
    await begun(session, "a", { opened }, { tenant: "acme" });

    const other = rig.open();
    const stored = opened.map((one) => ({ ...one, runId: "a", workflow: WORKFLOW, tenant: "acme", status: "open" }));
    same(await other.approvals({}), stored);
    same(await other.approval("full"), stored[1]);
  },

  async "an unknown approval is neither found nor decided"(session) {
    await begun(session, "a", { opened: [request("ask")] });
    for (const id of ["other", "ASK", "%"]) {
      assert.equal(await session.approval(id), undefined);
      assert.equal(await session.decide(id, yes("ada")), false);
    }
  },

  async "the open ones come oldest first, by run and by tenant"(session) {
    const at = (id: string, ms: number) => ({ opened: [request(id, { requestedAt: T0 + ms })] });
    const first = await begun(session, "a", at("z", 1), { tenant: "acme" });
    await begun(session, "b", at("y", 2), { tenant: "zenith" });
    await begun(session, "c", at("x", 3));
    await append(first, { events: [step(2)], ...at("w", 4) });
    const found = async (filter: ApprovalFilter) => idsOf(await session.approvals(filter));

    same(await found({}), ["z", "y", "x", "w"]);
    same(await found({ runId: "a" }), ["z", "w"]);
    same(await found({ tenant: "zenith" }), ["y"]);
    same(await found({ runId: "a", tenant: "zenith" }), []);
    same(await found({ tenant: "acme", after: "z" }), ["w"]);
    for (const name of ["nobody", "%"]) same([await found({ runId: name }), await found({ tenant: name })], [[], []]);
  },

  async "paging gives each once, even if they share a time and are decided along the way"(session) {
    const ids = range(25).map((index) => `ask-${(index * 7) % 25}`);
    await begun(session, "a", { opened: ids.map((id) => request(id)) });

    for (const start of [0, 10, 20, 25]) {
      const after = ids[start - 1];
      if (after) await session.decide(after, yes("ada"));
      same(idsOf(await session.approvals({ limit: 10, after })), ids.slice(start, start + 10));
    }
  },

  async "a decision closes the approval, posts the answer and wakes the run"(session, rig) {
    const other = rig.open();
    const decisions: Decision[] = [
      { ...yes("ada"), value: { usd: 20 }, note: "Half." },
      { status: "rejected", by: "bo", at: T0 + 1 },
      { status: "expired", at: T0 + 2 },
    ];
    for (const decision of decisions) {
      const { status, by, at } = decision;
      await begun(session, status, { opened: [request(`ask-${status}`)], ...as("waiting") });
      assert.equal(await other.decide(`ask-${status}`, decision), true);

      has(await session.approval(`ask-${status}`), { status, by });
      assert.equal(await statusOf(session, status), "queued");
      const { inbox } = await claim(session, status);
      same(inbox, [{ id: inbox[0]?.id, at, type: "answer", approval: `ask-${status}`, decision }]);
    }
    same(await session.approvals({}), []);
  },

  async "a live owner is told of each answer"(session, rig) {
    const heard = listenTo(await begun(session, "a", { opened: [request("one"), request("two")] }));
    const other = rig.open();
    for (const id of ["one", "two"]) await other.decide(id, yes("ada"));

    await rig.until("the owner hears of both answers", () => heard.inbox.length === 2);
    assert.equal(new Set(idsOf(heard.inbox)).size, 2);
    assert.equal(await statusOf(session, "a"), "running");
  },

  async "of the sessions that decide at once, one wins, and only its answer is posted"(session, rig) {
    const rivals = await rig.rivals(4);
    for (const id of range(10).map(String)) {
      await begun(session, id, { opened: [request(id)], ...as("waiting") });
      const wins = await Promise.all(rivals.map((rival, index) => rival.decide(id, yes(`judge-${index}`))));
      assert.equal(wins.filter(Boolean).length, 1);
      assert.equal(await session.decide(id, yes("latecomer")), false);

      const winner = yes(`judge-${wins.indexOf(true)}`);
      has(await session.approval(id), { by: winner.by });
      const { inbox } = await claim(session, id);
      same(
        inbox.map((signal) => signal.type === "answer" && signal.decision),
        [winner],
      );
    }
  },

  async "a withdrawn approval takes no answer, even if the same commit opened it"(session) {
    const lease = await begun(session, "a", { opened: [request("old"), request("kept")] });
    await append(lease, { events: [step(2)], opened: [request("new")], withdrawn: ["old", "new"], ...as("waiting") });

    for (const id of ["old", "new"]) {
      assert.equal(await session.decide(id, yes("ada")), false);
      has(await session.approval(id), { status: "withdrawn", by: undefined });
    }
    same(idsOf(await session.approvals({})), ["kept"]);
    assert.equal(await statusOf(session, "a"), "waiting");
  },

  async "a withdrawal leaves a decided approval as it is"(session) {
    const lease = await begun(session, "a", { opened: [request("ask")] });
    await session.decide("ask", yes("ada"));

    assert.equal((await append(lease, { events: [step(2)], withdrawn: ["ask"] })).inbox.length, 1);
    has(await session.approval("ask"), { status: "approved", by: "ada" });
  },

  async "a decision that races a withdrawal or the run's end has one outcome"(session, rig) {
    const other = rig.open();
    for (const index of range(32)) {
      const id = String(index);
      const lease = await begun(session, id, { opened: [request(id)] });
      const closing = { events: [step(2)], ...(index % 2 ? { withdrawn: [id] } : as("cancelled")) };
      const early = index % 4 < 2 ? append(lease, closing) : undefined;
      const [isDecided, { inbox }] = await Promise.all([other.decide(id, yes("ada")), early ?? append(lease, closing)]);

      has(await session.approval(id), { status: isDecided ? "approved" : "withdrawn" });
      if (index % 2) assert.equal(inbox.length, isDecided ? 1 : 0);
      else assert.equal(await statusOf(session, id), "cancelled");
    }
  },

  async "a run that ends has its open approvals withdrawn, and a blocked one keeps them"(session) {
    await begun(session, "blocked", { opened: [request("kept")], ...as("blocked") });
    for (const status of ENDS) {
      const lease = await begun(session, status, { opened: [request(`old-${status}`), request(`decided-${status}`)] });
      await session.decide(`decided-${status}`, yes("ada"));
      await append(lease, { events: [step(2)], opened: [request(`new-${status}`)], ...as(status) });

      for (const age of ["old", "new"]) has(await session.approval(`${age}-${status}`), { status: "withdrawn" });
      has(await session.approval(`decided-${status}`), { status: "approved" });
    }
    same(idsOf(await session.approvals({})), ["kept"]);
  },
};
