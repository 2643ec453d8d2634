import { type Graph, type Run, tool } from "@ptc/core";
import { expect } from "vitest";
import { z } from "zod";
import { id, proceed, reaches } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, inputsOf, pause, read, throws, verdictArms, write } from "../support/tasks.ts";

function expectBlocked(run: Run, path: string) {
  expect(run).toMatchObject({
    status: "blocked",
    error: { code: "incompatible_code", message: expect.stringContaining(path) },
  });
}

export function deploys(scenario: Scenario) {
  scenario("park on v1, deploy v2 that adds a node, then v3 that renames a finished write", async (boot) => {
    const [charge, audit, ship] = [write("charge"), write("audit"), write("ship")];
    const version = (chargeId: string, isAudited: boolean) =>
      graph((g) => {
        const charged = g.call(chargeId, charge, null);
        if (isAudited) g.call("audit", audit, charged);
        return g.call("ship", ship, pause(g, charged));
      });
    const counts = () => [charge, audit, ship].map(({ calls }) => calls.length);
    const v1 = version("charge", false);
    const first = boot(v1);
    await first.run(v1, null, { id });

    const second = await first.restart({ workflows: [version("charge", true)] });
    expect((await second.resume(id)).status).toBe("waiting");
    expect(inputsOf(audit)).toEqual(["charge"]);

    const third = await second.restart({ workflows: [version("take-payment", true)] });
    expectBlocked(await proceed(third), "charge");
    expect(counts()).toEqual([1, 1, 0]);

    const rolledBack = await third.restart({ workflows: [version("charge", true)] });
    await rolledBack.retry(id);
    expect((await rolledBack.resume(id)).status).toBe("succeeded");
    expect(counts()).toEqual([1, 1, 1]);
  });

  scenario("finished calls keep their results, whatever the order, body or input of the new code", async (boot) => {
    const v1 = graph((g) =>
      pause(
        g,
        g.call(
          "a",
          read("a", () => "old a"),
          1,
        ),
        g.call(
          "b",
          write("b", () => "old b"),
          1,
        ),
      ),
    );
    const v2 = graph((g) => [
      pause(g),
      g.call(
        "b",
        write("b", () => "new b"),
        2,
      ),
      g.call(
        "a",
        read("a", () => "new a"),
        2,
      ),
    ]);
    const first = boot(v1);
    await first.run(v1, null, { id });
    expect((await proceed(await first.restart({ workflows: [v2] }))).output).toEqual(["go", "old b", "old a"]);
  });

  scenario("a removed read, approval and unstarted write are ignored", async (boot) => {
    const mail = write("mail");
    const v1 = graph((g) => {
      const review = g.approval("review", { title: "Go?", show: g.call("look", read("look"), null) }, verdictArms);
      return [g.call("mail", mail, review), pause(g)];
    });
    const first = boot(v1);
    await first.run(v1, null, { id });

    const second = await first.restart({ workflows: [graph((g) => pause(g))] });
    expect((await second.resume(id)).status).toBe("waiting");
    expect(await second.approvals()).toEqual([]);
    expect(await proceed(second)).toMatchObject({ status: "succeeded", output: "go" });
    expect(mail.calls).toEqual([]);
  });

  const price = (output: z.ZodType) => tool({ name: "price", kind: "read", input: z.null(), output, run: () => 40 });
  type Build = (g: Graph) => unknown;
  const breaks: Record<string, [before: Build, after: Build]> = {
    "a path names another task": [
      (g) => g.call("changed", read("old"), null),
      (g) => g.call("changed", read("new"), null),
    ],
    "a path names another kind of node": [(g) => g.call("changed", read("old"), null), (g) => g.sleep("changed", 1)],
    "a stored result no longer fits": [
      (g) => g.call("changed", price(z.number()), null),
      (g) => g.call("changed", price(z.object({ usd: z.number() })), null),
    ],
    "a finished write has lost its path": [(g) => g.call("changed", write("pay"), null), () => null],
    "a write in doubt has lost its path": [
      (g) => g.call("changed", write("pay", throws(new Error("Reset"))), null),
      () => null,
    ],
  };
  const depths: Record<string, (build: Build) => Build> = {
    "at the top": (build) => build,
    "in a workflow in a map": (build) => (g) =>
      g.map("items", [1], { max: 1 }, () => g.call("sub", graph(build, { name: "sub" }), null)),
  };
  for (const [change, [before, after]] of Object.entries(breaks)) {
    for (const [depth, nest] of Object.entries(depths)) {
      scenario(`${change}, ${depth}: the run is blocked before any new write`, async (boot) => {
        const fresh = write("fresh");
        const v1 = graph((g) => [pause(g), nest(before)(g)]);
        const v2 = graph((g) => [g.call("fresh", fresh, null), pause(g), nest(after)(g)]);
        const first = boot(v1);
        await first.run(v1, null, { id });

        expectBlocked(await proceed(await first.restart({ workflows: [v2] })), "changed");
        expect(fresh.calls).toEqual([]);
      });
    }
  }

  scenario("a routine that renames a finished write is blocked before it writes again", async (boot) => {
    const charge = write("charge");
    const version = (key: string) =>
      code(async (context) => {
        await context.call(key, charge, null);
        await context.receive("pause", "go", z.unknown());
      });
    const v1 = version("charge");
    const first = boot(v1, { tools: [charge] });
    await first.run(v1, null, { id });

    expectBlocked(await proceed(await first.restart({ workflows: [version("take-payment")] })), "charge");
    expect(charge.calls).toHaveLength(1);
  });

  scenario("a worker takes only the workflows that it has", async (boot) => {
    const [known, unknown] = [graph(() => "done", { name: "known" }), graph(() => "done", { name: "unknown" })];
    const client = boot(known, { workflows: [known, unknown] });
    await client.start(unknown, null, { id });
    const later = await client.start(known, null);

    const worker = boot(known);
    void worker.work();
    await reaches(client, "succeeded", later.id);
    await expect(worker.resume(id)).rejects.toThrow("unknown");
    expect((await client.get(id))?.status).toBe("queued");

    void boot(unknown).work();
    expect((await reaches(client, "succeeded")).output).toBe("done");
  });

  scenario("a workflow that a routine calls is checked before any new write", async (boot) => {
    const charge = write("charge");
    const version = (chargeId: string) => {
      const sub = graph((g) => [g.call(chargeId, charge, null), pause(g)], { name: "sub" });
      return code((context) => context.call("sub", sub, null));
    };
    const v1 = version("charge");
    const first = boot(v1);
    await first.run(v1, null, { id });

    expectBlocked(await proceed(await first.restart({ workflows: [version("take-payment")] })), "charge");
    expect(charge.calls).toHaveLength(1);
  });

  scenario("a finished write that moves to an arm not taken is not made again", async (boot) => {
    const charge = write("charge");
    const v1 = graph((g) => pause(g, g.call("charge", charge, null)));
    const v2 = graph((g) => {
      const isLarge = g.step("is-large", null, () => true);
      return pause(
        g,
        g.if(
          "size",
          isLarge,
          () => g.call("large-charge", charge, null),
          () => g.call("charge", charge, null),
        ),
      );
    });
    const first = boot(v1);
    await first.run(v1, null, { id });

    expectBlocked(await proceed(await first.restart({ workflows: [v2] })), "charge");
    expect(charge.calls).toHaveLength(1);
  });
}
