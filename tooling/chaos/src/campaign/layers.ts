import { setTimeout as sleep } from "node:timers/promises";
import { type Redis, type S3, startRedis, startS3 } from "@ptc/services";
import type { Evidence } from "./judge.ts";

/** Longer than a process waits for Redis before it goes on without. */
const DOWN_MS = 2000;
const REDIS_FAULTS = ["killed", "emptied", "frozen", "killed"] as const;
const S3_FAULTS = [undefined, "frozen", undefined, "killed"] as const;

/** Redis and S3, where they are on, and the faults that strike them beside each wave's own. */
export class Layers {
  redis: Redis | undefined;
  s3: S3 | undefined;
  private waves = 0;

  async start({ redis, s3 }: { redis?: boolean; s3?: boolean }): Promise<Record<string, string>> {
    if (redis) this.redis = await startRedis();
    if (s3) this.s3 = await startS3();
    return { ...(this.redis && { PTC_REDIS_URL: this.redis.url }), ...this.s3?.env };
  }

  /** Says what it did. A commit with a large value waits for S3, so that counts among the `outages`. */
  async strike(outages: Evidence["outages"]): Promise<string[]> {
    const turn = this.waves++ % REDIS_FAULTS.length;
    const [redisFault, s3Fault] = [REDIS_FAULTS[turn], S3_FAULTS[turn]];
    const from = Date.now();
    const { redis, s3 } = this;
    const blows = await Promise.all([
      redis &&
        (redisFault === "emptied" ? redis.command("FLUSHALL") : takeDown(redis, redisFault)).then(
          () => `Redis ${redisFault}`,
        ),
      s3 &&
        s3Fault &&
        takeDown(s3, s3Fault).then(() => {
          outages.push({ from, to: Date.now() });
          return `S3 ${s3Fault} for ${((Date.now() - from) / 1000).toFixed(1)} s`;
        }),
    ]);
    return blows.filter((blow) => blow !== undefined);
  }

  async close(): Promise<void> {
    await Promise.all([this.redis?.close(), this.s3?.close()]);
  }
}

async function takeDown(server: Redis | S3, fault: string | undefined): Promise<void> {
  await (fault === "frozen" ? server.freeze() : server.kill());
  await sleep(DOWN_MS);
  await (fault === "frozen" ? server.thaw() : server.start());
}
