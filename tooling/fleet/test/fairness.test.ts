import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { describeFleet, until } from "./support/fleet.ts";

describeFleet({ concurrency: 2 }, (fleet) => {
  const backlog = fleet.hasProcesses ? 10_000 : 1000;
  const calls = () => fleet.service.at("/free");

  test(`a tenant's single run does not wait for another's ${backlog}`, async () => {
    const release = fleet.service.hold("/free");
    await fleet.startMany(backlog, "free", { tenant: "large" });
    await until("every worker is full", () => calls().length === 6);
    const ids = [await fleet.start("free", { tenant: "small" }), await fleet.start("free")];
    fleet.service.on("/free", () => sleep(250));
    release();
    await fleet.ended(ids);
    for (const id of ids) expect(calls().findIndex(({ runId }) => runId === id)).toBeLessThan(30);
  });

  test.runIf(fleet.hasProcesses)(
    "a dead worker's runs do not wait for the backlog, even their own tenant's",
    async () => {
      const { service, client } = fleet;
      const release = service.hold("/free");
      const since = calls().length;
      await until("every worker is full", () => calls().length === since + 6);
      const [{ name }] = fleet.workers;
      const orphans = calls()
        .slice(since)
        .flatMap(({ worker, runId }) => (worker === name ? runId : []));
      await fleet.kill(name);
      await until("its runs are due", async () => (await client.count({ status: "running" })) === 4);
      service.on("/free", () => sleep(250));
      release();
      expect(await fleet.ended(orphans)).toMatchObject([{ status: "succeeded" }, { status: "succeeded" }]);
      for (const id of orphans) expect(calls().findLastIndex(({ runId }) => runId === id) - since).toBeLessThan(30);
    },
  );
});
