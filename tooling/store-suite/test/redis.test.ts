import { isAvailable, startPostgres, startRedis } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { redisCache } from "@ptc/store-redis";
import { afterAll, describe } from "vitest";
import { describeStore } from "./support/suites.ts";

const services = [];
afterAll(() => Promise.all(services.map((service) => service.close())));

describe.skipIf(!(await isAvailable("postgres", "redis-server")))("PostgreSQL behind Redis", () => {
  describeStore(async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    services.push(postgres, redis);
    const url = await postgres.createDatabase();
    return Promise.all([1, 2, 3].map(async () => redisCache(await postgresStore({ url }), { url: redis.url })));
  });
});
