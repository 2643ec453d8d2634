import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { describeFleet, until } from "./support/fleet.ts";
import { SECRET } from "./support/ptc.config.ts";

const extras = (service) => ({
  limits: { parkAfterMs: 500 },
  schedules: [{ name: "pulse", cron: "* * * * * *", workflow: "paused", input: { n: 1 }, tenant: "acme" }],
  notices: [
    { url: `${service}/hook`, secret: SECRET },
    { name: "pager", url: `${service}/pager`, secret: SECRET, on: ["run.blocked"] },
  ],
});

const secondOf = (id) => Date.parse(id.replace(/^pulse-(....)(..)(..T..)(..)/, "$1-$2-$3:$4:")) / 1000;

describeFleet({ concurrency: 4, extras }, (fleet, test) => {
  const about = (id, path = "/hook") => fleet.service.at(path).filter(({ data }) => data.runId === id);
  const delivered = (id, type, path) =>
    until(`${type} of ${id} is delivered`, () =>
      about(id, path).find((call) => call.type === type && call.status === 204),
    );
  const verified = ({ body, headers }) => new Webhook(SECRET).verify(body, headers);

  async function expectEveryTickUpTo(time) {
    const runs = await until("the tick has come", async () => {
      const { runs } = await fleet.client.list({ workflow: "paused", limit: 1000 });
      return runs.some(({ id }) => secondOf(id) * 1000 >= time) && runs;
    });
    const seconds = runs.map(({ id }) => secondOf(id)).sort();
    expect(seconds).toEqual(seconds.map((_, index) => seconds[0] + index));
    for (const { id, createdAt } of runs) expect(createdAt).toBeGreaterThanOrEqual(secondOf(id) * 1000);
    return fleet.ended(runs.map(({ id }) => id));
  }

  test("three workers start one run for each tick", async () => {
    for (const run of await expectEveryTickUpTo(Date.now() + 2000)) {
      expect(run).toMatchObject({ workflow: "paused", tenant: "acme", status: "succeeded" });
      expect(fleet.service.at("/paused").find(({ runId }) => runId === run.id).input).toEqual({ n: 1 });
    }
  });

  // It is here because the tests of limits need runs that keep their places.
  test("20. a long wait for a slot parks the run, which goes on by itself and is no notice", async () => {
    const { service, client } = fleet;
    const release = service.hold("/single");
    const ids = await fleet.startMany(14, "single");
    await until("a run parks", async () => (await client.list({ workflow: "single", status: "waiting" })).runs[0]);
    // There are more of them than the workers have places.
    expect(await fleet.ended([await fleet.start("free")])).toMatchObject([{ status: "succeeded" }]);
    release();
    for (const run of await fleet.ended(ids))
      expect(run).toMatchObject({ status: "succeeded", usage: { toolCalls: 1 } });
    expect(service.at("/single").filter(({ beside }) => beside.length > 1)).toEqual([]);
    expect(ids.flatMap((id) => about(id)).filter(({ type }) => type !== "run.succeeded")).toEqual([]);
  });

  test("an approval, a block and each kind of end reach the receiver, signed", async () => {
    const { service, client } = fleet;
    service.on("/pay", () => ({ status: 500 }));
    service.on("/fragile", () => ({ status: 500 }));
    // One receiver that hangs holds up no other.
    const release = service.hold("/pager");
    const names = ["review", "review", "pay", "fragile"];
    const [approved, cancelled, blocked, failed] = await Promise.all(
      names.map((name) => fleet.start(name, {}, "private")),
    );
    const { data } = verified(await delivered(approved, "approval.requested"));
    await client.answer(data.approval.id, { approved: true });
    await delivered(cancelled, "approval.requested");
    await client.cancel(cancelled);
    await delivered(approved, "run.succeeded");
    await delivered(cancelled, "run.cancelled");
    await delivered(failed, "run.failed");
    expect(verified(await delivered(blocked, "run.blocked")).data.error).toEqual({ code: "in_doubt", path: "pay" });
    release();
    await delivered(blocked, "run.blocked", "/pager");
    await sleep(600);
    const notices = [approved, cancelled, blocked, failed].flatMap((id) => about(id));
    for (const notice of notices) verified(notice);
    // On a busy machine a delivery may time out, and come again.
    const distinct = (calls) => new Set(calls.map(({ headers }) => headers["webhook-id"])).size;
    expect([distinct(notices), distinct(service.at("/pager"))]).toEqual([6, 1]);
    expect(
      service
        .at("/hook")
        .map(({ body }) => body)
        .join(),
    ).not.toContain("private");
  });

  test("a notice is sent again with the same id until it is taken, and follows no redirect", async () => {
    const answers = [{ status: 307, location: "/elsewhere" }, { status: 503 }];
    fleet.service.on("/hook", ({ data }) => (data.runId === "repeated" ? answers.shift() : undefined));
    const id = await fleet.start("free", { id: "repeated" });
    await delivered(id, "run.succeeded");
    const [first, ...repeats] = about(id).map(({ headers, body }) => [headers["webhook-id"], body]);
    expect([repeats.slice(0, 2), fleet.service.at("/elsewhere")]).toEqual([[first, first], []]);
  });

  test("no notice or tick is lost to the death of all workers, or of a process that drove a run meanwhile", async () => {
    const { service, client } = fleet;
    const ids = ["driven"];
    if (fleet.hasProcesses) {
      service.on("/hook", ({ data }) => (data.runId === "cut" ? new Promise(() => {}) : undefined));
      ids.push(await fleet.start("free", { id: "cut" }));
      await until("it is on its way", () => about("cut")[0]);
    }
    await fleet.kill();
    service.on("/hook", undefined);
    if (fleet.hasProcesses) {
      const script = fleet.spawn(join(import.meta.dirname, "support/drive-and-die.ts"), "driven");
      expect(await script.exited).toBe("SIGKILL");
      await fleet.ageNotices(12);
    } else await client.run(client.workflow("free"), null, { id: "driven" });
    expect(about("driven")).toEqual([]);
    await fleet.fillUp();
    for (const id of ids) await delivered(id, "run.succeeded");
    await expectEveryTickUpTo(Date.now());
  });
});
