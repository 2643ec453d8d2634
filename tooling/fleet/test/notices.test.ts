import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { describeFleet, until } from "./support/fleet.ts";
import { SECRET } from "./support/ptc.config.ts";

const extras = (service) => ({
  notices: [
    { url: `${service}/hook`, secret: SECRET },
    { name: "pager", url: `${service}/pager`, secret: SECRET, on: ["run.blocked"] },
  ],
});

describeFleet({ concurrency: 4, extras }, (fleet) => {
  const about = (id, path = "/hook") => fleet.service.at(path).filter(({ data }) => data.runId === id);
  const delivered = (id, type, path) =>
    until(`${type} of ${id} is delivered`, () =>
      about(id, path).find((call) => call.type === type && call.status === 204),
    );
  const verified = ({ body, headers }) => new Webhook(SECRET).verify(body, headers);

  test("an approval, a block and each kind of end reach the receiver, signed and once", async () => {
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
    expect([service.at("/hook").map(verified).length, service.at("/pager").length]).toEqual([6, 1]);
    expect(
      service
        .at("/hook")
        .map(({ body }) => body)
        .join(),
    ).not.toContain("private");
  });

  test("it is sent again with the same id until it is taken, and follows no redirect", async () => {
    const answers = [{ status: 307, location: "/elsewhere" }, { status: 503 }];
    fleet.service.on("/hook", () => answers.shift());
    const id = await fleet.start("free");
    await delivered(id, "run.succeeded");
    const [first, ...repeats] = about(id).map(({ headers, body }) => [headers["webhook-id"], body]);
    expect([repeats, fleet.service.at("/elsewhere")]).toEqual([[first, first], []]);
  });

  test("it survives the death of its sender, and of a process that drove a run with no worker up", async () => {
    const { service, client } = fleet;
    const ids = ["driven"];
    if (fleet.hasProcesses) {
      service.hold("/hook");
      ids.push(await fleet.start("free"));
      await until("it is on its way", () => about(ids[1])[0]);
    }
    await fleet.kill();
    service.on("/hook", undefined);
    if (fleet.hasProcesses) {
      const script = fleet.spawn(join(import.meta.dirname, "support/drive-and-die.ts"), "driven");
      expect(await script.exited).toBe("SIGKILL");
    } else await client.run(client.workflow("free"), null, { id: "driven" });
    await client.prune({ endedBefore: Date.now() + 1 });
    expect(about("driven")).toEqual([]);
    await fleet.fillUp();
    for (const id of ids) await delivered(id, "run.succeeded");
  });
});
