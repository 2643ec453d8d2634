import { expect, test } from "vitest";
import { describeFleet, until } from "./support/fleet.ts";

const schedules = [{ name: "pulse", cron: "* * * * * *", workflow: "free", input: { n: 1 }, tenant: "acme" }];
const secondOf = (id) => Date.parse(id.replace(/^pulse-(....)(..)(..T..)(..)/, "$1-$2-$3:$4:")) / 1000;

describeFleet({ concurrency: 4, extras: () => ({ schedules }) }, (fleet) => {
  async function expectEveryTickUpTo(time) {
    const runs = await until("the tick has come", async () => {
      const { runs } = await fleet.client.list({ limit: 1000 });
      return runs.some(({ id }) => secondOf(id) * 1000 >= time) && runs;
    });
    const seconds = runs.map(({ id }) => secondOf(id)).sort();
    expect(seconds).toEqual(seconds.map((_, index) => seconds[0] + index));
    for (const { id, createdAt } of runs) expect(createdAt).toBeGreaterThanOrEqual(secondOf(id) * 1000);
    return fleet.ended(runs.map(({ id }) => id));
  }

  test("three workers start one run for each tick", async () => {
    for (const run of await expectEveryTickUpTo(Date.now() + 2000)) {
      expect(run).toMatchObject({ workflow: "free", tenant: "acme", status: "succeeded" });
      expect(fleet.service.at("/free").filter(({ runId }) => runId === run.id)).toMatchObject([{ input: { n: 1 } }]);
    }
  });

  test("no tick is lost or doubled when all of them are replaced", async () => {
    await fleet.kill();
    const later = Date.now() + 2000;
    await until("ticks have passed", () => Date.now() > later);
    await fleet.fillUp();
    await expectEveryTickUpTo(Date.now());
  });
});
