import { join } from "node:path";
import { isAvailable } from "@ptc/services";
import { expect, test } from "vitest";
import { Poller } from "../src/campaign/poller.ts";
import { Child } from "../src/rig/child.ts";

const hasServers = await isAvailable("postgres", "redis-server", "weed");

test.skipIf(!hasServers)(
  "a short campaign passes with Redis and S3 on, and struck too",
  { timeout: 600_000 },
  async () => {
    const args = [join(import.meta.dirname, "../src/main.ts"), "--seed", "2", "--runs", "200", "--redis", "--s3"];
    const chaos = new Child("chaos", args, { PATH: process.env.PATH });
    expect(await chaos.exited, chaos.output).toBe(0);
    for (const blow of ["Redis killed", "Redis emptied", "Redis frozen", "S3 frozen", "S3 killed"])
      expect(chaos.output).toContain(blow);
    expect(chaos.output).toMatch(/S3 +[1-9]\d objects/);
  },
);

test("the poller finds a run that goes back", () => {
  const poller = new Poller(undefined);
  const see = (id, toolCalls, endedAt?) => poller.see({ id, usage: { toolCalls }, endedAt });
  for (const calls of [0, 1, 1, 2]) see("onward", calls);
  for (const calls of [2, 1]) see("fewer calls", calls);
  for (const endedAt of [1, undefined]) see("revived", 3, endedAt);
  expect(poller.findings.map(({ subject }) => subject)).toEqual(["fewer calls", "revived"]);
});
