import type { Graph, Handle, Runtime } from "@ptc/core";
import type { Commit } from "@ptc/core/store";
import { expect } from "vitest";
import { z } from "zod";
import { withEvent } from "../support/process.ts";
import { approval, called, committed, id, journal, proceed, reaches } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { graph, pause, read, verdictArms, write } from "../support/tasks.ts";

const HOUR = 3_600_000;
const reviewing = (timeoutMs?: number) =>
  graph((g) => g.approval("review", { title: "Go?", show: 1, timeoutMs }, verdictArms));
const isParking = ({ release }: Commit) => release?.status === "waiting";

export function wakeUps(scenario: Scenario) {
  const wakers: Record<string, [wait: (g: Graph) => Handle<unknown>, wake: (runtime: Runtime) => Promise<void>]> = {
    "an answer": [
      (g) => g.approval("wait", { title: "Go?", show: 1 }, verdictArms),
      async (runtime) => runtime.answer((await approval(runtime)).id, { approved: true }),
    ],
    "a message": [(g) => g.receive("wait", "go", z.string()), (runtime) => runtime.send(id, "go", "go")],
  };
  for (const [waker, [wait, wake]] of Object.entries(wakers)) {
    for (const when of ["before", "after"] as const) {
      scenario(`${waker} arrives just ${when} the run is stored as parked`, async (boot) => {
        const slow = read("slow", (): Promise<unknown> => committed(other, "wait", "waiting"));
        const main = graph((g) => [wait(g), g.call("slow", slow, null)]);
        const [owner, other] = [boot(main), boot(main)];
        const parking = owner.holdCommit(isParking, when);
        void owner.run(main, null, { id });
        await parking.reached;

        await wake(other);
        parking.release();
        // A worker takes only what is due, so it would never find a run whose wake-up was lost.
        void other.work();
        expect((await reaches(other, "succeeded")).output).toHaveLength(2);
      });
    }

    scenario(`${waker} is acted on while another branch still runs`, async (boot) => {
      const next = write("next");
      const slow = read("slow", () => called(next), { timeoutMs: 60_000 });
      const main = graph((g) => [g.call("next", next, wait(g)), g.call("slow", slow, null)]);
      const [owner, other] = [boot(main), boot(main)];
      const running = owner.run(main, null, { id });
      await committed(other, "wait", "waiting");

      await wake(other);
      expect((await running).status).toBe("succeeded");
    });

    scenario(`${waker} outlives a worker that dies as it takes it in`, async (boot) => {
      const main = graph(wait);
      const first = boot(main);
      await first.run(main, null, { id });
      await wake(first);
      const intake = first.holdCommit(({ consumed }) => consumed.length > 0);
      void first.resume(id);
      await intake.reached;

      expect((await (await first.restart()).resume(id)).status).toBe("succeeded");
    });
  }

  scenario("early messages are kept over a restart, and each is taken once, in order", async (boot) => {
    const main = graph((g) => {
      const first = g.receive("first", "orders", z.string(), { after: [pause(g)] });
      const second = g.receive("second", "orders", z.string(), { after: [first] });
      return [first, second, g.receive("third", "orders", z.string(), { after: [second] })];
    });
    const first = boot(main);
    await first.start(main, null, { id });
    await first.send(id, "orders", "before the run began");
    await first.resume(id);
    await first.send(id, "orders", "before its turn");

    const second = await first.restart();
    expect((await proceed(second)).status).toBe("waiting");
    await second.send(id, "orders", "in time");
    expect((await second.resume(id)).output).toEqual(["before the run began", "before its turn", "in time"]);
  });

  scenario("a worker wakes a sleep that a dead process began", async (boot) => {
    const main = graph((g) => g.sleep("nap", 200, { after: [g.call("first", read("first"), null)] }));
    const first = boot(main);
    void first.run(main, null, { id });
    await committed(first, "first");

    const second = await first.restart();
    void second.work();
    const { createdAt, endedAt = 0 } = await reaches(second, "succeeded");
    expect(endedAt - createdAt).toBeGreaterThanOrEqual(200);
  });

  scenario("a worker expires an approval that another process parked", async (boot) => {
    const main = reviewing(300);
    const first = boot(main);
    await first.run(main, null, { id });
    const worker = await first.restart();
    void worker.work();

    const { output, createdAt, endedAt = 0 } = await reaches(worker, "succeeded");
    expect(output).toBe("expired");
    expect(endedAt - createdAt).toBeGreaterThanOrEqual(300);
    expect(await worker.approvals()).toEqual([]);
  });

  scenario.withStoreClock("a worker expires a parked approval at its deadline, and no sooner", async (boot, clock) => {
    const main = reviewing(24 * HOUR);
    const first = boot(main);
    await first.run(main, null, { id });
    const worker = await first.restart();
    void worker.work();

    await clock.advance(24 * HOUR - 1);
    expect((await worker.get(id))?.status).toBe("waiting");
    await clock.advance(1);
    expect(await worker.get(id)).toMatchObject({ status: "succeeded", output: "expired" });
  });

  scenario.withRuntimeClock("an answer stored in time wins, however late the run is taken up", async (boot, clock) => {
    const main = reviewing(HOUR);
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    await clock.advance(HOUR - 1);
    await runtime.answer((await approval(runtime)).id, { approved: true });
    await clock.advance(HOUR);
    expect((await runtime.resume(id)).output).toBe("approved");
  });

  scenario.withRuntimeClock("a message sent in time wins, however late the run is taken up", async (boot, clock) => {
    const main = graph((g) => g.receive("wait", "go", z.string(), { timeoutMs: HOUR }));
    const runtime = boot(main);
    await runtime.run(main, null, { id });
    await clock.advance(HOUR - 1);
    expect((await runtime.resume(id)).status).toBe("waiting");
    await runtime.send(id, "go", "in time");
    await clock.advance(HOUR);
    expect((await runtime.resume(id)).output).toBe("in time");
  });

  scenario.withRuntimeClock(
    "an answer is refused once the deadline has won, even before that is in the journal",
    async (boot, clock) => {
      const main = reviewing(HOUR);
      const [owner, other] = [boot(main), boot(main)];
      await owner.run(main, null, { id });
      const review = await approval(owner);
      await clock.advance(HOUR);
      const expiry = owner.holdCommit(withEvent("approval.answered"));
      const running = owner.resume(id);
      await expiry.reached;

      await expect(other.answer(review.id, { approved: true })).rejects.toMatchObject({ code: "already_decided" });
      expiry.release();
      expect((await running).output).toBe("expired");
    },
  );

  for (const offset of [-1, 0, 1]) {
    scenario.withRuntimeClock(
      `an answer races its deadline, ${offset} ms from it: one recorded winner`,
      async (boot, clock) => {
        const main = reviewing(HOUR);
        const [owner, other] = [boot(main), boot(main)];
        await owner.run(main, null, { id });
        const review = await approval(owner);
        await clock.advance(HOUR + offset);

        const [, answer] = await Promise.allSettled([
          owner.resume(id),
          other.answer(review.id, { approved: true }),
          clock.advance(1),
        ]);
        const winner = answer.status === "fulfilled" ? "approved" : "expired";
        expect((await owner.resume(id)).output).toBe(winner);
        expect((await journal(owner)).filter(({ type }) => type === "approval.answered")).toMatchObject([
          { status: winner },
        ]);
      },
    );
  }
}
