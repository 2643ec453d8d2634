import { createRuntime, memoryStore } from "@ptc/core";
import { fakeClock } from "@ptc/testing";

/** Drives a run to its end: approves all that is asked, and ends a chat after one more message. */
export async function driveOut(runtime, clock, id) {
  for (;;) {
    const run = await clock.run(runtime.resume(id));
    if (run.status !== "waiting") return run;
    const approvals = await runtime.approvals({ runId: id });
    for (const approval of approvals) await runtime.answer(approval.id, { approved: true });
    if (approvals.length > 0) continue;
    const receives = (await runtime.nodes(id)).filter(({ kind }) => kind === "receive");
    await runtime.send(id, "user", receives.length === 1 ? "More, please" : null);
  }
}

/** Runs a task, and gives for each position in its journal a store that holds the run as a crash there would leave it. */
export async function everyCrashOf(task, config) {
  const [store, clock] = [memoryStore(), fakeClock()];
  const runtime = createRuntime({ workflows: [task], ...config(clock), store, clock });
  const { id, workflow, createdAt } = await runtime.start(task, null);
  const run = await driveOut(runtime, clock, id);
  const session = store.open({ clock });
  const journal = await session.read(id, 0);
  const turns = (await runtime.nodes(id)).filter(({ kind }) => kind === "modelTurn");
  await runtime.close();

  async function crashAt(position) {
    const events = journal.slice(0, position);
    const [store, clock] = [memoryStore(), fakeClock({ now: events.at(-1).at })];
    const ids = (...types) => events.filter(({ type }) => types.includes(type)).map(({ approval }) => approval);
    const closed = ids("approval.answered", "approval.withdrawn");
    const open = ids("approval.requested").filter((approval) => !closed.includes(approval));
    const opened = await Promise.all(open.map((approval) => session.approval(approval)));
    const usage = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
    const commit = { events, opened, usage, consumed: [], withdrawn: [], progressed: true };
    await store
      .open({ clock })
      .begin({ id, workflow, createdAt })
      .append({ ...commit, release: { status: "queued" } });
    const pathsOf = (type) => events.filter((event) => event.type === type).map(({ path }) => path);
    return { store, clock, started: pathsOf("node.started"), succeeded: pathsOf("node.succeeded") };
  }
  return { run, turns, positions: journal.slice(1).map((_, index) => index + 1), crashAt };
}

/** What every vendor demands: each call has one result, at once, under an id of its own. */
export function isValid({ messages }) {
  const ids = messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id));
  const idsAt = (index) => messages[index]?.toolCalls?.map(({ id }) => id).join();
  const answersAt = (index) => messages[index]?.results?.map(({ callId }) => callId).join();
  return new Set(ids).size === ids.length && messages.every((_, index) => idsAt(index) === answersAt(index + 1));
}
